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
choosing-problems = Подождите: из ваших ошибок получатся задачи.
back-to-review = К разбору
depth = Глубина
depth-quick = Быстро
depth-usual = Обычно
depth-deep = Глубоко
depth-deepest = Максимум
depth-explained = Разбор в записи будет заменён, а глубина сохранится для следующих. Каждая ступень вчетверо дольше.
axis-black = Ч+{ $points }
axis-white = Б+{ $points }
review-progress = Разбор позиции { $done } из { $all }…
review-deepening = Уточнение, начиная с самых дорогих ошибок: { $done } из { $all }…
other-judge = { $stored } оценил позиций: { $done } из { $all }. { $asking } заменит все эти оценки.
review-again = Разобрать заново
judge-is-outdone = Это разбор более слабого движка. Новый разбор будет точнее.
judge-again = Заменить
no-mistakes = Явных ошибок движок не нашёл.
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
chance-fell = Шансы упали на { $chance }.
better-was = Лучший ход: { $move }.
reason-dies = { $side } теряют { $count ->
    [1] камень
    [one] { $count } камень
    [few] { $count } камня
   *[many] { $count } камней
} у { $point }.
reason-lives = { $side } спасают { $count ->
    [1] камень
    [one] { $count } камень
    [few] { $count } камня
   *[many] { $count } камней
} у { $point }.
reason-area = { $side } получают больше { $area }.
reason-spread = Потеря рассеяна по доске.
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
lines = Варианты
line-played = В партии: { $move }
line-better = Лучше: { $move }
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
costliest-moves = Самые дорогие ходы: очки и шансы
no-costly-moves = Ошибок не найдено.
report-unfinished = Пока изучено позиций: { $done } из { $all }.
practise-black = Решать ошибки чёрных
practise-white = Решать ошибки белых
