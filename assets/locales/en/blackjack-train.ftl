## The planner

planner = Planner
planner-table = { $rules } · A unit is { $unit }
planner-edge = Your edge, %
planner-share = Rounds, %
planner-units = Units bet
ramp-step = At a count of
ramp-bet = My ramp bets
ramp-units = { $units ->
    [0] Nothing: sit out
   *[other] ×{ $units } = { $chips }
}
step-starts-at = Move its start to
lowest-count = The lowest count
win-an-hour = Average win in an hour of 100 rounds
give-or-take = { $win }, give or take { $margin } for the simulation’s error
deviation-of-an-hour = Standard deviation of an hour
risk-between = { $risk } (between { $least } and { $most })
risk-of-ruin = Risk of ever losing the bankroll
planner-working = Working it out…
ramp-wins = This ramp beats the house, and the bankroll is large enough: at most { $ruined } in 100 players would lose it all.
ramp-is-risky = This ramp has an edge, but { $ruined } in 100 players would lose the whole bankroll. With the same bets, a bankroll of { $enough } brings that down to { $safe }.
ramp-is-ruinous = The bankroll is too small for this ramp: it has an edge, yet { $ruined } in 100 players would lose everything. With the same bets, a bankroll of { $enough } brings that down to { $safe }.
ramp-has-no-clear-edge = This ramp has no clear edge: what it wins or loses is within the simulation’s error.
ramp-loses = This ramp loses to the house, so in the end it loses any bankroll.
cannot-be-beaten = This game cannot be beaten: no count shows an edge.
bankroll-too-small = This bankroll is too small for this table: bets that fit it would lose, or run a high risk of ruin. A Kelly ramp needs about { $chips }.
no-bankroll-is-enough = Every bankroll here is too small for this table. Try lower limits or better rules, or sit out the low counts.
proposal-explained = The proposal is in green above, and the figures below are for it. Kelly’s rule bets the bankroll in proportion to your edge, here up to { $most } units. That grows it fastest, but is bold: for less risk, plan with half of what you have. Your own ramp stays as it is unless you take this one.
no-proposal-explained = There is no ramp to propose. Yours is unchanged, and the figures are still for it.
take-proposal = Use this ramp
keep-my-ramp = Keep mine
kelly-ramp = Propose a Kelly ramp

## The course

train = Train
train-strategy = Basic strategy
train-strategy-text =
    For each hand and each card of the dealer’s, one play is best in the long run. The chart has them all.

    Against 2 to 6 the dealer often busts, so stay on most hands that a card could bust. Against 7 to ace, hit until you have 17. Double when you are ahead, and always split aces. Learn one topic at a time.
train-running-count = The running count
train-running-count-text =
    Tens and aces favour you, and small cards favour the dealer. { $system } gives each card the value below. Start at { $start } after a shuffle, and add every card that you see.

    The drill turns over 48 cards, two at a time, against the clock. There, start from 0, and give the count so far after every 16. Many pairs cancel out. Aim for 30 seconds.
train-decks = Judging decks
train-decks-text =
    A count means more when few cards are left. Look at the discards, and take them from the decks that the shoe began with.

    Judge to half a deck. Read the height of the cards’ edges: each long mark is one deck. The drill has a shoe of six.
train-true-count = The true count
train-true-count-text =
    Divide the running count by the decks that are left. That is the true count, and both your bets and your plays go by it.

    Always round down: +2.7 is +2, and −0.5 is −1. See how the same +6 grows as the shoe runs low.
train-no-true-count = { $system } has no true count. Its running count starts at { $start }, which allows for the decks, and your bets and plays go by that. Go on to the next lesson.
train-indices = Indices
train-indices-text =
    The chart is for a fresh shoe. As the count moves, some plays change. The count at which one does is its index: make that play from the index up, and the other one below it.

    These are worked out for your table and { $system }. The first ones are worth most.
train-indices-by-running-count = A running count ignores how many cards are left, so these are averages, and a few depart from the chart from the first hand.
train-betting = Betting
train-betting-text =
    Most of a counter’s edge comes from the bets: the least while the house is ahead, and more as the count rises. Your ramp, below, says how many units to bet. A unit is the table’s minimum.

    Even a winning ramp has long losing runs. The planner shows what yours wins, and what bankroll it needs.
train-previous-lesson = Previous lesson
train-next-lesson = Next lesson
hard-hands = Hard
soft-hands = Soft
pairs = Pairs
start-drill = Start the drill
start-countdown = Count the cards
next-pair = Next two
drill-again = Again
back-to-lesson = The lesson
best-score = Best: { $score }
not-tried = No score yet
cards-to-go = To go: { $count }
right-first-time = right the first time
no-errors = No errors
errors-come-back = Your errors will come back in later drills
counted-in = Right, in { $time }
right-so-far = Right. Go on from there
so-many-seconds = { $seconds } s
decks-left = Decks left
so-many-decks-left = Decks left: { $decks }
of-six-decks = The discards of a shoe of six decks
units-to-bet = Units to bet
at-count = at { $count }
index-in-short = { $play } from { $index }
no-indices = At this table the count changes no play.
