//! What a newcomer needs to be told during a game.

use super::rating::STRONGEST_BEGINNER;
use super::{Match, RatedBoard, Ratings};
use crate::games::go::reading::{is_settled, is_well_under_way};
use crate::games::go::{Move, Rank};

impl Match {
    /// Whether the player has no rating yet, or one of 20 kyu or weaker. An unrated board goes by 9×9.
    pub fn is_beginner(&self, ratings: &Ratings) -> bool {
        let board = RatedBoard::of(self.size()).unwrap_or(RatedBoard::Nine);
        ratings.on(board).is_none_or(|rating| Rank::nearest(rating) <= STRONGEST_BEGINNER)
    }

    /// Whether it is a person's turn in the game itself, and nothing is left to play for.
    ///
    /// Once the opening is over, the computer's pass is taken to mean so.
    pub fn is_time_to_pass(&self) -> bool {
        let game = self.game();
        let computer_passed = self.computer.is_some_and(|computer| game.passer() == Some(computer.colour));
        self.is_live()
            && self.check(Move::Pass).is_ok()
            && !self.is_computers_turn()
            && (computer_passed && is_well_under_way(game) || is_settled(game))
    }
}
