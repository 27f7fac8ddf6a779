settings = 设置
language = 语言 · Language
system-language = 跟随系统
language-en = 英语
language-zh = 简体中文
language-ru = 俄语
volume = 音量
interface-scale = 界面缩放
full-screen = 全屏
reduced-motion = 减少动画
four-colour-suits = 四色花色
confirm-stones = 落子前确认
off = 关
on = 开

no-chinese-font = 系统缺少显示部分汉字所需的字体。{ $system ->
    [windows] 请在“设置”的“可选功能”中添加“简体中文补充字体”。
    [macos] 请在“字体册”中启用 Hiragino Sans GB。
   *[other] 请安装 Noto Sans CJK（Debian 和 Ubuntu 的软件包为 fonts-noto-cjk）。
}然后重新启动 Parlour。

## Saves

save-damaged = 存档 { $file } 已损坏，未能读取。它已另存为 { $path }
save-damaged-in-part = 存档 { $file } 有一部分已损坏，其余内容已读取。原文件已另存为 { $path }
save-newer = 存档 { $file } 来自更新版本的 Parlour，未能读取。它已另存为 { $path }
cannot-keep = 可以继续游戏，但 Parlour 无法保存到 { $path }：{ $cause }
second-window = 存档正由另一个 Parlour 窗口使用。本窗口中的游戏不会保存。

cause-not-found = 文件或文件夹不存在
cause-denied = 没有权限
cause-full = 磁盘已满
cause-read-only = 磁盘为只读

## 外观

theme = 主题
theme-dark = 深色
theme-light = 浅色
board-style = 围棋棋盘
board-kaya = 榧木
board-birch = 桦木与玻璃
board-garden = 庭院卵石
coordinates = 坐标
felt = 牌桌
felt-green = 绿色
felt-blue = 蓝色
felt-red = 红色
