//! What learning any game needs. It knows none of them, and has no Bevy, files or wall clock.

mod repetition;

pub use repetition::{Repetition, Schedule};
