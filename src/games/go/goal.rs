//! What a game is played for.

use super::{Colour, Game, Move};

/// How a game is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Ordinary Go.
    #[default]
    Territory,
    /// Capture Go, which has no passing, count or komi.
    FirstCapture,
}

impl Game {
    /// In Capture Go, the side that has captured, or whose opponent has no legal move left.
    pub fn capture_go_winner(&self) -> Option<Colour> {
        if self.goal() != Goal::FirstCapture {
            return None;
        }
        let can_move = || self.size().points().any(|point| self.check(Move::Place(point)).is_ok());
        let capturer = Colour::BOTH.into_iter().find(|&colour| self.captures()[colour] > 0);
        capturer.or_else(|| (!can_move()).then_some(!self.to_play()))
    }
}
