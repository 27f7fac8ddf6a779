parlour = Parlour
welcome = Главное меню
one-player = Один игрок
two-player = Два игрока
tic-tac-toe = Крестики-нолики
go = Го
blackjack = Блэкджек (21)

## Controls that scenes share

# Only the button that chooses the blackjack table says this, so it names the table.
play = Блэкджек (21)
continue = Продолжить
continue-one-player = Продолжить · один игрок
continue-two-player = Продолжить · два игрока
continue-ochko = Продолжить · Очко
quit = Выход
options = Опции
menu = Уйти
to-welcome = В главное меню
close = Закрыть
cancel = Отмена
undo = Ход назад
board = Доска

pad-connected = Геймпад подключён
pad-lost = Геймпад отключён
other-pads-turn = Сейчас ходит игрок с другим геймпадом

## The hint bar

hint-move = Курсор
hint-choose = Выбрать
hint-place = Поставить
hint-confirm = Подтвердить
hint-panel = Панель

key-click = Клик
key-wheel-up = Колесо ↑
key-wheel-down = Колесо ↓
key-arrows = Стрелки
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-f10 = F10
key-page-up = PgUp
key-page-down = PgDn

hint-change = Изменить
hint-type = Ввести
text-too-long = В тексте больше { $most } знаков, поэтому править его здесь нельзя. Он останется как есть.
line-too-long = Больше { $most } знаков: без правки
text-refused = В тексте может быть до { $most } знаков

## The on-screen keyboard

keyboard = Клавиатура
keys-latin = abc
keys-cyrillic = абв
keys-symbols = #+é
keys-shift = Shift
keys-space = Пробел
keys-erase = Стереть
keys-left = ←
keys-right = →
keys-new-line = Новая строка
done = Готово

## Numbers

decimal-mark = ,
percent = { $number }%
part-of = { $part } из { $whole }
typed-text = Набранный текст
