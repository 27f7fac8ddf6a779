//! The check that a teaching game makes of each of the player's moves.

use super::{Explanation, explain};
use crate::games::go::engine::{Analyst, Effort, EngineError, Stop};
use crate::games::go::{Game, Move};

/// Why `played`, a legal move in `game`, should be taken back. `None` unless it loses over `margin` points.
pub fn objection(
    game: &Game,
    played: Move,
    margin: f32,
    analyst: &mut dyn Analyst,
    effort: Effort,
    stop: &Stop,
) -> Result<Option<Explanation>, EngineError> {
    let best = analyst.report(game, effort, stop)?.candidates.first().map(|best| best.play);
    let Some(better) = best.filter(|&best| best != played) else { return Ok(None) };
    let found = explain(game, played, better, analyst, effort, stop)?;
    Ok((found.loss.in_points() > margin).then_some(found))
}
