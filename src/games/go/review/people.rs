//! Asks a human-style network how people fare at a game's moments.

use std::thread;

use super::runs::rank_in;
use super::{Budget, Moment, Moments, Plan};
use crate::games::go::engine::neural::AmongPeople;
use crate::games::go::engine::{EngineError, Stop};
use crate::games::go::record::Record;

/// The share of a review's time that is kept for this.
const SHARE: f32 = 0.25;
/// The moments that are asked about side by side, each on a thread.
const AT_ONCE: usize = 4;

/// What is left of the plan's budget for finding the moments.
pub(super) fn budget_before(plan: Plan) -> Budget {
    match plan.budget {
        Budget::Time { limit, elapsed } if plan.people.is_some() => {
            Budget::Time { limit: limit.mul_f32(1.0 - SHARE), elapsed }
        }
        budget => budget,
    }
}

/// The costliest moments come first, in case the time runs out.
pub(super) fn ask(
    record: &Record,
    plan: Plan,
    stop: &Stop,
    moments: &mut Moments,
) -> Result<(), EngineError> {
    let Some(network) = plan.people else { return Ok(()) };
    let is_overdue = || matches!(plan.budget, Budget::Time { limit, elapsed } if elapsed() > limit);
    let mut costly = Vec::from_iter(moments.0.iter_mut().filter(|moment| !moment.is_good));
    let cost = |moment: &Moment| moment.explanation.loss.in_points();
    costly.sort_by(|one, other| cost(other).total_cmp(&cost(one)));
    for moments in costly.chunks_mut(AT_ONCE) {
        thread::scope(|scope| {
            for moment in moments {
                let (game, rank) = (record.game_at(moment.before), rank_in(record, moment.colour()));
                let moves = [moment.explanation.played, moment.explanation.better];
                scope.spawn(move || {
                    moment.people =
                        AmongPeople::of(network, &game, rank, moves, || !stop.is_set() && !is_overdue());
                });
            }
        });
    }
    if stop.is_set() { Err(EngineError::Stopped) } else { Ok(()) }
}
