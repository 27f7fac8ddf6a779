## Tic-tac-toe

how-tictactoe-1-heading = Three in a row
how-tictactoe-1 =
    Two players take turns to mark an empty cell on a board of three by three. One plays X and the other O. X always goes first.

    The first to get three of their marks in a line wins: across, down or diagonally. If the board fills up with no such line, the game is a draw.

    Choose One Player Mode to face the computer, or Two Player Mode to play a friend.

how-tictactoe-2-heading = Playing to win
how-tictactoe-2 =
    When your opponent has two in a line, take the third cell. Try to make two such threats at once: only one can be blocked.

    Hint shows where each free cell leads if nobody slips afterwards. Undo takes back your move, and Reset clears the board but keeps the score.

    The computer never blocks on Easy, does block on Classic, and never loses on Perfect. Swap sides starts a game in which you have the other mark.

## Go

how-go-1-heading = Surround territory
how-go-1 =
    Black and White take turns to put a stone on an empty point, where two lines meet. Black goes first. Once placed, a stone does not move.

    The aim is to surround more than your opponent. Empty points walled in by your stones alone are your territory. The edge serves as a wall, so corners are the easiest to take.

    Lessons, on Welcome, teaches all this on the board. Then choose Play the computer and Start: the small 9×9 board suits a first game.

how-go-2-heading = Capturing stones
how-go-2 =
    Stones of one colour that touch along the lines form a group. The empty points beside it are its liberties. Diagonals don’t count.

    Fill the last liberty of an opposing group and it leaves the board: its stones are your prisoners. A group with one liberty left is in atari.

    Under most rules you may not leave your own group with no liberty, unless the move captures. If a move is refused, Parlour tells you why.

how-go-3-heading = Two eyes, and ko
how-go-3 =
    An empty space inside a group is an eye. A group with two separate eyes cannot be captured: it is alive. A surrounded group that cannot avoid capture is dead.

    Sometimes the two sides could take one stone back and forth for ever. This is a ko. You may not retake it at once, and must play elsewhere first.

    If you are stuck, Hint suggests a move. Estimate, in Options, shows who is likely to own each point, and Undo takes back your move.

how-go-4-heading = Ending and counting
how-go-4 =
    When no move gains anything, choose Pass. Two passes in a row end play. Check the groups that are marked as dead, then Accept. If you disagree, Resume and play it out.

    Under Japanese rules, the default, you score one for each point of your territory and each opposing stone that is captured or dead. White adds komi, usually 6.5, for going second. The higher score wins.

    Afterwards, Review looks for the moves that cost the most.

## Blackjack

how-blackjack-1-heading = Beat the dealer
how-blackjack-1 =
    You play against the dealer. The aim is a higher total than the dealer’s, without going over 21. Go over and you bust, which loses at once.

    Cards from 2 to 10 count as their number. A jack (J), queen (Q) or king (K) counts 10. An ace (A) counts 11, or 1 if 11 would bust you. Suits don’t matter.

    A hand whose ace counts 11 is called soft, and one more card cannot bust it. An ace and a six make soft 17.

how-blackjack-2-heading = Playing a round
how-blackjack-2 =
    Stack your bet from the rack of chips, then Deal. You get two cards, and see one of the dealer’s.

    Hit takes another card, and Stay ends your turn. The dealer then draws to 17 or more. If the dealer busts or has less than you, you win as much as you bet. A tie, or push, returns the bet.

    21 with your first two cards is a blackjack. It beats any other 21, and usually pays 3 to 2. If your chips run out, choose Refill.

how-blackjack-3-heading = More choices
how-blackjack-3 =
    Your first two cards give you more choices. Double doubles the bet for exactly one more card. Split makes two cards of equal value into two hands, each with its own bet. Surrender gives up the hand, and returns half the bet.

    If the dealer shows an ace, you can insure for half your bet. That pays 2 to 1 if the dealer has a blackjack, and is lost if not. It is usually better to choose No insurance.

    Table rules, in Options, sets which of these are allowed.

how-blackjack-4-heading = Learn from the coach
how-blackjack-4 =
    Chart shows how to play each hand against each card of the dealer’s, with your own hand marked.

    After a mistake, the coach tells you the right choice, and why. Under Coach, in Options, it can also advise on every choice, or keep quiet.

    In Options, Drills deals again the hands that you got wrong, at no cost, and Statistics tells your mistakes from your luck. Even with best play, the house usually keeps a small edge. Train, on Welcome, teaches you to turn it by counting cards.

## Очко

how-ochko-1-heading = Russian twenty-one
how-ochko-1 =
    In Очко (say “ach-KO”) you play against the dealer. The aim is a higher total than the dealer’s, without going over 21. Go over and you bust, and lose.

    The deck has 36 cards, and is shuffled every round. Cards from 6 to 10 count as their number. A jack (J) counts 2, a queen (Q) 3, a king (K) 4 and an ace (A) 11. Suits don’t matter.

how-ochko-2-heading = A card first, then the bet
how-ochko-2 =
    Choose Deal, and you and the dealer get one card each, face up. Look at both, stack your bet from the rack, then choose Place bet.

    After that there are just two choices. Hit takes another card, and Stay ends your turn. The dealer then draws to 17 or more.

    You play from the same pot as in blackjack. If it runs out, choose Refill.

how-ochko-3-heading = Who wins
how-ochko-3 =
    Exactly 21 wins at once, for you or for the dealer. So do two aces as the first two cards, which are not a bust.

    Otherwise whoever busts loses, and if nobody does, the higher total wins. A win pays as much as you bet, and a tie returns the bet.

    Chart shows when to take a card, and the coach points out your mistakes.

## The dialog

how-to-play = How to play
previous-page = Previous
next-page = Next

## More ways to play

how-tictactoe-3-heading = Ultimate, and matches
how-tictactoe-3 =
    Ultimate is nine small boards in one. Win a small board with three in a row, and win the game with three small boards in a row.

    The cell that you choose sends your opponent to the matching board: take a top right cell, and they must play in the top right board. If that one is finished, they may play anywhere.

    In a match, the first to three wins takes it, and you take turns to start. Both are in Options.
how-go-5-heading = Capture Go
how-go-5 =
    This is the quickest way into Go. Take turns to put down a stone, and the first to capture wins.

    A stone has up to four lines leading out of it. Block them all with your own stones, and it is captured. Stones that touch along a line share their ways out.

    There is no passing and no counting. Choose Capture Go on Welcome, or in New game.
how-blackjack-5-heading = Together
how-blackjack-5 =
    Up to four can play a match: choose Together on Welcome. Each starts with 200 chips, and whoever has the most after ten rounds wins.

    Take turns to bet, and then to play your hand against the dealer. You can pass one mouse or pad around, or have a pad each.

    Nobody is ever out: a player with no chips left is given the next bet. The match leaves your own chips alone.
