## Ranks and the rating

rank = Its rank
rated-game = It is rated unless you undo, try a variation or ask for help. Ranks are estimates.
game-is-rated = This game is rated, until you undo, try a variation, or use a hint, an estimate or the review.
rated = A rated game
rank-kyu = { $number } kyu
rank-dan = { $number } dan
your-rating = Your rating on { $lines } × { $lines } is { $rank }.
no-rating-yet = New to Go? Start with Mouse. The further right, the stronger. Your opponents then follow how you do.
unrated-game = Teaching games and other boards are not rated. Ranks are estimates.
unranked-opponent = This engine plays at its own strength, and the game is not rated.
human-style-opponent = The human-style network plays as people of this rank do. Its real strength is unmeasured, so the game is not rated.
style = Its style
own-style = Parlour’s own
human-style = Human-style network
game-is-unrated = This game is not rated.
more-settings = More settings
fewer-settings = Back
setting-is = { $name }: { $value }
first-game = Play a first game

## A teaching game

teaching-game = Teaching game
teaching-margin = { $points ->
    [0] Off
   *[other] Stop me if I lose over { $points } points
}
teacher-is-watching = Teaching game: you will be told if a move loses over { $points } points.
take-back-question = That loses about { $loss } points. Take it back?
take-it-back = Take it back
keep-move = Keep it
show-why = Show me
