//! The stones that come off the board at the count.
//!
//! The network says who owns each stone, and plays the game out if it is in doubt. Exact reading then overrules
//! it wherever a group is small enough.

mod estimate;
mod play_out;
#[cfg(test)]
mod tests;

use crate::games::go::engine::neural::Evaluate;
use crate::games::go::engine::{EngineError, Stop};
use crate::games::go::reading::{loose_stones, read_enclosed_groups};
use crate::games::go::{DeadStones, Game};
use estimate::Estimate;
use play_out::play_out;

/// The stones that the opponent owns even if their own side plays first.
///
/// A position always gets the same answer, unless `stop` hurries it: the network is then asked no more.
pub fn dead_stones(
    game: &Game,
    evaluator: &mut dyn Evaluate,
    stop: &Stop,
) -> Result<DeadStones, EngineError> {
    let mut estimate = Estimate::of(game, evaluator, stop);
    if estimate.is_nearly_settled()
        && !estimate.doubtful_stones().is_empty()
        && let Some(endings) = play_out(game, evaluator, stop)
    {
        estimate.weigh_in(&endings);
    }
    let dead = estimate.dead_stones();
    let dead = dead.points().chain(loose_stones(game.board(), &dead)).collect();
    let dead = read_enclosed_groups(game, &dead, &estimate.owners(), &|| stop.is_cancelled());
    stop.check().map(|()| dead)
}
