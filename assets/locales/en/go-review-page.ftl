## A review as a web page

page-kind = Game review
page-side = { $side }: { $name }
page-graph-lead = The lead in points after each move.
page-graph-chance = Black’s chance to win after each move.
page-graph-numbers = Black’s moments are numbered above the graph and White’s below it. A square is a good move.
page-comment = Comment in the record
page-key-played = Move { $move }: { $point }
page-key-better = Better: { $point }
page-key-natural = Natural, but worse: { $point }
page-key-stones = The stones in question
page-key-points = The points in question
