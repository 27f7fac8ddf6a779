open = 打开
save = 保存
save-as = 另存为
copy = 复制
paste = 粘贴
games = 文件中的对局
game-in-list = { $number }. { $black } – { $white }
warnings = 警告
open-folder = 打开此文件夹
export-diagram = 导出棋图
cannot-export = 无法保存棋图
numbered-moves = 标出手数
moves-from-to = { $count ->
    [0] 不标
    [1] 第 { $last } 手
   *[other] 第 { $first } 至 { $last } 手
}

reading = 正在读取棋谱……
open-heading = 打开棋谱
save-heading = 保存棋谱
parent-folder = 上一级
home-folder = 主目录
folder-contents = 文件
file-name = 文件名

unsaved-question = 要先保存这盘棋吗？
unsaved-explained = 当前棋局有尚未保存的更改。
discard = 不保存
overwrite-question = 要替换这个文件吗？
not-read-for-certain =
    { $path }

    Parlour 无法确定已完整读对这个文件：编码是猜测的，或有内容被修正、跳过。替换它可能丢失部分文字，另取一个名字更安全。
overwrite = 替换
file-changed = 文件已被更改
file-changed-explained = Parlour 读取 { $path } 之后，其他程序可能改动了它。“替换”会丢失那些改动，“重新载入”会丢失你在这里的改动。
reload = 重新载入
not-saved = 未保存

saved = 已保存为 { $name }
copied = 棋谱已复制到剪贴板
clipboard-refused = 未能粘贴：{ $cause }。

## Why a record cannot be read or written

cannot-open = 无法打开棋谱
cannot-save = 无法保存棋谱
file-refused = { $path }：{ $cause }。
read-empty = 内容为空
read-too-large = 大小超过 { $megabytes } MB
read-no-record = 其中没有 SGF、GIB 或 NGF 棋谱
read-packed = 这是压缩包，需要先解压
read-bad-zip = 无法解压（{ $cause }）
read-other-game = 记录的不是围棋，而是 GM[{ $game }]
read-board-size = 棋盘大小为 { $size }，但只支持 { $min } 至 { $max } 路
read-too-many-stones = 摆放的棋子超过一千万颗

## What is wrong with a record that did open

place-in-file = 第 { $line } 行第 { $column } 列
place-in-game = { $move ->
    [0] 初始局面
   *[other] 第 { $move } 手
}
place-in-variation = 变化图第 { $move } 手
warn-bytes = { $place }：部分字节不符合 { $encoding } 编码，无法读取。
warn-cut-short = { $place }：棋谱到此中断，内容不完整。
warn-missing-opening = { $place }：棋谱缺少开头的括号，已照常读取。
warn-stray-text = { $place }：已跳过不属于棋谱的文字。
warn-bracket = { $place }：有一个 ] 前面缺少反斜杠，已按普通文字处理。
warn-encoding = 棋谱声明的编码是 { $declared }，实际按 { $used } 读取。
warn-missing-bracket = { $place }：属性值缺少结尾的 ]，已在下一手之前截止。
warn-unread-moves = { $place }：有 { $count } 处疑似着手的文字未能读取。
warn-converted-komi = { $written } 已按贴 { $komi } 目处理。
warn-counted-handicap = 棋谱未注明让子，但黑方开局有 { $stones } 子，已按让子处理。
warn-illegal = { $place }（{ $point }）不合规则：{ $cause }。
warn-bad-value = { $place }：无法识别 { $property }，已忽略。
warn-rules = 无法识别规则“{ $rules }”，已改用日本规则。
warn-huge-komi = 贴目为 { $komi }，超过了整个棋盘的目数。
warn-assumed-komi = 这份野狐棋谱没有注明贴目，已按通常的 { $komi } 目处理。
warn-assumed-handicap = 棋谱没有注明所让 { $stones } 子的位置，已摆在固定位置上。
warn-unreadable-game = 无法显示文件中的第 { $number } 局：{ $cause }。
warn-unreadable-file = 已跳过 { $name }：{ $cause }。
warn-more = 另有 { $count } 条警告。
unfinished-question = 放弃正在下的这一局？
unfinished-explained = 棋盘上一次只能放一局棋，这一局还没下完。
give-it-up = 放弃
save-as-a-file = 存为文件
keep-playing = 继续下
