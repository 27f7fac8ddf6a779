play-computer = 人机对局
two-players = 双人对局
opponent = 对手
gnu-go = GNU Go
neural-engine = 神经网络
embedded-engine = 内置神经网络
embedded-name = 内置神经网络 { $hash }
katago = KataGo
other-engine = 其他引擎
lesson-numbered = { $number } · { $name }
your-colour = 己方
nigiri = 猜先（随机）
retry = 重试
new-game-from-here = 从这里开新局
thinking = 思考中……
suggest = 自动标记
finding-dead-stones = 正在判断死子……
away-from-the-game = 这不是对局的最新局面。返回后，对局才会继续。
to-game = 返回对局

## The teacher

estimate = 形势判断
analyse = 分析
atari-warning = 打吃提醒
in-atari = 打吃！你在 { $stone } 的{ $count ->
    [1] 棋子
   *[other] 这块棋
}只剩 { $liberty } 一口气了。
hint-is = 试试 { $move }。
hint-is-pass = 再下也没有好处了，停一手吧。
chance-to-win = { $side } { $percent }%
visits = 计算量 { $visits }

## Networks

engines = 引擎
networks-explained = KataGo 的神经网络能给出准确得多的提示和复盘，也是很强的对手。它在本机运行，只有下载时需要联网。
network-g170e-b10c128 = 速度快，相当于业余高手
network-b10c384h6nbttflrs = 强得多，但较慢
network-kata1-b18c384nbt = 超越人类，适合高性能电脑
network-facts = { $name } · { $megabytes } MB · { $licence } 许可
download = 下载
resume-download = 继续下载
use-network = 使用
network-in-use = 使用中
own-network = 已有的权重文件
own-network-explained = 任何 KataGo 权重：.bin.gz 或 .txt.gz
choose-file = 选择文件
getting-network = 正在获取神经网络……
download-progress = { $done } / { $all } MB
loading-network = 正在载入并检查。
download-failed = { $cause }
    也可以手动下载，再在下面选择该文件：{ $address }
download-unreachable = 无法连接服务器（{ $cause }）。
download-refused = 服务器返回 { $status }。
download-broken-off = 连接已中断。点“继续下载”可接着下载。
download-web-page = 服务器返回的是网页而不是文件。此网络可能需要先登录。
download-too-large = 服务器发送的数据远超该权重的大小。
download-wrong-sum = 文件的 SHA-256 不符，因此未被使用。它保存在 { $path }。
network-foreign = 这不是 KataGo 权重
network-cut-short = 文件不完整
network-version = Parlour 无法读取第 { $version } 版的权重
network-unsupported = Parlour 不支持这种网络（{ $detail }）
network-damaged = 文件已损坏（{ $detail }）
network-not-set-up = 还没有神经网络。请在“引擎”中下载。
network-gone = 无法载入神经网络（{ $cause }）。请在“引擎”中重新选择。
human-style-engine = 拟人神经网络
network-b18c384nbt-humanv0 = 像真人一样下棋的对手，20 级起
human-style-ready = 可在新对局的棋力下方选择这种棋风。复盘也会用到它。
downloaded = 已下载
network-is-human-style = 它模仿真人，不能用于提示或复盘
network-is-not-human-style = 这不是拟人神经网络

device = 计算设备
device-fastest = 显卡较快时用显卡
device-processor-only = 只用处理器
device-unknown = 正在测速……
device-measuring = 首次需要几秒钟。
device-processor = 处理器
device-speed = 你的网络每秒约判断 { $rate } 个局面。{ $reason }
device-speed-embedded = 内置网络每秒约判断 { $rate } 个局面。{ $reason }
device-untimed = 未测速
device-no-network = 无法载入你的网络。
card-absent = 没有找到显卡。
card-slower = 显卡并不更快。
card-unfit = 显卡无法运行这个网络。
card-out-of-memory = 显卡内存不足。
card-stopped = 显卡停止了工作。
card-failed = { $reason }已改用处理器，没有任何损失。

## Setting up outside engines

other-engines = 其他引擎
gnu-go-found = 已安装 GNU Go，可以选它作为对手。
gnu-go-absent = 安装 GNU Go 后，即可选它作为对手。
katago-explained = KataGo 可从 github.com/lightvector/KataGo 获取，权重可从 katagotraining.org 获取。
katago-program = KataGo 程序
katago-network = KataGo 权重
browse = 选择文件
browse-program = 程序
browse-network = 权重
pick-heading = 选择文件
choose = 选择
command-explained = 输入命令行即可添加其他 GTP 引擎。含空格的路径请加英文引号。
analyst = 分析引擎
analyst-best = 已配置的最强引擎
engines-ready = 已就绪。提示与复盘：{ $analyst }
trying-engine = 正在测试引擎……
trying-explained = KataGo 首次启动可能需要几分钟。

## When an engine fails

engine-failed = 引擎出错
engine-halted = 引擎已停止，棋局未受影响。
katago-not-set-up = 尚未配置 KataGo。请在“引擎”中同时填写程序和权重。
gnu-go-not-installed = 尚未安装 GNU Go。
engine-not-set-up = 尚未配置其他引擎。请在“引擎”中填写命令行。
engine-cannot-analyse = 此引擎无法分析：它不支持 kata-analyze 和 lz-analyze。
engine-cannot-start = 无法启动 { $program }：{ $cause }
engine-crashed = 引擎崩溃了。
engine-crashed-saying = 引擎崩溃了，最后的输出是：{ $words }
engine-no-answer = 引擎没有响应。
engine-refused = 引擎拒绝执行“{ $command }”：{ $reason }
engine-refused-set-up = 引擎无法摆出这个局面。
engine-illegal = 引擎下的 { $move } 不合规则：{ $cause }。
engine-garbled = 无法识别引擎的回复：{ $answer }
engine-stopped = 引擎已被停止。

## Around the lessons

lessons = 入门教程
lesson-of = 第 { $number } 课（共 { $all } 课）
lesson-status = { $place }：{ $title }
lesson-status-solved = { $place }：{ $title } — 已完成
lesson-finished = { $number } · { $name } ✓
lesson-try-again = 再试一次
previous-lesson = 上一题
next-lesson = 下一题
start-again = 重来
leave-lessons = 退出教程
