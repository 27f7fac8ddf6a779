black = Чёрные
white = Белые
continue-at = Продолжить · ход { $move }
last-game = Прошлая партия го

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
menu-record = Открыть и сохранить
menu-board = Показать на доске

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

how-to-check-count = Квадратики — это очки сторон. Бледным камням не спастись, и они считаются взятыми. Примите счёт, чтобы узнать итог.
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
komi-explained = Коми за второй ход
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

## Люди за доской

your-move = Ваш ход
name-to-play = Ходит { $name }
blacks-lid = Камни, взятые чёрными
whites-lid = Камни, взятые белыми
go-goal = Ставьте камни на пересечения линий. Огородите больше места, чем соперник.
capture-go-goal = Перекройте все линии, идущие от камня, чтобы взять его. Первое взятие побеждает.
time-to-pass = Играть больше не за что: пора пасовать. После двух пасов подряд начнётся подсчёт.
why-not-occupied = Здесь уже стоит камень.
why-not-suicide = Сюда нельзя: обведённые камни запирают его, и он сразу был бы взят.
why-not-ko = Пока нельзя: обведённый камень только что взял, и сразу забрать его нельзя. Это ко. Сначала сыграйте в другом месте.
refused-pass = в атари-го не пасуют
step-through = Листать партию
menu-study = Изучение
all-lessons = Все уроки
play-capture-go = Сыграть в атари-го
new-to-go = Новичок? Начните с уроков
lessons-done = Уроков: { $done } из { $all }

## Кто во что играет

kind-of-game = Игра
capture-go = Атари-го
engine = Движок
capture-go-explained = Первое взятие побеждает. Игра на пару минут.
small-board-explained = С доски 9 × 9 лучше начать: около десяти минут.
large-board-explained = Долгая партия. Новичкам лучше выбрать 9 × 9.
stronger-to-the-right = Мышонок подойдёт новичкам. Лиса обыграть трудно.
other-player = Второй игрок
plays-black = Чёрные, ходят первыми
head-start = Фора
head-start-stones = { $count ->
    [0] Нет: игра на равных
    [1] Чёрные начинают, белым без надбавки
   *[other] Камней у чёрных: { $count }
}
head-start-explained = Кто-то младше или только учится? Дайте ему чёрные камни и фору.

## Карточка итога

side-wins = { $side } победили!
by-points = С перевесом в { $points }
points-to-points = { $most } против { $least }
by-resignation = Сдача партии
by-time = У соперника вышло время
by-first-capture = Первым взятием
see-review = Разбор
best-moment = Ваш лучший момент: { $deed }
best-moment-of = { $name }, отлично: { $deed }
praise-captured = ходом { $move } вы взяли { $count ->
    [one] { $count } камень
    [few] { $count } камня
   *[other] { $count } камней
}.
praise-escaped = ход { $move } спас { $count ->
    [one] { $count } камень
    [few] { $count } камня
   *[other] { $count } камней
}.
praise-territory = вы огородили { $count ->
    [one] { $count } пункт
    [few] { $count } пункта
   *[other] { $count } пунктов
}.
praise-connected = ход { $move } соединил две группы.
praise-atari = после хода { $move } до взятия оставался один камень.
rank-rose = Вы поднялись с { $was } до { $rank }.
rank-fell = Был { $was }, теперь { $rank }.
rank-nearer = На шаг ближе к следующему рангу.
rank-stays = Ваш ранг прежний: { $rank }.
one-way-out = Осторожно: у обведённых камней остался один выход. Ещё один камень там, и они взяты.
pass-to-finish = Соперник спасовал. Если спасуете и вы, партия закончится и начнётся подсчёт.
pass-was-answered = Вы спасовали, но соперник сделал ход. Партия кончается после двух пасов подряд. Нет ли дыры в ваших стенах?
close-the-walls = Закройте дыры в своих стенах, до самого края доски. Когда брать больше нечего, оба пасуют.
beginner = Новичок
tip-for-go = Совет: начинайте в двух-трёх линиях от угла, там территорию окружить проще всего.
tip-for-capture-go = Совет: у камней на краю меньше выходов. Начинайте ближе к центру.
next-head-start = В следующий раз вы начнёте с форой, камней: { $count }.
first-steps-rose = На шаг ближе к игре с Кроликом.
first-steps-stayed = Каждая победа приближает к игре с Кроликом.
