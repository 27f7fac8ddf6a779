parlour = Parlour
welcome = 主菜单
one-player = 单人模式
two-player = 双人模式
tic-tac-toe = 井字棋
go = 围棋
blackjack = 21点

## Controls that scenes share

play = 开始游戏
continue = 继续
continue-one-player = 继续 · 单人
continue-two-player = 继续 · 双人
continue-ochko = 继续 · 俄式21点
quit = 退出
options = 选项
menu = 离开
to-welcome = 返回主菜单
close = 关闭
cancel = 取消
undo = 悔棋
board = 棋盘

pad-connected = 手柄已连接
pad-lost = 手柄已断开
other-pads-turn = 现在轮到另一个手柄

## The hint bar

hint-move = 移动
hint-choose = 选择
hint-place = 落子
hint-confirm = 确认
hint-panel = 面板

key-click = 单击
key-wheel-up = 滚轮 ↑
key-wheel-down = 滚轮 ↓
key-arrows = 方向键
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-f10 = F10
key-page-up = PgUp
key-page-down = PgDn

hint-change = 调整
hint-type = 输入
text-too-long = 这段文字超过 { $most } 个字符，无法在此编辑，将保持原样。
line-too-long = 超过 { $most } 个字符，保持原样
text-refused = 文字最多 { $most } 个字符

## The on-screen keyboard

keyboard = 键盘
keys-latin = abc
keys-cyrillic = абв
keys-symbols = #+é
keys-shift = Shift
keys-space = 空格
keys-erase = 删除
keys-left = ←
keys-right = →
keys-new-line = 换行
done = 完成

## Numbers

decimal-mark = .
percent = { $number }%
part-of = { $part } / { $whole }
typed-text = 已输入的文字
