black = Чёрные
white = Белые
continue-at = Продолжить · ход { $move }
last-game = Последняя партия

rules-japanese = Японские правила
rules-korean = Корейские правила
rules-chinese = Китайские правила
rules-aga = Правила AGA
rules-new-zealand = Новозеландские правила
rules-tromp-taylor = Правила Тромпа — Тейлора

## How the game stands. The window's title repeats these.

to-play = { $side } ходят
standing-at-move = { $standing } · ход { $move }
placing-handicap = Чёрные ставят ещё { $left ->
    [one] { $left } камень
    [few] { $left } камня
   *[many] { $left } камней
}
counting = Отметьте мёртвые камни
wins = { $side } выиграли
wins-by = { $side } выиграли: +{ $points }
wins-by-resignation = { $side } выиграли по сдаче
wins-on-time = { $side } выиграли по времени
wins-by-forfeit = { $side }: техническая победа
no-result = Без результата

refused = Нельзя: { $cause }
illegal-off-board = пункт за пределами доски
illegal-occupied = пункт занят
illegal-ko = ко не забирают сразу, сыграйте в другом месте
illegal-superko = правило суперко запрещает повторять позицию
illegal-suicide = это самоубийство, у камней не останется дамэ
refused-handicap = сначала ставятся камни форы
refused-counting = идёт подсчёт очков
refused-finished = партия окончена
refused-guessing = включено угадывание ходов
refused-nothing-to-guess = ходов для угадывания больше нет

## The panel

captured = Взято { $stones }
captured-and-komi = Взято { $stones } · коми { $komi }
game-terms = { $width } × { $height } · { $rules }{ $handicap ->
    [0] {""}
    [1] {""}
   *[other] {" "}· фора { $handicap }
}
played-at = { $side } сыграли { $point }.
passed = { $side } спасовали.
play-tab = Игра
menu-record = Партия
menu-board = На доске

pass = Пас
count = Подсчёт
numbers = Номера
resign = Сдаться
accept-count = Принять
resume = Доиграть
play-on = Без часов
pause = Пауза
continue-clocks = Продолжить
clocks-paused = Часы остановлены. Нажмите «Продолжить» или сделайте ход.
guess = Угадать
edit = Правка
new-game = Новая игра
new-game-short = Новая
back = Назад
forward = Вперёд
to-start = ⇤
step-back = ←
step-forward = →
to-end = ⇥
variation-above = ↑
variation-below = ↓
hint-mark-dead = Жива или мертва

## Clocks

then-increment = + { $time }
then-periods = + { $count } × { $time }
then-stones = + { $count } за { $time }
periods-left = { $count ->
    [1] последний
    [one] { $count } период
    [few] { $count } периода
   *[many] { $count } периодов
}
stones-left = на { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
confirm-stone = Выберите { $point } ещё раз, чтобы сделать ход.
time-is-up = Время вышло. Партию можно продолжить без часов.

## The count

how-to-check-count = Мёртвые камни отмечены. Выберите группу, чтобы это изменить, или нажмите «Принять». Если есть спор — «Доиграть».
open-borders = У красных точек граница не закрыта, и счёт может быть неверен. Нажмите «Доиграть» или проверьте мёртвые камни.
dispute-explained = Можно доиграть и выяснить, живы ли эти камни: { $stones }
count-disputed = Компьютер не согласен
settle-by-play = Доиграть
take-its-marks = Его отметки
keep-my-marks = Мои отметки
territory = Территория
prisoners = Пленные
living-stones = Камни
komi = Коми
compensation = Компенсация за фору
total = Итого
leads-by = { $side } впереди: +{ $points }
level-score = Счёт равный

## Guess mode

how-to-guess = Укажите пункт, куда был сделан следующий ход.
stop-guessing = Закончить
guess-was-right = Верно!
guess-was-near = Близко. Ход в партии: { $move }.
guess-was-wrong = Ход в партии: { $move }.
guessed-to-the-end = Это был последний ход.
guesses-right = Верно
guesses-near = Близко
guesses-made = Всего попыток

## Editing

tool-move = Ход
tool-erase = Стереть
tool-triangle = Треугольник
tool-square = Квадрат
tool-circle = Круг
tool-cross = Крестик
tool-letter = A, B, C
tool-number = 1, 2, 3
label = Надпись
label-text = Текст
comment = Заметка
comment-text = Текст заметки
this-move = Этот ход
move-unmarked = Без знака
move-good = Сильный !
move-bad = Ошибка ?
move-doubtful = Сомнительный ?!
move-interesting = Интересный !?
tool-in-hand = Выбрано: { $tool }
promote = В основную
delete-branch = Удалить ветку
swap-turn = Передать ход
undo-edit = Отменить
redo-edit = Повторить
ok = ОК

details = О партии
black-rank = Ранг чёрных
white-rank = Ранг белых
game-name = Название партии
event = Турнир
round = Тур
date = Дата
place = Место
result = Результат
rules = Правила
game-comment = Описание
bad-komi = Коми должно быть числом, например 6,5

## A new game

board-size = { $width } × { $height }
width = Ширина
height = Высота
handicap = Фора
handicap-stones = { $count ->
    [0] Нет
    [1] Первый ход чёрных
    [one] { $count } камень
    [few] { $count } камня
   *[many] { $count } камней
}
placement = Камни форы
placement-fixed = На стандартных пунктах
placement-free = Свободная расстановка
clock = Контроль времени
clock-none = Нет
clock-absolute = Абсолютный
clock-fischer = Фишер
clock-byo-yomi = Японское бёёми
clock-canadian = Канадское бёёми
main-time = Основное время
period = Период
increment = Добавка за ход
periods = Число периодов
stones-a-period = Ходов за период
start = Начать

resign-question = Сдать партию?
resigns = { $side } сдаются
graph = Перевес после каждого хода
tree = Ходы и варианты
rating-history = Ваш рейтинг после каждой партии
reading-games = Читаем партии…
exercises = Упражнения урока
