//! Go engines: how one is chosen, the roles that any of them fills, and Parlour's own in `neural`.

mod board;
mod choice;
mod info;
pub mod neural;
mod roles;
mod search_options;
mod thinking_time;

pub use choice::{EngineChoice, NetworkChoice, Program};
pub use info::{EngineInfo, EngineName, Reports};
pub use roles::{
    Analyst, Candidate, Decision, Effort, Engine, EngineError, Player, Report, SearchDetails, Stop,
};
pub use search_options::{MoveList, Restrictions, SearchOptions};
pub use thinking_time::{thinking_time, time_to_start_evaluations};
