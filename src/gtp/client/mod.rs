//! Parlour's end of the protocol as a controller: another program as a player and an analyst.

mod analyst;
mod connection;
mod engine;
mod instance;
mod player;
mod process;
mod process_group;
mod report;
mod sent_game;
mod spec;
mod sync;
mod time;

pub use connection::Timeouts;
pub use engine::Client;
pub use spec::{EngineSpec, find_gnugo};
