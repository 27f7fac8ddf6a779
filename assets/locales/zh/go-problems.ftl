## Choosing problems

problems = 练习题
problems-due = { $count } 道题待复习
due-today = 今日复习 · { $count }
due-explained = 你的失误和做错的题会再次出现，每做对一次，间隔就更长。
nothing-due = 今天没有要复习的题。你的失误和做错的题会在第二天再次出现。
due-are-gone = 待复习的题目已无法读取。
difficulty = 难度
any-difficulty = 全部，由易到难
topic-capturing = 吃子
topic-ladders-and-nets = 征子与枷吃
topic-connecting-and-cutting = 连接与切断
topic-life-and-death = 死活
topic-capturing-races = 对杀
topic-solved = { $topic } · 已解 { $solved } / { $all }
open-problems = 打开文件或文件夹
no-problems-in = { $path } 中没有题目。题目须有摆好的局面和后续着手。
files-left-out = 部分文件未能读取

## Solving one

problem-of = 第 { $number } 题（共 { $all } 题）
problems-right = 答对 { $right } / { $tried }
source-due = 今日复习
source-review = 本局的失误
task-capture = 黑先，吃掉带标记的棋子。
task-save = 黑先，救出带标记的棋子。
task-mistake = { $side }在这里下了 { $played }。请找出更好的一手。
works-too = { $tried } 和复盘推荐的 { $better } 差不多一样好。
played-and-better = 实战：{ $played }。复盘推荐：{ $better }。
problem-right = 正确
problem-wrong = 不对
problem-unknown = 无法判定
go-on = 请继续。
refutation-shown = 带数字的棋子是后续变化。
solution-shown = 带数字的棋子是一种正解。
answered-by-solver = 文件中没有这手棋的应对。Parlour 的求解器算清了 { $point } 一带棋子的死活。
answered-by-engine = 文件中没有这手棋的应对。应手由引擎选出，不能算作证明。
not-in-file = 这不是文件中的正解，引擎也没有在附近找到应手。
beyond-the-solver = 文件中没有这个变化，求解器也算不清，因此不计对错。
right-by-main-line = 文件未标出正解，因此以主变化为准。
right-by-solver = 文件未标出正解，答案由 Parlour 的求解器算出。
no-right-move = 文件没有给出正确的下法，因此本题不计对错。
solution = 看答案
more-problems = 更多题目
problem-sets = 其他题目
leave-problems = 退出练习
open-as-record = 作为棋谱打开
