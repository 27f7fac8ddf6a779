//! Counting cards: the systems, the counts at which to depart from the chart, and how much to bet.

mod by_count;
mod indices;
mod prospects;
mod ramp;
mod system;
#[cfg(test)]
mod tests;

pub use indices::{Departure, Indices};
pub use prospects::Prospects;
pub use ramp::{BadRamp, PlayersRamp, Ramp, Step};
pub use system::{BySystem, System};
