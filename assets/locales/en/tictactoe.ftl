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
board-is-closed = That board is already won
wrong-board = Play in the board that is lit
level-strong = Strong
menu-level = Level
change-player = Change player
ultimate = Ultimate: nine boards
ultimate-title = Ultimate Tic Tac Toe
ultimate-rule = Win three small boards in a row. The cell that you take sends the other player to the matching board.
match-to-three = Match to three wins
wins-so-far = { $count ->
    [0] Three in a row wins
    [one] 1 win against the computer
   *[other] { $count } wins against the computer
}

## The result card

next-game = Next game
match-won = By { $most } games to { $least }
you-lead = You lead
praise-boards-won = you won { $count ->
    [one] a small board
   *[other] { $count } small boards
}.
praise-fork = you made two threats at once.
praise-blocked = you blocked { $count ->
    [one] a line
   *[other] { $count } lines
} just in time.
praise-no-mistake = you never put a foot wrong.
praise-took-the-win = you saw your chance and took it.
praise-centre = you took the centre.
praise-two-in-a-row = you got two in a row.
praise-corner = you took a corner.
wins-the-match = { $name } wins the match!
you-win-the-match = You win the match!
