## Choosing problems

problems = Задачи
problems-due = Задач к повтору: { $count }
due-today = На сегодня · { $count }
due-explained = Ваши ошибки и нерешённые задачи возвращаются, с каждым верным ответом всё реже.
nothing-due = На сегодня ничего нет. Ваши ошибки и нерешённые задачи вернутся на следующий день.
due-are-gone = Отложенные задачи больше не читаются.
difficulty = Сложность
any-difficulty = Все, начиная с простых
topic-capturing = Захват камней
topic-ladders-and-nets = Лестницы и сети
topic-connecting-and-cutting = Соединение и разрезание
topic-life-and-death = Жизнь и смерть
topic-capturing-races = Сэмэай
topic-solved = { $topic } · решено { $solved } из { $all }
open-problems = Открыть файл или папку
no-problems-in = В { $path } нет задач. Задача — это расставленная позиция с ходами после неё.
files-left-out = Некоторые файлы пропущены

## Solving one

problem-of = Задача { $number } из { $all }
problems-right = Верно { $right } из { $tried }
source-due = На сегодня
source-review = Ошибки этой партии
task-capture = Ход чёрных: захватите отмеченные камни.
task-save = Ход чёрных: спасите отмеченные камни.
task-mistake = { $side } сыграли здесь { $played }. Найдите ход лучше.
works-too = { $tried } примерно так же хорош, как { $better }, выбранный разбором.
played-and-better = В партии: { $played }. Выбор разбора: { $better }.
problem-right = Верно
problem-wrong = Неверно
problem-unknown = Неясно
go-on = Продолжайте.
refutation-shown = Камни с номерами показывают, что будет дальше.
solution-shown = Камни с номерами показывают решение.
answered-by-solver = В файле нет ответа на этот ход. Судьбу камней у { $point } просчитал решатель Parlour.
answered-by-engine = В файле нет ответа на этот ход. Ответ выбрал движок, и это не доказательство.
not-in-file = В файле этот ход не назван верным, а движок не нашёл ответа поблизости.
beyond-the-solver = В файле нет такого варианта, а решатель не может его просчитать. Попытка не засчитана.
right-by-main-line = Ответ не отмечен, поэтому верным считается основной вариант.
right-by-solver = Ответ не отмечен, поэтому его нашёл решатель Parlour.
no-right-move = В файле нет верного хода, поэтому задача не засчитывается.
solution = Решение
more-problems = Ещё задачи
problem-sets = Другие задачи
leave-problems = Выйти из задач
open-as-record = Открыть как запись
