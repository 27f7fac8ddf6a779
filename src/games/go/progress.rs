//! All that the player has achieved in Go.

use super::go_match::Ratings;
use super::lessons::Solved;
use super::library::Names;
use super::problems::Queue;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub lessons: Solved,
    pub ratings: Ratings,
    pub problems: Queue,
    /// Those that they have in the library's games.
    pub names: Names,
    /// They have asked for those games to be reviewed in the background.
    pub wants_reviews: bool,
}
