//! How likely a strong player would be to choose each move, before any reading.
//!
//! Each feature of a move adds a row of weights to a few dozen factors. The factors that come out positive
//! are weighed into a rating, and a softmax turns the ratings into probabilities.

mod features;
mod train;

use std::sync::LazyLock;

pub use train::{Accuracy, Trainer};

use super::board::{FastBoard, Vertex};
use super::tactics::Ladders;
use features::{FEATURES, FeatureExtractor};

const FACTORS: usize = 64;
/// A weight of 1, as stored.
const UNIT: f32 = 48.0;

/// Below 1, since professionals on a full board are surer of a move than a search should be.
const SHARPNESS: f32 = 0.7;

/// Written by `parlour train` from Debian's `goban-original-games`.
pub static PRIORS: LazyLock<Priors> = LazyLock::new(|| Priors::from_table(include_bytes!("weights.bin")));

/// A signed byte for each factor of each feature, then one for each factor's part in the rating.
pub type Table = [u8; (FEATURES + 1) * FACTORS];

/// The move predictor: a network with one hidden layer.
pub struct Priors {
    rows: Vec<[i16; FACTORS]>,
    rating: [i16; FACTORS],
}

impl Priors {
    fn from_table(table: &Table) -> Priors {
        let (rows, _) = table.as_chunks::<FACTORS>();
        let widen = |row: &[u8; FACTORS]| row.map(|weight| i16::from(weight.cast_signed()));
        Priors { rows: rows[..FEATURES].iter().map(widen).collect(), rating: widen(&rows[FEATURES]) }
    }

    /// Fills `moves` with every legal stone and its probability, the likeliest first.
    pub fn rank(&self, board: &FastBoard, ladders: &mut Ladders, moves: &mut Vec<(Vertex, f32)>) {
        let extractor = FeatureExtractor::new(board, ladders);
        let mut buffer = [0; _];
        let legal = board.vacant().iter().filter(|&&vertex| board.is_legal(vertex));
        moves.clear();
        moves.extend(legal.map(|&vertex| (vertex, self.rate(extractor.features(vertex, &mut buffer)))));
        moves.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
        let best = moves.first().map_or(0.0, |&(_, rating)| rating);
        moves.iter_mut().for_each(|(_, rating)| *rating = ((*rating - best) * SHARPNESS).exp());
        let total: f32 = moves.iter().map(|&(_, weight)| weight).sum();
        moves.iter_mut().for_each(|(_, weight)| *weight /= total);
    }

    fn rate(&self, features: &[u16]) -> f32 {
        // Nothing can overflow here. Saying so lets a build with overflow checks use vector instructions.
        let mut factors = [0_i16; FACTORS];
        for &feature in features {
            for (factor, &weight) in factors.iter_mut().zip(&self.rows[usize::from(feature)]) {
                *factor = factor.wrapping_add(weight);
            }
        }
        let parts = factors
            .iter()
            .zip(&self.rating)
            .map(|(&factor, &part)| i32::from(factor.max(0)) * i32::from(part));
        parts.fold(0, i32::wrapping_add) as f32 / (UNIT * UNIT)
    }
}

/// The prior of a pass, which grows as the other moves run out.
pub fn pass_prior(other_moves: usize) -> f32 {
    (1.0 + other_moves as f32).powi(-2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::testing::play;
    use crate::games::go::{Game, Komi, Rules, Size};

    fn first_choice(moves: &str) -> String {
        let mut game = Game::new(Size::FULL, Rules::Japanese, Komi::ZERO);
        play(&mut game, moves).unwrap();
        let (board, mut ranked) = (FastBoard::of(&game), Vec::new());
        PRIORS.rank(&board, &mut Ladders::new(&board), &mut ranked);
        assert!((ranked.iter().map(|&(_, prior)| prior).sum::<f32>() - 1.0).abs() < 1e-3);
        game.size().move_name(ranked[0].0.into())
    }

    #[test]
    fn the_table_opens_in_a_corner() {
        let first = first_choice("");
        assert!("CDQR".contains(&first[..1]) && ["3", "4", "16", "17"].contains(&&first[1..]), "{first}");
    }

    #[test]
    fn the_table_connects_against_a_peep() {
        assert_eq!(first_choice("D4 Q16 D6 Q4 D16 E5"), "D5");
    }
}
