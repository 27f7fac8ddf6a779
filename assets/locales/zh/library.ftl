## The list

library = 棋谱库
go-library = 围棋棋谱库
back-to-library = 返回棋谱库
games-tab = 棋谱
library-games = 棋谱库中的棋谱
search-games = 按棋手、赛事或年份搜索
clear-words = 清除搜索
sort-by = 排序
black-initial = 黑
white-initial = 白
margin-R = 中盘
margin-T = 超时
margin-F = 弃权
no-game-matches = 没有同时包含这些词的棋谱。
no-games-yet = 还没有棋谱
library-explained = 下完的每盘围棋都会保存在这里。把文件夹或 zip 拖到本窗口，或点下方的按钮，即可加入你在网上的对局或整套棋谱。
installed-explained = 这台电脑上还装有 Debian 的职业棋谱集。
add-installed = 加入 Debian 棋谱
preview = 棋谱预览
move-of = 第 { $move } / { $moves } 手
open-a-file = 打开文件
game-gone = { $path } 中已没有这盘棋。
library-failed = 棋谱库出了问题
so-many-games = { $count ->
   *[other] { $shown } 盘
}
games-and-mine = { $count ->
   *[other] 共 { $shown } 盘，你的 { $mine } 盘
}
games-found = { $count ->
   *[other] 找到 { $shown } 盘
}

## Adding

add-games = 加入文件夹或 zip
add-book = 加入定式辞典
add-folder = 加入此文件夹
add = 加入
only-read = 只读取你的文件，不会移动或修改。
book-explained = SGF 格式的辞典，例如 Kogo 定式辞典。只会读取。
book-added = 辞典已加入，可在“局面”中查阅。
not-added = 未能加入
so-many-unreadable = { $count } 个无法读取
unreadable-files = 无法读取的文件
and-more-files = 另有 { $count } 个。
sources = 文件夹与辞典
joseki-book = 辞典
no-sources = 还没有加入任何内容。
remove-source = 移出
rebuild-index = 全部重新读取
removing-explained = { $path } 将不再列出。文件和你的复盘都原样保留。
games-added = { $count ->
    [0] 这些棋谱都已在库中。
   *[other] 已加入 { $shown } 盘。
}
duplicates = 另有 { $count } 盘重复的棋谱未列出。

## My play

my-play = 我的棋
my-play-explained = Parlour 会复盘你的对局，指出你在哪里损失最多，以及是否在进步。
which-name = 哪个名字是你？
suggested-name = 名字
another-name = 其他名字，或多个名字
my-names = 我的名字
names = 棋谱库中的名字
names-explained = 勾选你下棋时用的每个名字。
find-name = 查找名字
playing-as = 我的名字：{ $names }
own-games-come-here = 选好你的名字后，你的对局会列在这里。
i-won = 胜
i-lost = 负
lost-a-move = 每手损失
judging = 复盘中…
too-few-games = 对局太少，还看不出来
too-few-explained = 至少要复盘 { $count } 盘，才能分清是习惯还是一时失手。
games-reviewed = 已复盘 { $reviewed } / { $all } 盘
reviews-explained = 每盘最多半分钟，从最新的开始。你下棋时会暂停，下次打开 Parlour 后继续。
play-or-add-more = 再下几盘，或加入你在网上的对局。
review-my-games = 复盘我的对局
pause-reviews = 暂停复盘
you-lose = 你每手损失 { $points } 目
down-from = 有进步：之前 { $games } 盘是 { $points } 目
up-from = 退步了：之前 { $games } 盘是 { $points } 目
about-as-before = 之前 { $games } 盘是 { $points } 目，变化不明显
loss-over-time = 每盘的每手损失
opening-phase = 布局
middle-game-phase = 中盘
endgame-phase = 官子
where-points-go = 损失在哪里
points-a-game = 每盘目数
weakness = 实例
no-weaknesses = 没有损失明显的着手。
more-kinds = 其他类型
smaller-kinds = 较小的问题
largest-kinds = 回到最大的问题
practise = 练习
practise-kind = 练习：{ $kind }
all-my-games = 我的全部对局
opponent-column = 对手
move-column = 手数
points-lost = 损失目数
so-many-times = { $count } 次
weakness-atari-ignored = 没看见打吃
weakness-capture-missed = 漏提
weakness-self-atari = 自紧气
weakness-ladder = 征子算错
weakness-stones-lost = 丢子
weakness-catch-missed = 放跑对方的子
weakness-cut-allowed = 被切断
weakness-cut-missed = 错过切断
weakness-group-dies = 死棋
weakness-kill-missed = 错过杀棋
weakness-race = 对杀失败
weakness-ko = 劫争
weakness-weak-group = 攻防
weakness-overplay = 无理手
weakness-territory = 丢空
weakness-too-small = 下得太小
weakness-point-missed = 错过大场
weakness-other = 其他失误

## Positions

positions = 局面
search-position = 搜索此局面
back-to-game = 返回对局
whole-board = 全盘
corner = 角部
draw-region = 框选
hint-corner = 定一个角
drawing-explained =
    拖出要搜索的区域，或点选它的两个对角。

    角上的区域在各个角搜索，边上的沿各边搜索，中腹的在不贴边的任何位置搜索。
searching = 搜索中…
next-moves = 接下来的下法
next-column = 下一手
games-column = 盘数
wins-column = 胜率
engine-column = 引擎
book-column = 辞典
tenuki = 脱先
book-says = 辞典解说
book-with-colours-swapped = 辞典解说（黑白对调）
book-comment = 辞典的解说
games-found-list = 找到的棋谱
positions-need-games = 加入棋谱集，就能看到别人在这里怎么下。
try-a-corner = 没有全盘相同的棋谱。可以退一手，或只搜索角部。
try-smaller = 没有棋形完全相同的棋谱。可以退一手，或框选更小的区域。
menu-empty-board = 空棋盘
clear-board = 空棋盘
found-with-colours-swapped = 这盘棋中的局面黑白对调。
left-book = 脱离定式
left-the-book = 第 { $move } 手 { $played }：定式是 { $book }
too-few-reviews = 复盘太少，还看不出来
next-corner = 下一个角
among-games-with = 仅限含“{ $words }”的棋谱
all-games = 全部棋谱
no-handicap-games = 不含让子棋和其他大小的棋盘。
read-all = 放大
choose-to-remove = 点选一项即可将其移出棋谱库。
from-moments = 按每盘损失最大的五处统计
handicap-of = 让 { $stones } 子
take-out-question = 移出棋谱库？
