//! The classic engine: Monte Carlo tree search with RAVE, move priors and playouts.

mod endgame;
mod engine;
mod level;
mod life_and_death;
mod ownership;
mod ownership_counts;
mod playout;
mod prior;
mod rng;
mod root_moves;
mod search;
mod tactics;
#[cfg(test)]
mod tests;
mod utility;

use super::board;

pub use engine::Classic;
pub use level::{Level, Strength};
pub use life_and_death::LARGEST_EYE_SPACE;
pub use prior::{Accuracy, Trainer};
