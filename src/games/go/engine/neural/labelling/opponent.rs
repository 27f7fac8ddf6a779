//! Who chooses the moves of a game: players who follow the teacher's policy, well or badly.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Rng;
use crate::games::go::{Game, Move};

/// The lines from the last stone within which a move answers it.
const NEARBY: u8 = 2;

/// A way to draw a move from a policy.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    pub temperature: f32,
    /// The chance that any one stone is overlooked, unless it is near the last. So a weak player misses big points.
    pub distant_dropout: f64,
    /// The same near the last stone, where it loses fights.
    pub nearby_dropout: f64,
    /// The chance of any legal move at all.
    pub blunder: f64,
}

impl Sampling {
    /// The style of one side of a game, or of both.
    pub fn random(rng: &mut Rng) -> Sampling {
        match rng.random_range(0..100) {
            ..35 => Sampling::at(rng.random_range(0.4..1.1)),
            35..50 => {
                Sampling { blunder: rng.random_range(0.0..0.06), ..Sampling::at(rng.random_range(0.9..1.5)) }
            }
            _ => Sampling {
                temperature: rng.random_range(0.6..1.2),
                distant_dropout: rng.random_range(0.5..0.95),
                nearby_dropout: rng.random_range(0.05..0.5),
                blunder: 0.005,
            },
        }
    }

    pub fn at(temperature: f32) -> Sampling {
        Sampling { temperature, distant_dropout: 0.0, nearby_dropout: 0.0, blunder: 0.0 }
    }

    /// A legal move. `policy` is the teacher's, for `game`.
    pub fn draw(self, game: &Game, policy: &[f32], rng: &mut Rng) -> Move {
        let exponent = if rng.random_bool(self.blunder) { 0.0 } else { self.temperature.recip() };
        let plays = game.size().points().map(Move::Place).chain([Move::Pass]);
        let seen: Vec<_> = plays
            .zip(policy)
            .filter(|&(play, &prior)| prior >= 0.0 && !rng.random_bool(self.dropout(game, play)))
            .collect();
        seen.choose_weighted(rng, |(_, prior)| prior.powf(exponent)).map_or(Move::Pass, |&(play, _)| play)
    }

    fn dropout(self, game: &Game, play: Move) -> f64 {
        match (play, game.last_move()) {
            (Move::Pass, _) => 0.0,
            (Move::Place(point), Some((_, Move::Place(last))))
                if point.x.abs_diff(last.x).max(point.y.abs_diff(last.y)) > NEARBY =>
            {
                self.distant_dropout
            }
            _ => self.nearby_dropout,
        }
    }
}
