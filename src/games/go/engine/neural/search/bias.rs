//! Subtree value bias: where search shows that the network misjudges a local tactic, the same tactic is
//! corrected in the rest of the tree.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::games::go::{Game, Move, Point};

/// The share of the observed error that is corrected.
const CORRECTION: f32 = 0.45;
/// An observation weighs its visits to this power.
const WEIGHT_EXPONENT: f32 = 0.85;

/// The last two moves, and the stones within two lines of the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tactic(u64);

impl Tactic {
    /// `before` is the move before the last. A pass is no tactic.
    pub fn of(game: &Game, before: Option<Move>) -> Option<Tactic> {
        let (colour, Move::Place(last)) = game.last_move()? else { return None };
        let mut hasher = DefaultHasher::new();
        (colour, last, before, game.ko()).hash(&mut hasher);
        for y in last.y.saturating_sub(2)..=last.y + 2 {
            for x in last.x.saturating_sub(2)..=last.x + 2 {
                hasher.write_u8(game.board().get(Point { x, y }).map_or(2, |stone| stone as u8));
            }
        }
        Some(Tactic(hasher.finish()))
    }
}

/// A weighted sum of the amounts by which search exceeded the network's utility.
#[derive(Clone, Copy, Debug, Default)]
pub struct Observation {
    error: f64,
    weight: f64,
}

impl Observation {
    pub fn new(error: f32, visits: f32) -> Observation {
        let weight = f64::from(visits.powf(WEIGHT_EXPONENT));
        Observation { error: f64::from(error) * weight, weight }
    }
}

/// The sum of the observations of each tactic in one tree.
#[derive(Default)]
pub struct Biases(HashMap<Tactic, Observation>);

impl Biases {
    /// Replaces one node's `old` observation.
    pub fn observe(&mut self, tactic: Tactic, old: Observation, new: Observation) {
        let sum = self.0.entry(tactic).or_default();
        sum.error += new.error - old.error;
        sum.weight += new.weight - old.weight;
    }

    /// What to add to the network's utility.
    pub fn correction(&self, tactic: Tactic) -> f32 {
        self.0.get(&tactic).map_or(0.0, |sum| CORRECTION * (sum.error / sum.weight.max(1.0)) as f32)
    }
}
