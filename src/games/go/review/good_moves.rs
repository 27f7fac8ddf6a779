//! The best moves of a game, where the one that the network thinks of first would have been a moment.

use super::examine::{Examiner, FIRST_LOOK};
use super::{Comparison, Mistake, Moment, Reason, Review};
use crate::games::go::Move;
use crate::games::go::engine::{Analyst, Effort, EngineError};

/// For each side.
const MOST: usize = 2;
const MOST_TRIED: usize = 6;
/// At a first look, a good move may seem to lose so many points.
const SLACK: f32 = 3.0;

/// The moves that the judge had not thought of and that lose little, those that seem to gain most first.
pub fn surprises(review: &Review) -> Vec<Mistake> {
    let mut surprises = Vec::from_iter(review.disagreements());
    surprises.retain(|one| one.played != Move::Pass && one.loss.in_points() <= SLACK);
    surprises.sort_by(|one, other| other.worst_first(one));
    surprises
}

/// Those of one side's `surprises` that a search has come to think the best.
pub(super) fn good_moves<'a>(
    examiner: &mut Examiner,
    review: &Review,
    surprises: impl Iterator<Item = &'a Mistake>,
    least_loss: f32,
) -> Result<Vec<Moment>, EngineError> {
    let is_now_best =
        |one: &&Mistake| review.around(one.after).is_some_and(|[before, after]| after.is_best_after(before));
    let mut found = Vec::new();
    for &Mistake { move_number, before, after, played, .. } in surprises.filter(is_now_best).take(MOST_TRIED)
    {
        let Some(visits) = examiner.analyst.deep_visits().filter(|_| found.len() < MOST) else { break };
        let (game, Examiner { analyst, stop, .. }) = (examiner.game_at(before), &mut *examiner);
        let obvious = analyst.report(&game, FIRST_LOOK, stop)?.candidates.first().map(|first| first.play);
        let is_other = |&play: &Move| play != played && play != Move::Pass && game.check(played).is_ok();
        let Some(obvious) = obvious.filter(is_other) else { continue };
        let mut comparison =
            Comparison::new(&game, [obvious, played], analyst, Effort::Visits(visits), stop)?;
        if comparison.loss().in_points() < least_loss {
            continue;
        }
        let explanation = comparison.explain()?;
        if explanation.reason != Reason::Other && !explanation.reason.blames_move_itself() {
            let (first, last) = (move_number, move_number);
            found.push(Moment {
                first,
                last,
                move_number,
                before,
                after,
                is_good: true,
                explanation,
                people: None,
            });
        }
    }
    Ok(found)
}
