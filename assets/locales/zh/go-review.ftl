## The review

review = 复盘
judged-by = 由 { $engine } 评判。
trails-by = { $side }落后 { $points } 目
to-win = 胜率 { $percent }%
loses-a-move = 每手亏 { $points } 目
only-blacks-mistakes = 只看黑方的失误
only-whites-mistakes = 只看白方的失误
next-mistake = 下一个失误
previous-mistake = 上一个失误
candidate-best = 最佳
write-comment = 写评注……
mistakes-queued = 你最差的 { $count } 手棋明天会作为题目再出现。
try-again = 重下
trying-again = 试试别的下法。电脑会应对，原对局保持不变。
trial-counted = 双方都已停着。这是该变化的计算结果。
choosing-problems = 请稍候，正在把你最差的几手做成题目。
back-to-review = 返回复盘
depth = 深度
depth-quick = 快速
depth-usual = 标准
depth-deep = 深入
depth-deepest = 最深
depth-explained = 这会替换棋谱中的复盘结果，以后的复盘也沿用此深度。每加深一档，用时变为四倍。
axis-black = 黑+{ $points }
axis-white = 白+{ $points }
review-progress = 正在分析第 { $done } 个局面，共 { $all } 个……
review-deepening = 正在深入分析，损失大的着手优先：{ $done } / { $all }……
other-judge = { $stored } 已评判 { $all } 个局面中的 { $done } 个。{ $asking } 会替换全部结果。
review-again = 重新复盘
judge-is-outdone = 这是较弱引擎的复盘。重新复盘可以得到更准确的结果。
judge-again = 全部替换
no-mistakes = 引擎没有发现能够确定的失误。
numbered-move = 第 { $move } 手

## What a move lost, and why

move-lost-points = 第 { $move } 手 { $played } 亏了 { $loss } 目
move-lost-little = 第 { $move } 手 { $played } 亏了 { $loss } 目
move-lost-chance = 第 { $move } 手 { $played } 胜率降 { $loss }%
move-was-best = 第 { $move } 手 { $played } 是最佳着法
chance-fell = 胜率下降 { $chance }。
better-was = 更好的下法：{ $move }。
reason-dies = { $side }在 { $point } 的 { $count } 子被吃。
reason-lives = { $side }在 { $point } 的 { $count } 子得以存活。
reason-area = { $side }主要在{ $area }获利。
reason-spread = 损失分散在全盘。
area-upper-left = 左上角
area-upper-middle = 上边
area-upper-right = 右上角
area-middle-left = 左边
area-middle-middle = 中腹
area-middle-right = 右边
area-lower-left = 左下角
area-lower-middle = 下边
area-lower-right = 右下角

## A line

line-at = 变化图：第 { $shown } 手，共 { $all } 手
lines = 变化图
line-played = 实战：{ $move }
line-better = 改为 { $move }
line-explained = 这是引擎预想的后续。可以逐手查看，也可以从任何一手接着下。
add-to-tree = 加入棋谱
close-line = 返回棋谱
hint-follow-line = 查看变化

## The report

report = 报告
lost-in-opening = 布局亏损目数
lost-in-middle-game = 中盘
lost-in-endgame = 官子
lost-in-all = 全局
points-and-each = { $points } · 每手 { $each }
best-moves = 最佳着法占比
costliest-moves = 损失最大的着手（目数与胜率）
no-costly-moves = 没有发现失误。
report-unfinished = 目前已深入分析 { $all } 个局面中的 { $done } 个。
practise-black = 练习黑方的失误
practise-white = 练习白方的失误
