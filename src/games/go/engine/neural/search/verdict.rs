//! The stones that come off the board at the count.

use super::ownership::{self, DEAD, before_passes};
use super::prediction::{Prediction, ownership_grid};

use crate::games::go::engine::neural::Evaluate;
use crate::games::go::engine::{EngineError, Stop};

use crate::games::go::{ByColour, DeadStones, Game, Grid};

const SYMMETRIES: u8 = 8;

/// The chains that the opponent owns even if their own side plays first. The verdict on a position is the
/// same each time, unless `stop` cuts it short.
pub fn dead_stones(
    game: &Game,
    evaluator: &mut dyn Evaluate,
    stop: &Stop,
) -> Result<DeadStones, EngineError> {
    let dead = ownership::dead_stones(game, &defended_ownership(game, evaluator, stop), DEAD);
    stop.check().map(|()| dead)
}

/// The mean ownership of each stone when its own side is to play.
fn defended_ownership(game: &Game, evaluator: &mut dyn Evaluate, stop: &Stop) -> Grid<f32> {
    let (mut game, mut predictions) = (before_passes(game), Vec::new());
    for symmetry in (0..SYMMETRIES).take_while(|&symmetry| symmetry == 0 || !stop.is_set()) {
        predictions.push(Prediction::of(&game, evaluator, symmetry, 0.0));
        game.set_to_play(!game.to_play());
    }
    let (last_to_play, size) = (!game.to_play(), game.size());
    let means = ByColour::from_fn(|colour| {
        // A single evaluation has to serve for both sides.
        let skipped = usize::from(colour != last_to_play).min(predictions.len() - 1);
        let own = predictions.iter().rev().skip(skipped).step_by(2);
        let weight = 1.0 / own.len() as f32;
        ownership_grid(size, |sums| own.for_each(|prediction| prediction.add_ownership(weight, sums)))
    });
    Grid::from_fn(size, |point| game.board().get(point).map_or(0.0, |colour| means[colour][point]))
}
