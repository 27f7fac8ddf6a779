## 讲解用语

two-sentences = { $first }{ $second }
numbered-moves-from = 第 { $first }–{ $last } 手
missed-again = 第 { $first }–{ $last } 手之间，{ $better } 一带不止一次被错过。
people-often = 这是常见的错误：{ $rank }棋手中约有 { $share }% 也会选择 { $played }。
people-seldom = { $rank }棋手中只有约 { $share }% 会选择 { $played }。
people-hardly-ever = { $rank }棋手几乎不会选择 { $played }。
people-find-from = 大约{ $rank }以上的棋手通常能找到 { $better }。
people-all-find = 初学者通常也能找到 { $better }。
people-never-find = 最强的业余棋手通常也会错过 { $better }。
people-need-ranks = 为棋谱填上双方段级位并重新复盘，即可知道这手棋有多常见。
black-in-sentence = 黑棋
white-in-sentence = 白棋
a-pass = 停一手
your-stones = { $count ->
    [1] 你在 { $point } 的一子
   *[other] 你在 { $point } 的 { $count } 子
}
black-stones = { $count ->
    [1] { $point } 的黑棋一子
   *[other] { $point } 的黑棋 { $count } 子
}
white-stones = { $count ->
    [1] { $point } 的白棋一子
   *[other] { $point } 的白棋 { $count } 子
}
after-pass = 停一手之后
after-move = 下 { $played } 之后
after-move-and-reply = 下 { $played }、{ $side ->
    [black] 黑棋
   *[white] 白棋
}应 { $reply } 之后
good-move = 好棋
good-move-told = 这一手不容易想到：顺手下 { $played } 要差约 { $loss } 目。
line-played = 下 { $played } 之后
line-better = 更好：{ $better }

## 每种原因都有名称、问题所在和更好的下法

why-atari-ignored-title = 被打吃没有应
why-atari-ignored-fault = { $stones }正被打吃，下 { $played } 就会被提掉。
why-atari-ignored-better = 下 { $better } 就能长气，不再被打吃。
why-cutting-stones-ignored-title = 被打吃没有应
why-cutting-stones-ignored-fault = { $stones }正被打吃，而这是切断{ $opponent }的棋筋。
why-cutting-stones-ignored-better = 下 { $better } 就不再被打吃，还保住了切断。
why-capture-missed-title = 该提没有提
why-capture-missed-fault = { $stones }只剩一口气，下 { $played } 却没有提掉。
why-capture-missed-better = 下 { $better } 立即提子。
why-self-atari-title = 自己送吃
why-self-atari-fault = 下 { $played } 之后，{ $stones }只剩一口气，{ $opponent }可以提掉。
why-self-atari-better = 落子前先数气，应该下 { $better }。
why-liberty-filled-title = 自紧一气
why-liberty-filled-fault = 下 { $played } 之后，{ $stones }只剩两口气，{ $opponent }连续打吃就能吃掉。
why-liberty-filled-better = 下 { $better } 就不会这样。
why-ladder-run-title = 征子逃不掉
why-ladder-run-fault = { $stones }已被征吃。{ $opponent }步步打吃，下 { $played } 逃只会越逃越亏。
why-ladder-run-better = 逃之前先把征子算到底，这里应该下 { $better }。
why-ladder-chase-title = 征子不成立
why-ladder-chase-fault = { $played } 想征吃{ $stones }，但征子不成立，对方能逃出。
why-ladder-chase-better = 征子要先算到底，这里应该下 { $better }。
why-ladder-allowed-title = 被征吃
why-ladder-allowed-fault = { $after }，{ $stones }会被征吃。
why-ladder-allowed-better = 先下 { $better } 就没有危险。
why-ladder-missed-title = 错过征子
why-ladder-missed-fault = { $stones }只有两口气，下 { $played } 却放过了。
why-ladder-missed-better = 下 { $better } 就能征吃。
why-stones-lost-title = 棋子被吃
why-stones-lost-fault = { $after }，{ $stones }就逃不掉了。
why-stones-lost-better = 下 { $better } 可以救回。
why-cutting-stones-lost-title = 棋筋被吃
why-cutting-stones-lost-fault = { $after }，{ $stones }就逃不掉了，而这是切断{ $opponent }的棋筋。
why-cutting-stones-lost-better = 下 { $better } 可以救回，保住切断。
why-catch-missed-title = 放跑了对方
why-catch-missed-fault = { $after }，{ $stones }就跑掉了。
why-catch-missed-better = 下 { $better } 可以吃住。
why-wrong-atari-title = 打吃的方向错了
why-wrong-atari-fault = 从这边打吃是在帮对方：{ $after }，{ $stones }就逃出了。
why-wrong-atari-better = 应该从另一边下 { $better } 打吃。
why-cut-allowed-title = 被切断
why-cut-allowed-fault = { $after }，{ $stones }与 { $other-point } 被分断，两边只能各自求活。
why-cut-allowed-better = 下 { $better } 就能连上。
why-cut-missed-title = 错过切断
why-cut-missed-fault = { $after }，{ $stones }就和 { $other-point } 连上了。
why-cut-missed-better = 下 { $better } 可以切断，分开的棋更容易攻击。
why-group-dies-title = 一块棋死了
why-group-dies-fault = { $after }，{ $stones }既做不活，也逃不掉。
why-group-dies-better = 这块棋需要补一手，下 { $better } 就能救活。
why-kill-missed-title = 错过杀棋
why-kill-missed-fault = { $stones }本来很危险，但{ $after }就安全了。
why-kill-missed-better = 下 { $better } 可以杀掉。
why-race-title = 对杀失败
why-race-fault = { $stones }正与{ $others }对杀，{ $after }{ $opponent }获胜。
why-race-better = 下 { $better } 就能杀赢。
why-ko-not-taken-title = 该提劫没有提
why-ko-not-taken-fault = { $point } 的劫比 { $played } 更要紧。
why-ko-not-taken-better = 先下 { $better } 提劫，让{ $opponent }去找劫材。
why-ko-not-ended-title = 该消劫没有消
why-ko-not-ended-fault = 下 { $played } 之后，{ $opponent }可以提 { $point } 的劫。
why-ko-not-ended-better = 下 { $better } 就能消劫。
why-ko-threat-too-small-title = 劫材太小
why-ko-threat-too-small-fault = { $opponent }可以不理 { $played }，直接粘上 { $point } 的劫。
why-ko-threat-too-small-better = 下 { $better }，对方就不能不应。
why-weak-group-title = 弱棋没有补
why-weak-group-fault = { $stones }还很薄弱，{ $after }就会受攻。
why-weak-group-better = 应该先下 { $better } 补强。
why-group-in-danger-title = 一块棋很危险
why-group-in-danger-fault = { $stones }还没有活，{ $after }很可能会死。
why-group-in-danger-better = 下 { $better } 更有希望做活。
why-atari-allowed-title = 被先手打吃
why-atari-allowed-fault = { $stones }只有两口气，{ $after }就被打吃。
why-atari-allowed-better = 应该先下 { $better } 长气。
why-attack-missed-title = 错过攻击
why-attack-missed-fault = { $stones }还不安定，下 { $played } 却放过了对方。
why-attack-missed-better = 应该趁{ $opponent }还没补，下 { $better } 攻击。
why-overplay-title = 帮了对方的忙
why-overplay-fault = { $after }，标出的地方反而对{ $opponent }更有利。
why-overplay-better = 不如保留，先下 { $better }。
why-needless-atari-title = 多余的打吃
why-needless-atari-fault = 这个打吃什么也吃不到：{ $after }，{ $stones }逃出，反而更厚。
why-needless-atari-better = 打吃应该保留，先下 { $better }。
why-stone-wasted-title = 不成立的一手
why-stone-wasted-fault = { $count ->
    [1] { $after }，刚下的子就很难活了。
   *[other] { $after }，刚下的子连同相连的子都很难活了。
}
why-stone-wasted-better = 落子前先想对方怎么应。这里下{ $area }的 { $better } 更好。
why-territory-lost-title = 地盘没有守住
why-territory-lost-fault = { $after }，{ $area }标出的地方就围不成空了。
why-territory-lost-better = 下 { $better } 就能守住。
why-territory-given-title = 让对方围了空
why-territory-given-fault = { $after }，{ $area }标出的地方就成了{ $opponent }的地盘。
why-territory-given-better = 应该抢先下 { $better }。
why-lost-cause-title = 救已死的棋
why-lost-cause-fault = { $played } 想救{ $stones }，但已经救不回来了。
why-lost-cause-better = 不如弃掉，去下 { $better }。
why-already-dead-title = 吃已死的棋
why-already-dead-fault = { $played } 去吃{ $stones }，但不下也已经死了。
why-already-dead-better = { $area }的 { $better } 更急。
why-already-safe-title = 多余的补棋
why-already-safe-fault = { $played } 是在补{ $stones }，但不补也很安全。
why-already-safe-better = { $area }的 { $better } 更急。
why-on-the-edge-title = 下在了边线上
why-on-the-edge-fault = { $played } 在最边上的一线，孤零零一子围不到地，还容易被吃。
why-on-the-edge-better = { $area }的 { $better } 要好约 { $loss } 目。
why-too-small-title = 棋太小
why-too-small-fault = { $played } { $worth ->
    [0] 几乎没有价值
   *[other] 只值约 { $worth } 目
}，而盘上还有更大的地方。
why-too-small-better = { $area }的 { $better } 约值 { $better-worth } 目。
why-early-pass-title = 停得太早
why-early-pass-fault = 棋还没有下完，停一手等于让{ $opponent }白下一手。
why-early-pass-better = { $area }的 { $better } 约值 { $loss } 目。
why-point-missed-title = 大场一直没下
why-point-missed-fault = 一处大场一连几手都空着，下的却是 { $played } 这样的小棋。
why-point-missed-better = 那就是{ $area }的 { $better }，要大约 { $loss } 目。
why-other-title = 有更好的下法
why-other-fault = { $played } 损失约 { $loss } 目，但找不出一个明确的原因。
why-other-better = 请和 { $better } 比较一下。

## 更好的一手有什么用

aim-captures = { $reason ->
    [attack-missed] 应该下 { $better } 提掉{ $aimed-at }，展开攻击。
    [weak-group] 应该先下 { $better } 提掉{ $aimed-at }来解围。
    [group-in-danger] 应该先下 { $better } 提掉{ $aimed-at }来解围。
   *[other] 下 { $better } 提掉{ $aimed-at }，要好约 { $loss } 目。
}
aim-ataris = { $reason ->
    [attack-missed] 应该下 { $better } 打吃{ $aimed-at }，展开攻击。
    [weak-group] 应该先下 { $better } 打吃{ $aimed-at }来反击。
    [group-in-danger] 应该先下 { $better } 打吃{ $aimed-at }来反击。
   *[other] 下 { $better } 打吃{ $aimed-at }，要好约 { $loss } 目。
}
aim-guards = { $reason ->
    [attack-missed] 下 { $better } 让{ $aimed-at }不被打吃，才能继续攻击。
    [weak-group] 应该先下 { $better }，让{ $aimed-at }不被打吃。
    [group-in-danger] 应该先下 { $better }，让{ $aimed-at }不被打吃。
   *[other] 下 { $better } 让{ $aimed-at }不被打吃，要好约 { $loss } 目。
}
aim-attacks = 下 { $better } 攻击{ $aimed-at }，要好约 { $loss } 目。
aim-strengthens = 下 { $better } 补强{ $aimed-at }，要好约 { $loss } 目。

## 提示和好棋的作用

purpose-escape = { $better } 让{ $stones }逃出打吃。
purpose-capture = { $better } 提掉{ $stones }。
purpose-save = { $better } 救回{ $stones }。
purpose-ladder = { $better } 征吃{ $stones }。
purpose-catch = { $better } 吃住{ $stones }。
purpose-right-atari = { $better } 从正确的方向打吃{ $stones }。
purpose-connect = { $better } 把{ $stones }和 { $other-point } 连上。
purpose-cut = { $better } 把{ $stones }和 { $other-point } 切断。
purpose-live = { $better } 救活{ $stones }。
purpose-kill = { $better } 杀掉{ $stones }。
purpose-race = { $better } 在对杀中吃掉{ $others }。
purpose-take-ko = { $better } 提劫。
purpose-end-ko = { $better } 消劫。
purpose-ko-threat = { $better } 是争 { $point } 的劫的好劫材。
purpose-strengthen = { $better } 在受攻之前补强{ $stones }。
purpose-attack = { $better } 趁{ $stones }还弱时发起攻击。
purpose-guard = { $better } 守住{ $area }的地盘。
purpose-reduce = { $better } 不让{ $opponent }在{ $area }围空。
purpose-big = { $better } 抢在{ $opponent }之前占到{ $area }最大的地方。
