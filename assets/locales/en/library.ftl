## The list

library = Library
go-library = Go library
back-to-library = Library
games-tab = Games
library-games = The library’s games
search-games = Search by player, event or year
clear-words = Clear the search
sort-by = Sort
black-initial = B
white-initial = W
margin-R = R
margin-T = T
margin-F = F
no-game-matches = No game has all of those words.
no-games-yet = No games yet
library-explained = Each game of Go that you finish is kept here. Add your games from a server, or a collection, by dropping its folder or zip on this window or with the button below.
installed-explained = This computer also has Debian’s collection of professionals’ games.
add-installed = Add Debian’s games
preview = The game’s board
move-of = Move { $move } of { $moves }
open-a-file = Open a file
game-gone = { $path } no longer holds that game.
library-failed = The library has a problem
so-many-games = { $count ->
    [one] { $shown } game
   *[other] { $shown } games
}
games-and-mine = { $count ->
    [one] { $shown } game, { $mine } yours
   *[other] { $shown } games, { $mine } yours
}
games-found = { $count ->
    [one] { $shown } game found
   *[other] { $shown } games found
}

## Adding

add-games = Add a folder or zip
add-book = Add a joseki book
add-folder = Add this folder
add = Add
only-read = Your files are only read, never moved or changed.
book-explained = A dictionary in SGF, such as Kogo’s. It is only read.
book-added = The book is added. Look it up under Positions.
not-added = Not added
so-many-unreadable = { $count } unreadable
unreadable-files = Files that can’t be read
and-more-files = And { $count } more.
sources = Folders and books
joseki-book = Book
no-sources = Nothing has been added yet.
remove-source = Take out
rebuild-index = Read all again
removing-explained = { $path } will no longer be listed. Its files and your reviews stay as they are.
games-added = { $count ->
    [0] Those games are all in the library already.
    [one] { $shown } game added.
   *[other] { $shown } games added.
}
duplicates = { $count ->
    [one] { $count } copy of another game is left out of the list.
   *[other] { $count } copies of other games are left out of the list.
}

## My play

my-play = My play
my-play-explained = Parlour reviews your games, and shows where you lose the most points and whether you are getting better.
which-name = Which name is yours?
suggested-name = Name
another-name = Another name, or several
my-names = My names
names = Names in the library
names-explained = Tick each name that you play under.
find-name = Find a name
playing-as = My names: { $names }
own-games-come-here = Your games are listed here, once you have said which name is yours.
i-won = Won
i-lost = Lost
lost-a-move = Loss a move
judging = judging…
too-few-games = Too few games to tell
too-few-explained = It takes { $count } reviewed games to tell a habit from a bad day.
games-reviewed = { $reviewed } of { $all } reviewed
reviews-explained = Each takes up to half a minute, the newest first. They wait while you play, and go on the next time you open Parlour.
play-or-add-more = Play more games, or add those that you have from a server.
review-my-games = Review my games
pause-reviews = Pause the reviews
you-lose = You lose { $points } points a move
down-from = Better: { $points } in the { $games } games before
up-from = Worse: { $points } in the { $games } games before
about-as-before = { $points } in the { $games } games before: no clear change
loss-over-time = Points lost a move, game by game
opening-phase = Opening
middle-game-phase = Middle game
endgame-phase = Endgame
where-points-go = Where your points go
points-a-game = Points a game
weakness = Its examples
no-weaknesses = No move cost enough to speak of.
more-kinds = Other kinds
smaller-kinds = Smaller ones
largest-kinds = Back to the largest
practise = Practise
practise-kind = Practise: { $kind }
all-my-games = All my games
opponent-column = Opponent
move-column = Move
points-lost = Points lost
so-many-times = { $count ->
    [one] once
   *[other] { $count } times
}
weakness-atari-ignored = Ataris ignored
weakness-capture-missed = Captures missed
weakness-self-atari = Short of liberties
weakness-ladder = Ladders misread
weakness-stones-lost = Stones left behind
weakness-catch-missed = Stones let off
weakness-cut-allowed = Cuts allowed
weakness-cut-missed = Cuts missed
weakness-group-dies = Groups that die
weakness-kill-missed = Kills missed
weakness-race = Capturing races lost
weakness-ko = Ko fights
weakness-weak-group = Attack and defence
weakness-overplay = Moves that backfire
weakness-territory = Territory given up
weakness-too-small = Moves too small
weakness-point-missed = Big points left open
weakness-other = Other mistakes

## Positions

positions = Positions
search-position = Search this position
back-to-game = Back to the game
whole-board = Whole board
corner = Corner
draw-region = Draw
hint-corner = Corner here
drawing-explained =
    Drag over the part to look for, or choose two of its corners.

    A part at a corner is found in any corner, one at a side along any side, and one in the middle anywhere off the edge.
searching = Searching…
next-moves = What was played next
next-column = Next
games-column = Games
wins-column = Its wins
engine-column = Engine
book-column = Book
tenuki = Play elsewhere
book-says = From the book
book-with-colours-swapped = The book (read Black as White)
book-comment = The book’s comment
games-found-list = The games that were found
positions-need-games = Add a collection of games to see what others played here.
try-a-corner = No game has this whole board. Step back, or look for only a corner.
try-smaller = No game has just these stones. Step back, or draw a smaller part.
menu-empty-board = Empty board
clear-board = Empty board
found-with-colours-swapped = This game has the position with the colours swapped.
left-book = Out of the book
left-the-book = Move { $move }, { $played }: the joseki book has { $book }
too-few-reviews = Too few reviews to tell
next-corner = Next corner
among-games-with = Only games with “{ $words }”
all-games = All games
no-handicap-games = Handicap games and other board sizes are left out.
read-all = Enlarge
choose-to-remove = Choose one to take it out of the library.
from-moments = Counting each game’s five worst moments
handicap-of = Handicap { $stones }
take-out-question = Take it out of the library?
