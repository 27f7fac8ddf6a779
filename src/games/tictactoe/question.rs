//! A move to be thought about, away from the series.

use rand::Rng;

use super::level::Level;
use super::position::Position;
use super::spot::Spot;
use super::{classic, ultimate};

/// What a level would play in a position. An answer holds for as long as the series asks an equal question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub(super) position: Position,
    pub(super) level: Level,
}

impl Question {
    /// In Ultimate, this can take longer than a frame.
    pub fn answer(&self, rng: &mut impl Rng) -> Option<Spot> {
        match self.position {
            Position::Classic(board) => classic::choose(board, self.level, rng).map(Spot::on_classic_board),
            Position::Ultimate(board) => ultimate::choose(board, self.level, rng),
        }
    }
}
