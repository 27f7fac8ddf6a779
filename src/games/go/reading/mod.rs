//! What can be worked out from the stones alone: ladders, connections, life and death, seki and eye spaces.

pub mod connection;
mod dead;
mod eyes;
pub mod ladder;
mod life_and_death;
mod loose_stones;
pub mod regions;
pub mod seki;
mod settled;

pub use dead::DeadStones;
pub use life_and_death::{Limits, Solver, read_enclosed_groups};
pub use loose_stones::loose_stones;
pub use settled::{is_settled, is_well_under_way};
