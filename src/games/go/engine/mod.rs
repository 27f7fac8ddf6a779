//! Go engines: the roles that any of them fills. Each built-in engine has a folder of its own.

mod classic;
mod roles;
mod thinking_time;

pub use classic::{Accuracy, BuiltIn, Level, Strength, Trainer};
pub use roles::{Analyst, Candidate, Decision, Effort, EngineError, Player, Report, Stop};
pub use thinking_time::thinking_time;
