## Players

who-is-playing = Who is playing?
players-explained = Each player has their own games, lessons and chips.
nameless-player = Player
guest = Guest
go-with = Go with { $name }
tictactoe-with = Play with { $name }
add-player = Add a player
edit-player = Change
remove-player = Remove
remove-question = Remove this player?
remove-explained = { $name } will go for good, with their ratings, lessons, chips and unfinished games.
name-and-token = Name and token
player-name = Name
name-is-empty = Type a name first.
name-is-too-long = A name can have { $most } letters at most.
name-is-taken = Another player has that name.
too-many-players = There can be { $most } players at most.
token-star = Star
token-leaf = Leaf
token-moon = Moon
token-acorn = Acorn
token-shell = Shell
token-heart = Heart
token-bolt = Lightning
token-flower = Flower
score-leader = { $name } leads by { $most ->
    [one] 1 win
   *[other] { $most } wins
} to { $least }
score-is-level = All square, at { $most ->
    [one] 1 win
   *[other] { $most } wins
} each

## The computer’s characters

mouse = Mouse
rabbit = Rabbit
otter = Otter
heron = Heron
fox = Fox
owl = Owl
dragon = Dragon
robot = Robot

## The result card

result-card = The result
celebration = The winner, in confetti
you-win = You win!
name-wins = { $name } wins!
computer-wins = { $name } wins
it-is-a-draw = It’s a draw
well-played = Good try. Have another go!
play-again = Play again
