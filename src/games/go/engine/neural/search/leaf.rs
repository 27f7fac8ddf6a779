//! The value of a position at the edge of the tree: the network's estimate, or the count of a finished game.

use std::sync::Arc;

use super::cache::Cache;
use super::ownership::{SETTLED, before_passes, dead_stones, is_every_fate_settled};
use super::prediction::{Prediction, Value};
use crate::games::go::engine::neural::Evaluate;
use crate::games::go::{Colour, DeadStones, Ending, Game};

/// What every evaluation of one search has in common.
#[derive(Clone, Copy)]
pub struct Predictor<'a> {
    pub cache: &'a Cache,
    /// White's playout doubling advantage.
    pub advantage: f32,
}

impl Predictor<'_> {
    /// It costs at most one evaluation.
    pub fn predict(&self, game: &Game, evaluator: &mut dyn Evaluate) -> Arc<Prediction> {
        let Some(ending) = game.ending() else { return self.ask(game, evaluator) };
        let last = self.ask(&before_passes(game), evaluator);
        let lead = match ending {
            Ending::Passes => counted_lead(game, &last),
            Ending::LongCycle => Some(0.0),
        };
        Arc::new(match lead {
            Some(lead) => {
                let win_rate = if lead == 0.0 { 0.5 } else { f32::from(lead > 0.0) };
                last.ended(Value { win_rate, score: lead, lead }, 0.0)
            }
            None => last.ended(last.value, last.score_deviation),
        })
    }

    fn ask(&self, game: &Game, evaluator: &mut dyn Evaluate) -> Arc<Prediction> {
        let advantage = if game.to_play() == Colour::White { self.advantage } else { -self.advantage };
        self.cache.predict(game, evaluator, advantage)
    }
}

/// Black's lead by the count. There is none while a chain's fate is open, since play would be resumed.
fn counted_lead(game: &Game, prediction: &Prediction) -> Option<f32> {
    let mut dead = DeadStones::default();
    if game.rules().removes_dead_stones() {
        let ownership = prediction.ownership(game.size());
        if !is_every_fate_settled(game, &ownership) {
            return None;
        }
        dead = dead_stones(game, &ownership, SETTLED);
    }
    let tally = game.count(&dead).tally;
    Some((tally.black.total() - tally.white.total()).to_f64() as f32)
}
