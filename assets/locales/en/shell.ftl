parlour = Parlour
welcome = Welcome
one-player = One Player Mode
two-player = Two Player Mode
tic-tac-toe = Tic Tac Toe
go = Go
blackjack = Blackjack

## Controls that scenes share

play = Play
continue = Continue
continue-one-player = Continue · one player
continue-two-player = Continue · two players
continue-ochko = Continue · Очко
quit = Quit
options = Options
menu = Leave
to-welcome = Back to Welcome
close = Close
cancel = Cancel
undo = Undo
board = Board

pad-connected = Gamepad connected
pad-lost = Gamepad disconnected
other-pads-turn = It is the other gamepad’s turn

## The hint bar

hint-move = Move
hint-choose = Choose
hint-place = Place
hint-confirm = Confirm
hint-panel = Panel

key-click = Click
key-wheel-up = Wheel ↑
key-wheel-down = Wheel ↓
key-arrows = Arrows
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-f10 = F10
key-page-up = PgUp
key-page-down = PgDn

hint-change = Change
hint-type = Type
text-too-long = This text has more than { $most } characters, which is too many to edit here. It is kept as it is.
line-too-long = Over { $most } characters: kept as it is
text-refused = A text can have { $most } characters at most

## The on-screen keyboard

keyboard = Keyboard
keys-latin = abc
keys-cyrillic = абв
keys-symbols = #+é
keys-shift = Shift
keys-space = Space
keys-erase = Erase
keys-left = ←
keys-right = →
keys-new-line = New line
done = Done

## Numbers

decimal-mark = .
percent = { $number }%
part-of = { $part } of { $whole }
typed-text = The text so far
