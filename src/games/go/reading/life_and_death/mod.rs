//! Life and death: one search, which judges the moves of a problem and the groups of a finished game.

mod fight;
mod finished_game;
mod point_set;
mod region;
mod search;
mod solver;
mod surroundings;

pub use finished_game::read_enclosed_groups;
pub use solver::{Limits, Solver};
