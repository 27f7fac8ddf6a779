//! Go engines: the roles that any of them fills, and the built-in one.

mod pace;
mod roles;

pub use pace::thinking_time;
pub use roles::{Analyst, Candidate, Decision, Effort, EngineError, Player, Report, Stop};
