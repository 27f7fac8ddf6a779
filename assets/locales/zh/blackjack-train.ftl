## The planner

planner = 下注规划
planner-table = { $rules } · 一个单位是 { $unit }
planner-edge = 你的优势 %
planner-share = 局数占比 %
planner-units = 下注单位
ramp-step = 计数为
ramp-bet = 按注码表下
ramp-units = { $units ->
    [0] 不下注
   *[other] ×{ $units } = { $chips }
}
step-starts-at = 把起点移到
lowest-count = 最低的计数
win-an-hour = 每小时（100 局）的平均赢利
give-or-take = { $win }，模拟误差 { $margin }
deviation-of-an-hour = 每小时的标准差
risk-between = { $risk }（{ $least } 至 { $most }）
risk-of-ruin = 终有一天输光本金的概率
planner-working = 正在计算…
ramp-wins = 这份注码表能赢庄家，本金也足够：100 名玩家中最多 { $ruined } 人会输光。
ramp-is-risky = 这份注码表有优势，但 100 名玩家中有 { $ruined } 人会输光本金。注码不变时，本金要达到 { $enough }，风险才能降到 { $safe }。
ramp-is-ruinous = 本金太少，撑不起这份注码表：虽有优势，100 名玩家中仍有 { $ruined } 人会输光。注码不变时，本金要达到 { $enough }，风险才能降到 { $safe }。
ramp-has-no-clear-edge = 这份注码表没有明显优势：输赢都在模拟误差之内。
ramp-loses = 这份注码表输给庄家，再多本金最终也会输光。
cannot-be-beaten = 这种玩法无法取胜：任何计数下都没有优势。
bankroll-too-small = 对这张牌桌来说本金太少：按它下注，不是会输，就是很可能输光。凯利注码大约需要 { $chips }。
no-bankroll-is-enough = 对这张牌桌来说，可选的本金都太少。请降低限额、换更好的规则，或在低计数时不下注。
proposal-explained = 上方绿色的是建议的注码表，下方的数字也按它计算。凯利公式按本金和你的优势成比例下注，这里最多 { $most } 个单位。这样本金增长最快，但很激进：想降低风险，就按一半本金来规划。除非你采用它，否则你的注码表不会改变。
no-proposal-explained = 没有可建议的注码表。你的注码表没有改变，数字仍按它计算。
take-proposal = 采用这份注码表
keep-my-ramp = 保留我的
kelly-ramp = 按凯利公式建议注码

## The course

train = 训练
train-strategy = 基本策略
train-strategy-text =
    每种手牌面对庄家的每张明牌，都有一种长期来看最好的打法，全都列在策略表里。

    明牌是 2 到 6 时庄家常会爆牌，所以可能爆牌的手牌大多应停牌。明牌是 7 到 A 时，要牌直到 17 点。占优时加倍，一对 A 一律分牌。每次只学一类。
train-running-count = 流水数
train-running-count-text =
    10 点牌和 A 对你有利，小牌对庄家有利。{ $system } 给每张牌的分值如下。洗牌后从 { $start } 算起，把看到的每张牌都加上去。

    练习会计时，每次翻两张，共翻 48 张。练习中请从 0 算起，每 16 张报一次累计的计数。很多牌可以两两抵消。目标是 30 秒。
train-decks = 估计副数
train-decks-text =
    剩下的牌越少，计数的分量就越重。看一看弃牌堆，再从开始时的总副数中减去。

    估计到半副即可。托盘上每条长刻度是一副。练习中一共有六副牌。
train-true-count = 真数
train-true-count-text =
    流水数除以剩余的副数，就是真数。下注和打法都以它为准。

    一律向下取整：+2.7 算 +2，−0.5 算 −1。请看同样是 +6，牌越少真数越大。
train-no-true-count = { $system } 没有真数。它的流水数从 { $start } 算起，已经考虑了副数，下注和打法都以流水数为准。请继续下一课。
train-indices = 偏离指数
train-indices-text =
    策略表适用于刚洗完的牌。计数变化时，有些打法也要变。改变打法的那个计数叫偏离指数：达到它就按下表打，低于它就用另一种打法。

    下表是按你的牌桌和 { $system } 算出的，越靠前越有价值。
train-indices-by-running-count = 流水数不考虑还剩多少牌，所以这些是平均值，有几条从第一手起就与策略表不同。
train-betting = 下注
train-betting-text =
    算牌的优势主要来自下注：庄家占优时下最小注，计数越高下得越多。下面是你的注码表，一个单位就是牌桌的最小注。

    能赢的注码表也会遇到长时间的连输。“下注规划”会告诉你它能赢多少，需要多少本金。
train-previous-lesson = 上一课
train-next-lesson = 下一课
hard-hands = 硬牌
soft-hands = 软牌
pairs = 对子
start-drill = 开始练习
start-countdown = 开始数牌
next-pair = 下两张
drill-again = 再练一次
back-to-lesson = 回到课文
best-score = 最好成绩：{ $score }
not-tried = 还没有成绩
cards-to-go = 还剩 { $count } 题
right-first-time = 一次答对
no-errors = 全部正确
errors-come-back = 答错的题会在以后的练习中再出现
counted-in = 答对了，用时 { $time }
right-so-far = 正确，请接着往下数
so-many-seconds = { $seconds } 秒
decks-left = 剩余副数
so-many-decks-left = 剩余 { $decks } 副
of-six-decks = 这是六副牌的弃牌堆
units-to-bet = 下几个单位
at-count = 计数 { $count }
index-in-short = { $index } 起{ $play }
no-indices = 在这张牌桌上，计数不会改变打法。
