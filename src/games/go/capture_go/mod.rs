//! The computer's play in Capture Go, a goal that the neural engine does not know.

mod chase;
mod level;
mod player;
mod position;
mod search;
#[cfg(test)]
mod tests;

pub use level::{Level, choose};
pub use player::CapturePlayer;
