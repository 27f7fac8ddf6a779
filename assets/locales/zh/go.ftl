black = 黑方
white = 白方
continue-at = 继续 · 第 { $move } 手
last-game = 上一局围棋

rules-japanese = 日本规则
rules-korean = 韩国规则
rules-chinese = 中国规则
rules-aga = AGA 规则
rules-new-zealand = 新西兰规则
rules-tromp-taylor = Tromp-Taylor 规则

## How the game stands. The window's title repeats these.

to-play = 轮到{ $side }
standing-at-move = { $standing }，第 { $move } 手
placing-handicap = 黑方还需摆 { $left } 子
counting = 请标记死子
wins = { $side }胜
wins-by = { $side }胜 { $points } 目
wins-by-resignation = { $side }中盘胜
wins-on-time = { $side }胜（对方超时）
wins-by-forfeit = { $side }胜（对方被判负）
no-result = 无胜负

refused = 不能这样下：{ $cause }
illegal-off-board = 该点在棋盘之外
illegal-occupied = 该点已有棋子
illegal-ko = 打劫时不能立即提回
illegal-superko = 禁止全局同形再现
illegal-suicide = 落子后己方棋子没有气
refused-handicap = 请先摆好让子
refused-counting = 正在点目
refused-finished = 对局已结束
refused-guessing = 正处于猜棋模式
refused-nothing-to-guess = 后面没有可猜的棋了

## The panel

captured = 提子 { $stones }
captured-and-komi = 提子 { $stones } · 贴目 { $komi }
game-terms = { $width } × { $height } · { $rules }{ $handicap ->
    [0] {""}
    [1] {""}
   *[other] {" "}· 让 { $handicap } 子
}
played-at = { $side }下在 { $point }。
passed = { $side }停了一手。
play-tab = 对局
menu-record = 打开、保存与分享
menu-board = 棋盘显示

pass = 停一手
count = 点目
numbers = 手数
resign = 认输
accept-count = 确认结果
resume = 恢复对局
play-on = 继续下
pause = 暂停
continue-clocks = 继续
clocks-paused = 计时已暂停。按“继续”或落子即可恢复。
guess = 猜棋
edit = 编辑
new-game = 新对局
back = 后退
forward = 前进
to-start = ⇤
step-back = ←
step-forward = →
to-end = ⇥
variation-above = ↑
variation-below = ↓
hint-mark-dead = 标记死活

## Clocks

then-increment = + { $time }
then-periods = + { $count } × { $time }
then-stones = + { $time }/{ $count }手
periods-left = { $count ->
    [1] 最后一次
   *[other] 读秒 { $count } 次
}
stones-left = 须下 { $count } 手
confirm-stone = 再选一次 { $point } 即可落子。
time-is-up = 时间到。你仍可以不计时继续下。

## The count

how-to-check-count = 小方块是双方的地盘。变淡的棋子逃不掉，算作被提。确认后就能看到胜负。
open-borders = 红点处的边界尚未封闭，计算结果可能有误。请“恢复对局”下完，或检查死棋。
dispute-explained = 可以继续下，用实战来决定这些棋子的死活：{ $stones }
count-disputed = 电脑有异议
settle-by-play = 继续下
take-its-marks = 按电脑的标记
keep-my-marks = 按我的标记
territory = 地盘
prisoners = 提子
living-stones = 活子
komi = 贴目
komi-explained = 贴目（补偿后手）
compensation = 让子补偿
total = 合计
leads-by = { $side }领先 { $points } 目
level-score = 双方持平

## Guess mode

how-to-guess = 猜猜下一手下在哪里。
stop-guessing = 结束猜棋
guess-was-right = 猜对了！
guess-was-near = 很接近。实战下法：{ $move }。
guess-was-wrong = 实战下法：{ $move }。
guessed-to-the-end = 这是最后一手。
guesses-right = 猜中
guesses-near = 接近
guesses-made = 总次数

## Editing

tool-move = 落子
tool-erase = 擦除
tool-triangle = 三角
tool-square = 方块
tool-circle = 圆圈
tool-cross = 叉号
tool-letter = A, B, C
tool-number = 1, 2, 3
label = 标签
label-text = 文字
comment = 评注
comment-text = 评注内容
this-move = 这手棋
move-unmarked = 无标记
move-good = 好棋 !
move-bad = 坏棋 ?
move-doubtful = 疑问手 ?!
move-interesting = 趣向 !?
tool-in-hand = 工具：{ $tool }
promote = 设为主线
delete-branch = 删除分支
swap-turn = 换对方下
undo-edit = 撤销编辑
redo-edit = 重做编辑
ok = 确定

details = 对局信息
black-rank = 黑方段级位
white-rank = 白方段级位
game-name = 对局名称
event = 赛事
round = 轮次
date = 日期
place = 地点
result = 结果
rules = 规则
game-comment = 对局说明
bad-komi = 贴目必须是数字，例如 6.5

## A new game

board-size = { $width } × { $height }
width = 宽度
height = 高度
handicap = 让子
handicap-stones = { $count ->
    [0] 不让子
    [1] 让先
   *[other] 让 { $count } 子
}
placement = 让子位置
placement-fixed = 固定位置
placement-free = 自由摆放
clock = 计时方式
clock-none = 不计时
clock-absolute = 包干制
clock-fischer = 费舍尔加秒制
clock-byo-yomi = 日式读秒
clock-canadian = 加拿大式读秒
main-time = 基本用时
period = 读秒时间
increment = 每手加秒
periods = 读秒次数
stones-a-period = 每时段手数
start = 开始

resign-question = 确定认输吗？
resigns = { $side }认输
graph = 每手棋之后的领先目数
tree = 着手与变化
rating-history = 每局之后的等级
reading-games = 正在读取棋局…
exercises = 本课的练习

## 对局者

your-move = 轮到你了
name-to-play = 轮到{ $name }
blacks-lid = 黑方提掉的棋子
whites-lid = 白方提掉的棋子
go-goal = 把棋子下在交叉点上，围出比对方更大的地盘。
capture-go-goal = 堵住一颗棋子向外的每一条线就能提掉它。先提子者获胜。
time-to-pass = 已经没有可下的地方了，该停一手了。双方都停一手后开始数子。
why-not-occupied = 这里已经有棋子了。
why-not-suicide = 不能下在这里：圈出的棋子围住了它，它会立刻被提掉。
why-not-ko = 现在还不行：圈出的棋子刚提过子，不能马上提回。这叫“劫”。请先在别处下一手。
refused-pass = 吃子棋不能停一手
step-through = 逐手查看
menu-study = 研究
all-lessons = 全部课程
play-capture-go = 玩吃子棋
new-to-go = 初学围棋？先上课程
lessons-done = 课程 { $done }/{ $all }

## 对手与玩法

kind-of-game = 玩法
capture-go = 吃子棋
engine = 引擎
capture-go-explained = 先提子者获胜，几分钟就能下完。
small-board-explained = 9 × 9 最适合入门，大约十分钟。
large-board-explained = 对局较长。初学者请选 9 × 9。
stronger-to-the-right = 小鼠适合初学者，狐狸很难对付。
other-player = 另一位玩家
plays-black = 黑方（先行）
head-start = 让子
head-start-stones = { $count ->
    [0] 不让：分先
    [1] 黑先，白方不加分
   *[other] 黑方先摆 { $count } 子
}
head-start-explained = 如果有人年纪小或刚学，就让他执黑并先摆几颗子。

## 结果卡

side-wins = { $side }赢了！
by-points = 胜 { $points } 目
points-to-points = { $most } 比 { $least }
by-resignation = 中盘认输
by-time = 对方超时
by-first-capture = 率先提子
see-review = 复盘
best-moment = 你的精彩一刻：{ $deed }
best-moment-of = { $name }，好样的：{ $deed }
praise-captured = 第 { $move } 手提掉了 { $count } 子。
praise-escaped = 第 { $move } 手救出了 { $count } 子。
praise-territory = 围出了一块 { $count } 目的地盘。
praise-connected = 第 { $move } 手连接了两块棋。
praise-atari = 第 { $move } 手只差一步就能提子。
rank-rose = 你从{ $was }升到了{ $rank }。
rank-fell = 你从{ $was }调整为{ $rank }。
rank-nearer = 离下一级更近了一步。
rank-stays = 你仍是{ $rank }。
one-way-out = 小心：圈出的棋子只剩一条出路，再被堵住就会被提掉。
pass-to-finish = 对方停了一手。如果你也停一手，对局就结束并开始数子。
pass-was-answered = 你停了一手，但对方还在下。双方连续停一手才会结束。你的围墙还有缺口吗？
close-the-walls = 把围墙的缺口补上，一直补到棋盘边。双方都觉得没地方可争时，就停一手。
beginner = 初学者
tip-for-go = 提示：从离角两三路的地方下起，那里最容易围地。
tip-for-capture-go = 小提示：边上的棋子出路更少，从中间开始下吧。
next-head-start = 下一局你可以先摆 { $count } 颗棋子。
first-steps-rose = 离挑战兔子又近了一步。
first-steps-stayed = 每赢一局，就离兔子更近一步。
