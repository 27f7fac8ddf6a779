//! Go engines: the roles that any of them fills, and a fast board. Each built-in engine has a folder of its own.

mod board;
mod classic;
mod info;
pub mod neural;
mod roles;
mod search_options;
mod thinking_time;

pub use classic::{Accuracy, Classic, Level, Strength, Trainer};
pub use info::{EngineId, EngineInfo, Margins, Reports, fits_network};
pub use roles::{
    Analyst, Candidate, Decision, Effort, Engine, EngineError, Player, Report, SearchDetails, Stop,
};
pub use search_options::{MoveList, Restrictions, SearchOptions};
pub use thinking_time::{thinking_time, time_to_start_evaluations};
