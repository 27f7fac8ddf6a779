twenty-one = 21
pays-three-to-two = BLACKJACK PAYS 3 TO 2
dealer-stands = Dealer stands on all 17s

lower-bet = Bet −
raise-bet = Bet +
deal = Deal
refill = Refill
hit = Hit
stay = Stay

## What is happening. The window's title repeats these, so scripts rely on them.

shuffling = Shuffling
place-your-bet = Place your bet
dealing = Dealing
you-have = You have { $total }
dealers-turn = Dealer's turn
outcome-natural = Blackjack! You win
outcome-won = You win
outcome-dealer-bust = Dealer busts. You win
outcome-push = Push
outcome-lost = Dealer wins
outcome-dealer-natural = Dealer has blackjack
outcome-bust = Bust. You lose
status-with-pot = { $status } — Pot { $pot }

chips-won = +{ $chips }
chips-lost = −{ $chips }
bet-returned = Your bet is returned
pot-is-empty = Your pot is empty. Refill it to play on
soft-total = Soft { $total }
bet-amount = Bet { $chips }
shoe-shuffled = The shoe has been reshuffled
thousands-separator = ,
with-a-half = { $whole }.5

## The side panel

pot = Pot
bet = Bet
cards-left = Cards left
cards-of = { $left } of { $size }
discards = Discards
next-shuffle-due = The shoe is reshuffled before the next deal.
house-rules = House rules
rule-aim = Get nearer to 21 than the dealer, without going over.
rule-cards = Court cards count 10, and an ace 1 or 11.
rule-pays = A win pays 1 to 1, and a tie returns your bet.
rule-shoe = Six decks, reshuffled once three quarters are dealt.
