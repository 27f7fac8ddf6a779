black = Black
white = White
continue-at = Continue · move { $move }
last-game = Last Go game

rules-japanese = Japanese rules
rules-korean = Korean rules
rules-chinese = Chinese rules
rules-aga = AGA rules
rules-new-zealand = New Zealand rules
rules-tromp-taylor = Tromp-Taylor rules

## How the game stands. The window's title repeats these, so scripts rely on them.

to-play = { $side } to play
standing-at-move = { $standing }, move { $move }
placing-handicap = { $left ->
    [one] Black places 1 more stone
   *[other] Black places { $left } more stones
}
counting = Mark the dead stones
wins = { $side } wins
wins-by = { $side } wins by { $points }
wins-by-resignation = { $side } wins by resignation
wins-on-time = { $side } wins on time
wins-by-forfeit = { $side } wins by forfeit
no-result = No result

refused = Refused: { $cause }
illegal-off-board = the point is off the board
illegal-occupied = the point is occupied
illegal-ko = a ko cannot be retaken at once
illegal-superko = superko forbids repeating an earlier position
illegal-suicide = suicide would leave your stones with no liberty
refused-handicap = the handicap stones come first
refused-counting = the game is being counted
refused-finished = the game is over
refused-guessing = guess mode is on
refused-nothing-to-guess = there is no move left to guess

## The panel

captured = { $stones } captured
captured-and-komi = { $stones } captured · komi { $komi }
game-terms = { $width } × { $height } · { $rules }{ $handicap ->
    [0] {""}
    [1] {""}
   *[other] {" "}· handicap { $handicap }
}
played-at = { $side } played { $point }.
passed = { $side } passed.
play-tab = Play
menu-record = Open, save and share
menu-board = Show on the board

pass = Pass
count = Count
numbers = Numbers
resign = Resign
accept-count = Accept
resume = Resume
play-on = Play on
pause = Pause
continue-clocks = Continue
clocks-paused = The clocks are paused. Continue starts them again, and so does your move.
guess = Guess
edit = Edit
new-game = New game
back = Back
forward = Forward
to-start = ⇤
step-back = ←
step-forward = →
to-end = ⇥
variation-above = ↑
variation-below = ↓
hint-mark-dead = Dead or alive

## Clocks

then-increment = + { $time }
then-periods = + { $count } × { $time }
then-stones = + { $count } in { $time }
periods-left = { $count ->
    [one] last period
   *[other] { $count } periods
}
stones-left = { $count ->
    [one] for 1 stone
   *[other] for { $count } stones
}
confirm-stone = Choose { $point } again to play there.
time-is-up = Time is up. You can still play on, without clocks.

## The count

how-to-check-count = The small squares are each side’s points. Faded stones could not escape, and count as captured. Press Accept to see who won.
open-borders = A border is still open at the red dots, so this count may be wrong. Resume to close it, or check the dead stones.
dispute-explained = You can play on to settle whether these stones live: { $stones }
count-disputed = The computer disagrees
settle-by-play = Play on
take-its-marks = Use its marks
keep-my-marks = Keep mine
territory = Territory
prisoners = Prisoners
living-stones = Stones
komi = Komi
komi-explained = Komi, for going second
compensation = Handicap compensation
total = Total
leads-by = { $side } leads by { $points }
level-score = The score is level

## Guess mode

how-to-guess = Choose the point where the next move was played.
stop-guessing = Stop guessing
guess-was-right = Right!
guess-was-near = Close. The move was { $move }.
guess-was-wrong = The move was { $move }.
guessed-to-the-end = That was the last move.
guesses-right = Right
guesses-near = Close
guesses-made = Guesses

## Editing

tool-move = Move
tool-erase = Erase
tool-triangle = Triangle
tool-square = Square
tool-circle = Circle
tool-cross = Cross
tool-letter = A, B, C
tool-number = 1, 2, 3
label = Label
label-text = Text
comment = Comment
comment-text = The comment
this-move = This move
move-unmarked = Not marked
move-good = Good !
move-bad = Bad ?
move-doubtful = Doubtful ?!
move-interesting = Interesting !?
tool-in-hand = Tool: { $tool }
promote = Promote
delete-branch = Delete branch
swap-turn = Swap turn
undo-edit = Undo edit
redo-edit = Redo edit
ok = OK

details = Game details
black-rank = Black’s rank
white-rank = White’s rank
game-name = Name of the game
event = Event
round = Round
date = Date
place = Place
result = Result
rules = Rules
game-comment = About the game
bad-komi = Komi must be a number, such as 6.5

## A new game

board-size = { $width } × { $height }
width = Width
height = Height
handicap = Handicap
handicap-stones = { $count ->
    [0] None
    [1] Black plays first
   *[other] { $count } stones
}
placement = Handicap stones
placement-fixed = On the fixed points
placement-free = Placed freely
clock = Clock
clock-none = None
clock-absolute = Absolute
clock-fischer = Fischer
clock-byo-yomi = Japanese byo-yomi
clock-canadian = Canadian
main-time = Main time
period = Period
increment = Added each move
periods = Periods
stones-a-period = Stones a period
start = Start

resign-question = Resign the game?
resigns = { $side } resigns
graph = The lead after each move
tree = The moves and their variations
rating-history = Your rating after each game
reading-games = Reading the games…
exercises = The lesson’s exercises

## People at the board

your-move = Your move
name-to-play = { $name } to play
blacks-lid = The stones that Black has captured
whites-lid = The stones that White has captured
go-goal = Put stones where the lines cross. Wall off more of the board than the other side.
capture-go-goal = Block every line that leads out of a stone to capture it. The first capture wins.
time-to-pass = Nothing is left to play for: it is time to pass. When both sides pass, the game is counted.
why-not-occupied = There is a stone there already.
why-not-suicide = Not there: the ringed stones shut it in, so it would be captured at once.
why-not-ko = Not yet: the ringed stone has just captured, and can’t be taken straight back. That is called ko. Play elsewhere first.
refused-pass = Capture Go has no passing
step-through = Step through the game
menu-study = Study
all-lessons = All lessons
play-capture-go = Play Capture Go
new-to-go = New to Go? Try Lessons
lessons-done = { $done } of { $all } lessons

## Who plays what

kind-of-game = Game
capture-go = Capture Go
engine = Engine
capture-go-explained = The first capture wins. It takes a few minutes.
small-board-explained = 9 × 9 is the best board to start on: about ten minutes.
large-board-explained = A long game. If you are new to Go, choose 9 × 9.
stronger-to-the-right = Mouse is for beginners. Fox is hard to beat.
other-player = Playing with
plays-black = Black, who starts
head-start = Head start
head-start-stones = { $count ->
    [0] None: an even game
    [1] Black starts, and White gets no bonus
   *[other] { $count } stones for Black
}
head-start-explained = Is one of you younger, or newer to Go? Give them Black, and a head start of a few stones.

## The result card

side-wins = { $side } wins!
by-points = By { $points } points
points-to-points = { $most } to { $least }
by-resignation = By resignation
by-time = The other side’s time ran out
by-first-capture = By the first capture
see-review = Review
best-moment = Your best moment: { $deed }
best-moment-of = Well done, { $name }: { $deed }
praise-captured = you captured { $count ->
    [one] a stone
   *[other] { $count } stones at once
}, at move { $move }.
praise-escaped = move { $move } saved { $count ->
    [one] a stone
   *[other] { $count } stones
} from capture.
praise-territory = you walled off { $count ->
    [one] a point
   *[other] { $count } points in one piece
}.
praise-connected = move { $move } joined two groups.
praise-atari = move { $move } came within one stone of a capture.
rank-rose = You go up from { $was } to { $rank }.
rank-fell = You were { $was }, and are now { $rank }.
rank-nearer = A step nearer to the next rank.
rank-stays = Your rank stays { $rank }.
one-way-out = Careful: the ringed stones have only one way out left. One more stone there would capture them.
pass-to-finish = The other side passed. If you pass too, the game ends and is counted.
pass-was-answered = You passed, but the other side played on. A game ends only when both pass in a row. Is there a gap in your walls?
close-the-walls = Close the gaps in your walls, right up to the edge. When both sides see nothing more to gain, they Pass.
beginner = Beginner
tip-for-go = A tip: start two or three lines in from a corner, where territory is easiest to wall off.
tip-for-capture-go = A tip: stones on the edge have fewer ways out. Start near the middle.
next-head-start = Next time you start with { $count } stones on the board.
first-steps-rose = A step nearer to taking on Rabbit.
first-steps-stayed = Every win takes you nearer to Rabbit.
