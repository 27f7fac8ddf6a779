//! Which of the last moves a network is shown. It has only ever seen unfinished games of alternating moves.

use crate::games::go::{Colour, Ending, Game, KoRule, Move, Scoring};

const MOST_MOVES: usize = 5;

/// How many of the latest moves are shown: none out of turn, and none before a pass that ended play.
pub fn moves_shown(game: &Game) -> usize {
    if hides_passes(game) {
        return 0;
    }
    let most = if game.ending() == Some(Ending::LongCycle) { 1 } else { MOST_MOVES };
    let mut next_mover = game.to_play();
    for (age, past) in game.past_moves().take(most).enumerate() {
        if past.colour == next_mover {
            return age;
        }
        if past.play == Move::Pass && pass_ends_play(game, age + 1, past.colour, past.hash) {
            return age + 1;
        }
        next_mover = past.colour;
    }
    game.past_moves().take(most).count()
}

/// Whether the network is to think that a pass now would end play.
pub fn would_pass_end_play(game: &Game) -> bool {
    !hides_passes(game) && pass_ends_play(game, 0, game.to_play(), game.board().hash())
}

/// Whether the passes just made are kept from the network.
///
/// It learned that under area scoring a second pass counts every stone as alive, which is so only in Tromp-Taylor.
fn hides_passes(game: &Game) -> bool {
    match game.passes_in_a_row() {
        // Play was resumed.
        0 => matches!(game.last_move(), Some((_, Move::Pass))),
        1 => game.rules().scoring() == Scoring::Area && game.rules().removes_dead_stones(),
        _ => false,
    }
}

/// For a pass by `colour` in place of the last `age` moves, on the board with this `hash`.
///
/// Where there is no superko, KataGo also ends play when a side passes twice on the same board.
fn pass_ends_play(game: &Game, age: usize, colour: Colour, hash: u64) -> bool {
    let earlier = || game.past_moves().skip(age);
    earlier().next().is_some_and(|past| past.play == Move::Pass)
        || game.rules().ko_rule() == KoRule::Simple
            && earlier().any(|past| (past.play, past.colour, past.hash) == (Move::Pass, colour, hash))
}
