player-x = 玩家1（X）
player-o = 玩家2（O）
to-move = 轮到{ $player }
player-wins = { $player }获胜！
drawn = 和棋
draws = 和棋 { $count } 局
you = 你
computer = 电脑

reset = 重来
hint = 提示
swap-sides = 交换先后手
clear-score = 比分清零
level = 难度：{ $level }
level-easy = 简单
level-classic = 经典
level-perfect = 完美

prospect-win = 胜
prospect-draw = 和
prospect-loss = 负

cell-taken = 这一格已经有棋子了
game-over = 本局已结束
computers-turn = 现在轮到电脑
board-is-closed = 这个小棋盘已分出胜负
wrong-board = 请下在亮起的小棋盘里
level-strong = 高手
menu-level = 难度
change-player = 换人
ultimate = 九宫套九宫
ultimate-title = 终极井字棋
ultimate-rule = 赢下连成一线的三个小棋盘。你下的格子决定对方下在哪个小棋盘。
match-to-three = 三胜制比赛
wins-so-far = { $count ->
    [0] 三子连线获胜
   *[other] 已赢电脑 { $count } 局
}

## 结果卡

next-game = 下一局
match-won = 比分 { $most } 比 { $least }
you-lead = 你领先
praise-boards-won = 赢下了 { $count } 个小棋盘。
praise-fork = 一步形成了两处威胁。
praise-blocked = 及时堵住了 { $count } 条线。
praise-no-mistake = 一步也没有下错。
praise-took-the-win = 抓住了获胜的机会。
praise-centre = 占据了中心。
praise-two-in-a-row = 连成了两子。
praise-corner = 占据了一个角。
wins-the-match = { $name }赢得比赛！
you-win-the-match = 你赢得了比赛！
