//! Short lessons on the board, for someone who has never played.
//!
//! Their words are in the catalogue `go-lessons.ftl`, and this module gives only the messages' ids.

mod attempt;
mod course;
mod exercise;
mod progress;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Verdict};
pub use course::LESSONS;
use exercise::Exercise;
pub use progress::{Place, Solved};

/// One idea, with positions to try it in.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Part of each message's id.
    pub name: &'static str,
    exercises: [Exercise; Lesson::EXERCISES],
}

impl Lesson {
    pub const EXERCISES: usize = 3;

    /// The id of the message that names it.
    pub fn title(&self) -> String {
        self.message("title")
    }

    /// The idea, to be shown throughout.
    pub fn explanation(&self) -> String {
        self.message("idea")
    }

    fn message(&self, ending: &str) -> String {
        format!("lesson-{}-{ending}", self.name)
    }
}
