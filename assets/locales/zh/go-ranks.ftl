## Ranks and the rating

rank = 对手棋力
rated-game = 不悔棋、不试下、不求助，本局就计入棋力。段级位只是估计。
game-is-rated = 本局计入棋力。悔棋、试下，或使用提示、形势判断、复盘后不再计入。
rated = 计分对局
rank-kyu = { $number } 级
rank-dan = { $number } 段
your-rating = 你在 { $lines } 路棋盘的棋力是 { $rank }。
no-rating-yet = 初学围棋？从小鼠开始，越往右越强。之后会根据你的表现安排对手。
unrated-game = 指导棋和其他大小的棋盘不计入棋力。段级位只是估计。
unranked-opponent = 该引擎按自身棋力对弈，本局不计入棋力。
human-style-opponent = 拟人神经网络按这一棋力的真人风格下棋。其实际棋力未经测定，本局不计入棋力。
style = 对手棋风
own-style = 内置棋风
human-style = 拟人神经网络
game-is-unrated = 本局不计入棋力。
more-settings = 更多设置
fewer-settings = 返回
setting-is = { $name }：{ $value }
first-game = 下第一盘棋

## A teaching game

teaching-game = 指导棋
teaching-margin = { $points ->
    [0] 关
   *[other] 亏损超过 { $points } 目时提醒
}
teacher-is-watching = 指导棋：一手亏损超过 { $points } 目时会提醒你。
take-back-question = 这样约损失 { $loss } 目。要悔棋吗？
take-it-back = 悔棋重下
keep-move = 就这样下
show-why = 演示
