//! Plays a finished game on, since a network judges a fight better once the liberties have been filled.

use super::super::ownership::before_passes;
use super::super::prediction::Prediction;
use super::estimate::{Ownerships, SYMMETRIES};
use crate::games::go::engine::Stop;
use crate::games::go::engine::neural::Evaluate;
use crate::games::go::{ByColour, Colour, Game, Grid, Komi, Rules};

/// Enough to fill the dame and a large group's liberties. Each move costs one evaluation.
const MOST_MOVES: u8 = 60;

/// The ownership at the end of two games, one begun by each side. `None` if `stop` cuts them short.
pub fn play_out(game: &Game, evaluator: &mut dyn Evaluate, stop: &Stop) -> Option<Ownerships> {
    let mut ending = |first| ending(game, first, evaluator, stop);
    Some(ByColour { black: ending(Colour::Black)?, white: ending(Colour::White)? })
}

/// Both sides play the network's first choice, without any search.
fn ending(game: &Game, first: Colour, evaluator: &mut dyn Evaluate, stop: &Stop) -> Option<Grid<f32>> {
    let mut predict = |game: &Game, number: u8| {
        (!stop.is_set()).then(|| Prediction::of(game, evaluator, number % SYMMETRIES, 0.0))
    };
    let mut game = before_passes(game);
    game.set_to_play(first);
    // Where area is counted, it costs nothing to fill liberties and to capture.
    game.set_rules(Rules::Chinese);
    // A network plays slack moves when the game is won or lost, so the komi is made fair.
    let mut prediction = predict(&game, 0)?;
    let fair_komi = (game.komi().to_f64() + f64::from(prediction.value.lead)).floor() + 0.5;
    game.set_komi(Komi::from_f64(fair_komi).unwrap_or(game.komi()));
    for number in 0..MOST_MOVES {
        prediction = predict(&game, number)?;
        let is_played = prediction.moves.first().is_some_and(|&(best, _)| game.play(best).is_ok());
        if !is_played || game.ending().is_some() {
            break;
        }
    }
    Some(prediction.ownership(game.size()))
}
