//! All that the player has achieved in Go.

use super::go_match::Ratings;
use super::lessons::Solved;
use super::problems::Queue;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub lessons: Solved,
    pub ratings: Ratings,
    pub problems: Queue,
}

impl Progress {
    /// Whether the player has yet to finish a lesson or a rated game.
    pub fn is_newcomer(&self) -> bool {
        self.ratings.games() == 0 && !self.lessons.has_finished(0)
    }
}
