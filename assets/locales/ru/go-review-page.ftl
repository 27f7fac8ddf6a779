## A review as a web page

page-kind = Разбор партии
page-side = { $side }: { $name }
page-graph-lead = Перевес в очках после каждого хода.
page-graph-chance = Шансы чёрных на победу после каждого хода.
page-graph-numbers = Над графиком отмечены моменты чёрных, под ним — белых. Квадрат означает хороший ход.
page-comment = Заметка в записи
page-key-played = Ход { $move }: { $point }
page-key-better = Лучше: { $point }
page-key-natural = Напрашивается, но хуже: { $point }
page-key-stones = Камни, о которых речь
page-key-points = Пункты, о которых речь
