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
back-to-review = 返回复盘
depth = 深度
depth-quick = 快速
depth-usual = 标准
depth-deep = 深入
depth-deepest = 最深
depth-explained = 这会替换棋谱中的复盘，以后也沿用这个深度。关键手一经确认，复盘就会结束。
axis-black = 黑+{ $points }
axis-white = 白+{ $points }
review-progress = 正在分析第 { $done } 个局面，共 { $all } 个……
other-judge = { $stored } 已评判 { $all } 个局面中的 { $done } 个。{ $asking } 会替换全部结果。
review-again = 重新复盘
judge-is-outdone = 这份复盘出自 Parlour 的小网络，而你已经有强得多的引擎。
judge-again = 全部替换
numbered-move = 第 { $move } 手

## What a move lost, and why

move-lost-points = 第 { $move } 手 { $played } 亏了 { $loss } 目
move-lost-little = 第 { $move } 手 { $played } 亏了 { $loss } 目
move-lost-chance = 第 { $move } 手 { $played } 胜率降 { $loss }%
move-was-best = 第 { $move } 手 { $played } 是最佳着法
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
practise-black = 练习黑方的失误
practise-white = 练习白方的失误

## 关键手

moments = 关键手
your-moments = { $count ->
    [0] 你没有大的损失
   *[other] 你损失最大的 { $count } 处
}
sides-moments = { $side ->
    [black] 黑棋
   *[white] 白棋
}损失最大的几处
blacks-moments = 黑棋的关键手
whites-moments = 白棋的关键手
finding-moments = 正在深入核对损失最大的几手，这一步最费时间…
no-moments = 没有找到值得细讲、又有把握的错误。
first-moment = 第一处
next-moment = 下一处
every-move = 逐手查看
show-me = 演示
try-it = 试一试
lesson-link = 课程 ›
to-lesson = 课程：{ $title }
go-on-reviewing = 继续复盘
further-lessons = 更多课程
you-trail = 你落后
side-leads = { $side }领先
judge-is-small = 这盘棋由 Parlour 的小网络评判，复杂战斗中会有遗漏。
get-stronger-judge = 下载强得多的引擎 · { $megabytes } MB
share = 分享
share-review = 分享复盘
share-explained = 会生成一个网页，包含形势图和双方的关键手，可以发送或打印。
depth-and-time = { $depth } · 最多 { $seconds } 秒
praise-hard-to-find = 第 { $move } 手不容易想到。{ $purpose }
to-learn-from = 第 { $move } 手值得复盘：{ $title }。
last-moment-done = 看完了
