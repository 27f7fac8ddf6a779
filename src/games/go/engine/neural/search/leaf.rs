//! The value of a position at the edge of the tree: the network's estimate, or the count of a finished game.

use std::sync::Arc;

use super::cache::Cache;
use super::ownership::{SETTLED, before_passes, dead_stones, is_every_fate_settled};
use super::prediction::{Prediction, Value};
use crate::games::go::engine::neural::Evaluate;
use crate::games::go::{DeadStones, Ending, Game};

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
        self.predict_all(&[game], evaluator).remove(0)
    }

    /// Whether predicting it is likely to cost none.
    pub fn has(&self, game: &Game) -> bool {
        game.ending().is_some() || self.cache.has(game, -game.to_play().lead(self.advantage))
    }

    /// A prediction for each game, in one batch.
    pub fn predict_all(&self, games: &[&Game], evaluator: &mut dyn Evaluate) -> Vec<Arc<Prediction>> {
        let earlier: Vec<_> = games.iter().map(|game| game.ending().map(|_| before_passes(game))).collect();
        let asked = games.iter().zip(&earlier).map(|(&game, earlier)| earlier.as_ref().unwrap_or(game));
        let asked: Vec<_> = asked.map(|game| (game, -game.to_play().lead(self.advantage))).collect();
        games
            .iter()
            .zip(self.cache.predict_all(&asked, evaluator))
            .map(|(game, last)| settled(game, last))
            .collect()
    }
}

/// What `last` comes to if the game has ended. It is then for the position before the passes.
fn settled(game: &Game, last: Arc<Prediction>) -> Arc<Prediction> {
    let lead = match game.ending() {
        None => return last,
        Some(Ending::Passes) => counted_lead(game, &last),
        Some(Ending::LongCycle) => Some(0.0),
    };
    Arc::new(match lead {
        Some(lead) => {
            let win_rate = if lead == 0.0 { 0.5 } else { f32::from(lead > 0.0) };
            last.ended(Value { win_rate, score: lead, lead }, 0.0)
        }
        None => last.ended(last.value, last.score_deviation),
    })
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
