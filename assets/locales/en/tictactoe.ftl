player-x = Player1(X)
player-o = Player2(O)
to-move = { $player } to move
player-wins = { $player } Wins!
drawn = Draw
draws = { $count ->
    [one] 1 draw
   *[other] { $count } draws
}
you = You
computer = Computer

reset = Reset
hint = Hint
swap-sides = Swap sides
clear-score = Clear the score
level = Level: { $level }
level-easy = Easy
level-classic = Classic
level-perfect = Perfect

prospect-win = Win
prospect-draw = Draw
prospect-loss = Loss

cell-taken = That cell is taken
game-over = The game is over
computers-turn = It is the computer’s turn
