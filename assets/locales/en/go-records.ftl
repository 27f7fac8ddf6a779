open = Open
save = Save
save-as = Save as
copy = Copy
paste = Paste
games = Games in the file
game-in-list = { $number }. { $black } – { $white }
warnings = Warnings
open-folder = Open this folder
export-diagram = Export a diagram
cannot-export = The diagram cannot be saved
numbered-moves = Numbered
moves-from-to = { $count ->
    [0] No moves
    [1] Move { $last }
   *[other] Moves { $first } to { $last }
}

reading = Reading the record…
open-heading = Open a record
save-heading = Save the record
parent-folder = Up
home-folder = Home
folder-contents = Files
file-name = File name

unsaved-question = Save this game first?
unsaved-explained = The game on the board has changes that are not saved.
discard = Discard
overwrite-question = Replace this file?
not-read-for-certain =
    { $path }

    Parlour could not read all of this file for certain: its encoding was guessed, or some of it was mended or skipped. Replacing it may lose some of its text. A new name is safe.
overwrite = Replace
file-changed = The file has changed
file-changed-explained = Another program may have changed { $path } since Parlour read it. Replace loses what that program wrote, and Reload loses what you changed here.
reload = Reload
not-saved = Not saved

saved = Saved as { $name }
copied = The record is on the clipboard
clipboard-refused = Nothing was pasted: { $cause }.

## Why a record cannot be read or written

cannot-open = The record cannot be opened
cannot-save = The record cannot be saved
file-refused = { $path }: { $cause }.
read-empty = it is empty
read-too-large = it is larger than { $megabytes } MB
read-no-record = it holds no SGF, GIB or NGF game record
read-packed = it is an archive that has to be unpacked first
read-bad-zip = it cannot be unpacked ({ $cause })
read-other-game = it records another game than Go: GM[{ $game }]
read-board-size = its board size is { $size }, and boards have { $min } to { $max } lines
read-too-many-stones = it sets up more than ten million stones

## What is wrong with a record that did open

place-in-file = Line { $line }, column { $column }
place-in-game = { $move ->
    [0] At the start
   *[other] Move { $move }
}
place-in-variation = Move { $move } of a variation
warn-bytes = { $place }: some bytes are not { $encoding }, and could not be read.
warn-cut-short = { $place }: the record is cut short.
warn-missing-opening = { $place }: the game lacks its opening bracket, and was read without it.
warn-stray-text = { $place }: text that is not part of the record was skipped.
warn-bracket = { $place }: a ] was taken for text, though it has no backslash.
warn-encoding = The record says that it is in { $declared }, but was read as { $used }.
warn-missing-bracket = { $place }: a value has no closing ], so it ends before the next move.
warn-unread-moves = { $place }: text that looks like { $count ->
    [one] a move
   *[other] { $count } moves
} was not read.
warn-converted-komi = { $written } was taken for a komi of { $komi } points.
warn-counted-handicap = The record gives no handicap, but Black starts with { $stones } stones, so that is the handicap.
warn-illegal = { $place } ({ $point }) is illegal: { $cause }.
warn-bad-value = { $place }: { $property } makes no sense, and was ignored.
warn-rules = The rules “{ $rules }” are unknown, so Japanese rules are used.
warn-huge-komi = A komi of { $komi } is more than the whole board.
warn-assumed-komi = This Fox record gives no komi, so the usual { $komi } is used.
warn-assumed-handicap = The record does not place its { $stones } handicap stones, so the fixed points are used.
warn-unreadable-game = Game { $number } of the file cannot be shown: { $cause }.
warn-unreadable-file = { $name } was left out: { $cause }.
warn-more = And { $count } more warnings.
unfinished-question = Give up the game that is under way?
unfinished-explained = The board holds one game at a time, and this one isn’t finished.
give-it-up = Give it up
save-as-a-file = Save as a file
keep-playing = Keep playing
