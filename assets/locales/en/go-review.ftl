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
back-to-review = Back to the review
depth = Depth
depth-quick = Quick
depth-usual = Usual
depth-deep = Deep
depth-deepest = Deepest
depth-explained = This replaces the record’s review, and later ones keep the depth. A review stops as soon as it is sure of its moments.
axis-black = B+{ $points }
axis-white = W+{ $points }
review-progress = Reviewing position { $done } of { $all }…
other-judge = { $stored } judged { $done } of { $all } positions. { $asking } would replace all of those values.
review-again = Review again
judge-is-outdone = Parlour’s small network made this review, and you have a far stronger judge.
judge-again = Replace them
numbered-move = Move { $move }

## What a move lost, and why

move-lost-points = Move { $move }, { $played }, lost { $loss } points
move-lost-little = Move { $move }, { $played }, lost { $loss } points
move-lost-chance = Move { $move }, { $played }, lost { $loss }%
move-was-best = Move { $move }, { $played }, was the best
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
practise-black = Practise Black’s mistakes
practise-white = Practise White’s mistakes

## The moments

moments = Moments
your-moments = { $count ->
    [0] Nothing cost you much
    [1] The moment that cost you most
   *[other] { $count } moments that cost you most
}
sides-moments = { $side ->
    [black] Black’s
   *[white] White’s
} costliest moments
blacks-moments = Black’s moments
whites-moments = White’s moments
finding-moments = Reading the costliest moves deeply, to be sure of them. This is the longest part…
no-moments = The judge found no mistake that is big enough to stop for, and that it is sure of.
first-moment = First moment
next-moment = Next moment
every-move = Every move
show-me = Show me
try-it = Try it
lesson-link = Lesson ›
to-lesson = Lesson: { $title }
go-on-reviewing = Go on with the review
further-lessons = More lessons
you-trail = You trail
side-leads = { $side } leads
judge-is-small = Parlour’s small network judged this game, and misses things in hard fights.
get-stronger-judge = Get a far stronger judge · { $megabytes } MB
share = Share
share-review = Share the review
share-explained = This writes one web page with the graph and both sides’ moments, to send or to print.
depth-and-time = { $depth } · up to { $seconds } s
praise-hard-to-find = Move { $move } was hard to find. { $purpose }
to-learn-from = To learn from, at move { $move }: { $title }.
last-moment-done = Finish
