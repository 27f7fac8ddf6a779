## 玩家

who-is-playing = 谁在玩？
players-explained = 每位玩家都有自己的对局、课程和筹码。
nameless-player = 玩家
guest = 客人
go-with = 与{ $name }的围棋
tictactoe-with = 与{ $name }对局
add-player = 添加玩家
edit-player = 修改
remove-player = 删除
remove-question = 删除这位玩家？
remove-explained = { $name }及其等级、课程、筹码和未完成的对局将被永久删除。
name-and-token = 名字和徽章
player-name = 名字
name-is-empty = 请先输入名字。
name-is-too-long = 名字最多{ $most }个字。
name-is-taken = 已有玩家使用这个名字。
too-many-players = 最多只能有{ $most }位玩家。
token-star = 星星
token-leaf = 叶子
token-moon = 月亮
token-acorn = 橡果
token-shell = 贝壳
token-heart = 爱心
token-bolt = 闪电
token-flower = 花朵
score-leader = { $name }以{ $most }胜{ $least }负领先
score-is-level = 各胜{ $most }局，不分上下

## 电脑角色

mouse = 小鼠
rabbit = 兔子
otter = 水獭
heron = 苍鹭
fox = 狐狸
owl = 猫头鹰
dragon = 青龙
robot = 机器人

## 结果卡

result-card = 结果
celebration = 彩纸中的获胜者
you-win = 你赢了！
name-wins = { $name }赢了！
computer-wins = { $name }获胜
it-is-a-draw = 平局
well-played = 别灰心，再来一局吧！
play-again = 再来一局
