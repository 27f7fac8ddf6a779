//! What learning any game needs. It knows none of them, and has no Bevy, files or wall clock.

mod rating;
mod repetition;

pub use rating::{Rated, Rating};
pub use repetition::{Repetition, Schedule};
