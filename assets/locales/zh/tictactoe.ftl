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
