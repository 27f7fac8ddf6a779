//! The course from basic strategy to betting: its flash cards, its drills, and the player's progress.

mod countdown;
mod drill;
mod flash_cards;
mod progress;
#[cfg(test)]
mod tests;

pub use countdown::{Countdown, Stage};
pub use drill::Drill;
pub use flash_cards::{Answer, Course, FlashCard, Prompt, SHOE_CARDS, Topic};
pub use progress::{Progress, TopicProgress};
