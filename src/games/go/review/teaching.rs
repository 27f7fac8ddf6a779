//! What a teacher says during a game: an objection to a move, and the reason for a hint.

use super::{Comparison, Explanation};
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
    let comparison = Comparison::new(game, [played, better], analyst, effort, stop)?;
    let found = (comparison.loss().in_points() > margin).then(|| comparison.teach()).transpose()?;
    // The player is left to find the better move.
    Ok(found.map(|found| Explanation { aim: None, ..found }))
}

/// What `hint` does that a pass would not.
pub fn purpose(
    game: &Game,
    hint: Move,
    analyst: &mut dyn Analyst,
    effort: Effort,
    stop: &Stop,
) -> Result<Explanation, EngineError> {
    Comparison::new(game, [Move::Pass, hint], analyst, effort, stop)?.explain()
}
