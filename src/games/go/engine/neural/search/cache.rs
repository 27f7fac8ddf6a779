//! The network's recent evaluations, for positions that are reached again.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::prediction::Prediction;
use crate::games::go::engine::neural::{Evaluate, Query};
use crate::games::go::{Game, Move};

/// About 55 MB when full of 19×19 openings.
const SLOTS: usize = 1 << 14;

type Entry = Option<(u64, Arc<Prediction>)>;
type Slot = Mutex<Entry>;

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

    /// The prediction for each game and the advantage of its side to play. Those not at hand are one batch.
    pub fn predict_all(&self, games: &[(&Game, f32)], evaluator: &mut dyn Evaluate) -> Vec<Arc<Prediction>> {
        let (mut found, mut queries) = (Vec::new(), Vec::new());
        for &(game, advantage) in games {
            let key = self.key(game, advantage);
            let held = self.held(key);
            if held.is_none() {
                queries.push(Query { game, symmetry: symmetry_of(key), advantage });
            }
            found.push((game, key, held));
        }
        let mut evaluations =
            if queries.is_empty() { Vec::new() } else { evaluator.evaluate_all(&queries) }.into_iter();
        let fill = |(game, key, held): (&Game, u64, Option<Arc<Prediction>>)| {
            held.or_else(|| {
                let made =
                    Arc::new(Prediction::from_evaluation(game, evaluations.next()?).with_ladders_read(game));
                *self.slot(key) = Some((key, made.clone()));
                Some(made)
            })
        };
        found.into_iter().filter_map(fill).collect()
    }

    pub fn has(&self, game: &Game, advantage: f32) -> bool {
        self.held(self.key(game, advantage)).is_some()
    }

    fn slot(&self, key: u64) -> MutexGuard<'_, Entry> {
        self.slots[key as usize % SLOTS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn held(&self, key: u64) -> Option<Arc<Prediction>> {
        self.slot(key).as_ref().filter(|(held, _)| *held == key).map(|(_, prediction)| prediction.clone())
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
