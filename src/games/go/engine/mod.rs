//! Go engines: the roles that any of them fills. Each built-in engine has a folder of its own.

mod classic;
mod info;
mod roles;
mod thinking_time;

pub use classic::{Accuracy, Classic, Level, Strength, Trainer};
pub use info::{EngineId, EngineInfo, Margins, Reports};
pub use roles::{Analyst, Candidate, Decision, Effort, Engine, EngineError, Player, Report, Stop};
pub use thinking_time::thinking_time;
