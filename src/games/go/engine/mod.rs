//! Go engines: the roles that any of them fills, and the built-in one.

mod board;
mod built_in;
mod census;
mod dice;
mod endgame;
mod goal;
mod level;
mod openings;
mod pace;
mod playout;
mod prior;
mod roles;
mod search;
mod survey;
mod tactics;
#[cfg(test)]
mod tests;

pub use built_in::BuiltIn;
pub use level::{Level, Strength};
pub use pace::thinking_time;
pub use prior::{Accuracy, Trainer};
pub use roles::{Analyst, Candidate, Decision, Effort, EngineError, Player, Report, Stop};
