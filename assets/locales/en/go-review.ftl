## The review

review = Review
judged-by = Judged by { $engine }.
trails-by = { $side } trails by { $points }
to-win = { $percent }% to win
loses-a-move = loses { $points } a move
only-blacks-mistakes = Only Black’s mistakes
only-whites-mistakes = Only White’s mistakes
next-mistake = Next mistake
previous-mistake = Previous mistake
candidate-best = best
write-comment = Write a comment…
mistakes-queued = Your { $count ->
    [1] worst move comes back tomorrow as a problem.
   *[other] { $count } worst moves come back tomorrow as problems.
}
try-again = Try again
trying-again = Try another move. The computer answers, and the game itself stays as it was.
trial-counted = Both sides have passed. This is how the variation would be counted.
choosing-problems = Stay a moment, and your worst moves become problems.
back-to-review = Back to the review
depth = Depth
depth-quick = Quick
depth-usual = Usual
depth-deep = Deep
depth-deepest = Deepest
depth-explained = This replaces the record’s review, and later ones keep the depth. Each step takes four times as long.
axis-black = B+{ $points }
axis-white = W+{ $points }
review-progress = Reviewing position { $done } of { $all }…
review-deepening = Looking deeper, the costliest moves first: { $done } of { $all }…
other-judge = { $stored } judged { $done } of { $all } positions. { $asking } would replace all of those values.
review-again = Review again
judge-is-outdone = A weaker engine made this review. Review again for a better one.
judge-again = Replace them
no-mistakes = This judge found no mistake that it is sure of.
numbered-move = Move { $move }

## What a move lost, and why

move-lost-points = Move { $move }, { $played }, lost { $loss } points
move-lost-little = Move { $move }, { $played }, lost { $loss } points
move-lost-chance = Move { $move }, { $played }, lost { $loss }%
move-was-best = Move { $move }, { $played }, was the best
chance-fell = The chance to win fell by { $chance }.
better-was = Better was { $move }.
reason-dies = { $side } loses { $count ->
    [1] the stone
   *[other] { $count } stones
} at { $point }.
reason-lives = { $side } gets to save { $count ->
    [1] the stone
   *[other] { $count } stones
} at { $point }.
reason-area = { $side } gains most { $area }.
reason-spread = The loss is spread over the board.
area-upper-left = in the upper left
area-upper-middle = on the upper side
area-upper-right = in the upper right
area-middle-left = on the left side
area-middle-middle = in the centre
area-middle-right = on the right side
area-lower-left = in the lower left
area-lower-middle = on the lower side
area-lower-right = in the lower right

## A line

line-at = A line: move { $shown } of { $all }
lines = Lines
line-played = After { $move }
line-better = After { $move }, better
line-explained = This is what the engine expects. Step through it, or play on from any move.
add-to-tree = Add to the tree
close-line = Back to the game
hint-follow-line = See its line

## The report

report = Report
lost-in-opening = Points lost in the opening
lost-in-middle-game = In the middle game
lost-in-endgame = In the endgame
lost-in-all = In all
points-and-each = { $points } · { $each } a move
best-moves = Best moves
costliest-moves = The costliest moves, in points and chance to win
no-costly-moves = No mistake was found.
report-unfinished = It has searched { $done } of { $all } positions so far.
practise-black = Practise Black’s mistakes
practise-white = Practise White’s mistakes
