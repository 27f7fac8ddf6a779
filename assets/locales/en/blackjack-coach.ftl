pot = Pot
coach = Coach
coach-speaks = The coach speaks
voice-after-mistake = After a mistake
voice-always = Always
coach-listens = If you make a mistake, the coach will tell you what it cost.
coach-waits = The value of each choice will show here.
values-explained = Expected gain per chip bet
bust-chance = Chance to bust
judge-by = Judge by
by-chart = The chart
by-exact-answer = The exact answer
verdict-on = { $total } against { $card }: { $verdict }
verdict-right = { $chosen } was right.
verdict-mistake = { $right } was right. { $chosen } costs { $cost } chips on average.
verdict-mistake-by-chart = The chart says { $right }, and the exact answer { $exact }. { $chosen } costs { $cost } chips on average.
chart-and-exact-differ = The chart says { $chart }, but with the cards seen { $exact } is best.
no-mistake-counted = { $difference } No mistake.

## Statistics

statistics = Statistics
best-plays = Best plays
cost-of-mistakes = Cost of mistakes
luck = Luck
cards-left = Cards left
part-and-share = { $part } of { $whole } · { $share }
no-rounds-yet = The pot is plotted here, round by round.
rounds-played = Rounds played
won-or-lost = Won or lost
from-the-odds = … from the odds, with best play
from-mistakes = … from mistakes
from-luck = … from luck

## The chart

chart = Chart
chart-heading = Strategy for this table
chart-hard = Hard
chart-soft = Soft
chart-pair = Pair
ace = A
letter-hit = H
letter-stay = S
letter-double = D
letter-split = P
letter-surrender = R
chart-key-short = Your hand down the side, the dealer’s card along the top. H hit, S stay.
chart-key = Your hand down the side, the dealer’s card along the top. H hit, S stay, D double, P split, R surrender. Where D or R is not allowed, hit, or do as the small letter says.

## Drills and the count

drills = Drills ({ $count })
drills-left = Hands left to get right
next-drill = Next hand
end-drills = End the drills
drills-ready = The hands that you got wrong, at no cost
hi-lo = Hi-Lo count
count-shown = Shown
count-quizzed = Quizzed
both-counts = { $running } · true { $true }
quiz = What is the count?
hi-lo-explained = Since the shuffle, 2 to 6 count +1, and tens and aces −1. The true count is that for each deck not yet seen: judge those by the tray.
running-count = Running count
true-count = True count
check = Check
skip = Skip
quiz-right = Right.
quiz-wrong = Wrong.
running-count-is = { $verdict } The running count is { $count }.
true-count-is = { $verdict } The true count is { $count }.
