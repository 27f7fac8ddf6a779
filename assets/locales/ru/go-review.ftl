## The review

review = Разбор
judged-by = Оценивает { $engine }.
trails-by = { $side } отстают на { $points }
to-win = шансы { $percent }%
loses-a-move = −{ $points } за ход
only-blacks-mistakes = Только ошибки чёрных
only-whites-mistakes = Только ошибки белых
next-mistake = К ошибке
previous-mistake = Предыдущая ошибка
candidate-best = ★
write-comment = Добавить заметку…
mistakes-queued = Завтра ваши ошибки ({ $count }) вернутся как задачи.
try-again = Переиграть
trying-again = Попробуйте другой ход. Компьютер ответит, а сама партия не изменится.
trial-counted = Оба спасовали. Вот подсчёт для этого варианта.
back-to-review = К разбору
depth = Глубина
depth-quick = Быстро
depth-usual = Обычно
depth-deep = Глубоко
depth-deepest = Максимум
depth-explained = Это заменит разбор в записи, и глубина сохранится для следующих. Разбор заканчивается, как только моменты подтверждены.
axis-black = Ч+{ $points }
axis-white = Б+{ $points }
review-progress = Разбор позиции { $done } из { $all }…
other-judge = { $stored } оценил позиций: { $done } из { $all }. { $asking } заменит все эти оценки.
review-again = Разобрать заново
judge-is-outdone = Этот разбор сделала малая сеть Parlour, а у вас есть судья намного сильнее.
judge-again = Заменить
numbered-move = Ход { $move }

## What a move lost, and why

move-lost-points = Ход { $move }, { $played }: −{ $loss } { $loss ->
    [one] очко
    [few] очка
   *[many] очков
}
move-lost-little = Ход { $move }, { $played }: −{ $loss } очка
move-lost-chance = Ход { $move }, { $played }: −{ $loss }%
move-was-best = Ход { $move }, { $played }: лучший
area-upper-left = в левом верхнем углу
area-upper-middle = на верхней стороне
area-upper-right = в правом верхнем углу
area-middle-left = на левой стороне
area-middle-middle = в центре
area-middle-right = на правой стороне
area-lower-left = в левом нижнем углу
area-lower-middle = на нижней стороне
area-lower-right = в правом нижнем углу

## A line

line-at = Вариант: ход { $shown } из { $all }
line-explained = Этого ждёт движок. Листайте ходы или продолжите с любого из них.
add-to-tree = В дерево
close-line = К партии
hint-follow-line = Вариант

## The report

report = Отчёт
lost-in-opening = Потери в дебюте
lost-in-middle-game = В середине игры
lost-in-endgame = В окончании
lost-in-all = Всего
points-and-each = { $points } · { $each } за ход
best-moves = Лучших ходов
practise-black = Решать ошибки чёрных
practise-white = Решать ошибки белых

## Моменты

moments = Моменты
your-moments = { $count ->
    [0] Крупных потерь нет
    [1] Ваш главный момент
   *[other] Ваши главные моменты
}
sides-moments = Главные моменты { $side ->
    [black] чёрных
   *[white] белых
}
blacks-moments = Моменты чёрных
whites-moments = Моменты белых
finding-moments = Самые дорогие ходы проверяются глубже. Это самая долгая часть…
no-moments = Судья не нашёл крупных ошибок, в которых он уверен.
first-moment = Первый момент
next-moment = Следующий
every-move = Все ходы
show-me = Покажи
try-it = Попробовать
lesson-link = Урок ›
to-lesson = Урок: { $title }
go-on-reviewing = Продолжить разбор
further-lessons = Ещё уроки
you-trail = Вы позади
side-leads = { $side } впереди
judge-is-small = Партию разобрала малая сеть Parlour, и в сложной борьбе она видит не всё.
get-stronger-judge = Сильный судья · { $megabytes } МБ
share = Поделиться
share-review = Поделиться разбором
share-explained = Получится одна веб-страница с графиком и моментами обеих сторон: её можно отправить или напечатать.
depth-and-time = { $depth } · до { $seconds } с
praise-hard-to-find = Ход { $move } было трудно найти. { $purpose }
to-learn-from = Стоит разобрать ход { $move }: { $title }.
last-moment-done = Готово
