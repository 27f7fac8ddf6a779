//! The stones that come off the board at the count.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use super::ownership::{self, DEAD, before_passes};
use super::prediction::{Prediction, ownership_grid};
use crate::games::go::engine::classic::LARGEST_EYE_SPACE;
use crate::games::go::engine::neural::Evaluate;
use crate::games::go::engine::{Classic, Effort, EngineError, Player, Stop};
use crate::games::go::scoring::regions;
use crate::games::go::{Board, ByColour, Colour, DeadStones, Game, Grid, Point};

const SYMMETRIES: u8 = 8;

/// The chains that the opponent owns even if their own side plays first. The verdict on a position is the
/// same each time, unless `stop` cuts it short.
pub fn dead_stones(
    game: &Game,
    evaluator: &mut dyn Evaluate,
    stop: &Stop,
) -> Result<DeadStones, EngineError> {
    let dead = ownership::dead_stones(game, &defended_ownership(game, evaluator, stop), DEAD);
    let doubtful = in_nakade_or_seki(game.board(), &dead);
    if doubtful.is_empty() || stop.is_set() {
        return stop.check().map(|()| dead);
    }
    // A network can be sure of the wrong one of the two, where an exhaustive search is short.
    let read = Classic::new(Effort::UntilStopped, NonZeroUsize::MIN, 0).dead_stones(game, stop)?;
    let is_dead = |&stone: &Point| if doubtful.contains(&stone) { &read } else { &dead }.contains(stone);
    Ok(game.board().stones().map(|(stone, _)| stone).filter(is_dead).collect())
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

/// The chains in and around each small eye space that holds living stones of the opponent.
fn in_nakade_or_seki(board: &Board, dead: &DeadStones) -> BTreeSet<Point> {
    let size = board.size();
    let spaces = |colour| regions(size, |point| board.get(point) != Some(colour));
    let is_living = |&point: &Point| board.get(point).is_some() && !dead.contains(point);
    (Colour::BOTH.into_iter().flat_map(spaces))
        .filter(|space| space.len() <= LARGEST_EYE_SPACE && space.iter().any(is_living))
        .flatten()
        .flat_map(|point| size.neighbours(point).chain([point]))
        .flat_map(|point| board.group(point))
        .collect()
}
