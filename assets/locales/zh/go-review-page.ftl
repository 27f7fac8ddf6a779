## A review as a web page

page-kind = 对局复盘
page-side = { $side }：{ $name }
page-graph-lead = 每手棋之后的领先目数。
page-graph-chance = 每手棋之后黑方的胜率。
page-graph-numbers = 图上方的编号是黑方的关键处，下方是白方的。方框表示好棋。
page-comment = 棋谱中的评注
page-key-played = 第 { $move } 手：{ $point }
page-key-better = 更好：{ $point }
page-key-natural = 顺手但较差：{ $point }
page-key-stones = 所说的棋子
page-key-points = 所说的位置
