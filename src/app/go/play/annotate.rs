//! What play adds to the board: the ghost of the next stone, forks, a missed guess and open borders.

use bevy::prelude::*;

use super::count::Counting;
use super::moves::MoveInput;
use crate::app::go::state::{Go, Mode};
use crate::app::go::view::{Annotation, BoardCursor, BoardView};
use crate::games::go::Move;

pub fn annotate(
    go: Res<Go>,
    mode: Res<State<Mode>>,
    input: Res<MoveInput>,
    counting: Res<Counting>,
    cursor: Res<BoardCursor>,
    mut view: ResMut<BoardView>,
) {
    let BoardView { position, ghost, annotations, .. } = &mut *view;
    *ghost = input
        .unconfirmed
        .or(cursor.aim)
        .and_then(|point| Some((point, go.check_player_move(Move::Place(point)).ok()?)));

    let forks: Vec<_> = go.next_moves().collect();
    for &(_, colour, play) in forks.iter().filter(|_| forks.len() > 1) {
        if let Move::Place(point) = play
            && go.size().contains(point)
            && !position.marks.contains_key(&point)
        {
            annotations.push(Annotation::Fork(point, colour));
        }
    }
    if let Some(guess) = go.guess_score().and_then(|score| score.last).filter(|guess| !guess.is_right())
        && let Move::Place(point) = guess.guessed
        && go.game().last_move().is_some_and(|last| last.1 == guess.played)
    {
        annotations.push(Annotation::Cross(point));
    }
    // Capture Go ends as its stones leave, so the final board shows where they were.
    if let Some((before, _)) =
        (go.game().capture_go_winner().is_some()).then(|| go.last_move_in_context()).flatten()
    {
        let taken = before.board().stones().filter(|&(point, _)| go.game().board().get(point).is_none());
        annotations.extend(taken.map(|(point, colour)| Annotation::Taken(point, colour)));
    }
    // A dead stone that is not yet marked makes a border look open, and in a review red dots mean mistakes.
    if !counting.is_awaited(&go) && **mode != Mode::Review && !go.is_over() {
        annotations.extend(position.open_borders.iter().copied().map(Annotation::Unsettled));
    }
}
