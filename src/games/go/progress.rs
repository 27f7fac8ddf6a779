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
