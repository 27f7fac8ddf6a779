//! The network's recent evaluations, for positions that are reached again.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use super::prediction::Prediction;
use crate::games::go::engine::neural::Evaluate;
use crate::games::go::{Game, Move};

/// About 55 MB when full of 19×19 openings.
const SLOTS: usize = 1 << 14;

type Slot = Mutex<Option<(u64, Arc<Prediction>)>>;

/// A table of fixed size, in which a new evaluation replaces the one in its slot.
pub struct Cache {
    slots: Box<[Slot]>,
    /// Decides the symmetry under which each position is seen.
    seed: u64,
}

impl Cache {
    pub fn new(seed: u64) -> Cache {
        Cache { slots: (0..SLOTS).map(|_| Slot::default()).collect(), seed }
    }

    /// Sees every position afresh, so that the next game differs from the last.
    pub fn reseed(&mut self) {
        self.seed = self.key_of(());
    }

    /// The prediction for `game`, from `evaluator` unless it is at hand.
    pub fn predict(&self, game: &Game, evaluator: &mut dyn Evaluate, advantage: f32) -> Arc<Prediction> {
        let key = self.key(game, advantage);
        let slot = || self.slots[key as usize % SLOTS].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, prediction)) = slot().as_ref().filter(|(held, _)| *held == key) {
            return prediction.clone();
        }
        let prediction =
            Arc::new(Prediction::of(game, evaluator, symmetry_of(key), advantage).with_ladders_read(game));
        *slot() = Some((key, prediction.clone()));
        prediction
    }

    /// The symmetry under which `game` is evaluated between equal players.
    pub fn symmetry(&self, game: &Game) -> u8 {
        symmetry_of(self.key(game, 0.0))
    }

    /// The key ignores the order of the moves, but includes which moves the ko rules forbid.
    fn key(&self, game: &Game, advantage: f32) -> u64 {
        let state = |point| match game.board().get(point) {
            Some(colour) => colour as u8,
            None => 2 + u8::from(game.check(Move::Place(point)).is_ok()),
        };
        let points: Vec<u8> = game.size().points().map(state).collect();
        let terms = (game.size(), game.rules(), game.komi(), game.handicap(), (advantage + 0.0).to_bits());
        self.key_of((points, terms, game.to_play(), game.passer(), game.captures()))
    }

    fn key_of(&self, value: impl Hash) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.seed, value).hash(&mut hasher);
        hasher.finish()
    }
}

fn symmetry_of(key: u64) -> u8 {
    (key >> 61) as u8
}
