//! An evaluation in the compact form that the tree and the cache share.

use super::ladder_mistakes::ladder_mistakes;
use crate::games::go::engine::neural::{Evaluate, Evaluation};
use crate::games::go::{Game, Grid, Move, Size};

/// Black's prospects.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    /// A draw, or no result, counts as half a win.
    pub win_rate: f32,
    pub score: f32,
    pub lead: f32,
}

/// What is known of a position before any search below it.
#[derive(Debug)]
pub struct Prediction {
    /// The legal moves with their priors, the likeliest first. A game that has ended has none.
    pub moves: Box<[(Move, f32)]>,
    pub value: Value,
    pub score_deviation: f32,
    /// Black's, in 127ths.
    ownership: Box<[i8]>,
}

impl Prediction {
    /// Asks the network. `advantage` is that of the side to play.
    pub fn of(game: &Game, evaluator: &mut dyn Evaluate, symmetry: u8, advantage: f32) -> Prediction {
        let mut evaluation = Evaluation::default();
        evaluator.evaluate(game, symmetry, advantage, &mut evaluation);
        Prediction::from_evaluation(game, evaluation)
    }

    pub fn from_evaluation(game: &Game, evaluation: Evaluation) -> Prediction {
        let Evaluation { policy, win, no_result, score_mean, score_deviation, lead, ownership, .. } =
            evaluation;
        let plays = game.size().points().map(Move::Place).chain([Move::Pass]);
        let mut moves: Box<[_]> = plays.zip(policy).filter(|&(_, prior)| prior >= 0.0).collect();
        moves.sort_by(|one, other| other.1.total_cmp(&one.1));
        Prediction {
            moves,
            value: Value { win_rate: win + no_result / 2.0, score: score_mean, lead },
            score_deviation,
            ownership: ownership.into_iter().map(|share| (127.0 * share).round() as i8).collect(),
        }
    }

    /// The same, with less of a prior for running in a ladder that works or chasing in one that does not.
    pub fn with_ladders_read(mut self, game: &Game) -> Prediction {
        let mistakes = ladder_mistakes(game);
        if !mistakes.is_empty() {
            for (play, prior) in &mut self.moves {
                *prior *= mistakes.get(play).map_or(1.0, |mistake| mistake.prior_share());
            }
            let total = self.moves.iter().map(|&(_, prior)| prior).sum::<f32>().max(f32::MIN_POSITIVE);
            self.moves.iter_mut().for_each(|(_, prior)| *prior /= total);
            self.moves.sort_by(|one, other| other.1.total_cmp(&one.1));
        }
        self
    }

    /// The same ownership in a game that has ended, and is worth `value`.
    pub fn ended(&self, value: Value, score_deviation: f32) -> Prediction {
        Prediction { moves: Box::default(), value, score_deviation, ownership: self.ownership.clone() }
    }

    /// Adds `weight` times the ownership of each point to `sums`.
    pub fn add_ownership(&self, weight: f32, sums: &mut [f32]) {
        for (sum, &share) in sums.iter_mut().zip(&self.ownership) {
            *sum += weight / 127.0 * f32::from(share);
        }
    }

    pub fn ownership(&self, size: Size) -> Grid<f32> {
        ownership_grid(size, |sums| self.add_ownership(1.0, sums))
    }

    /// The heap memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Prediction>() + size_of_val(&*self.moves) + self.ownership.len()
    }
}

/// The grid of the sums that `add` makes, in the order of `Size::points`.
pub fn ownership_grid(size: Size, add: impl FnOnce(&mut [f32])) -> Grid<f32> {
    let mut sums = vec![0.0; size.area()];
    add(&mut sums);
    let mut sums = sums.into_iter();
    Grid::from_fn(size, |_| sums.next().unwrap_or_default().clamp(-1.0, 1.0))
}
