//! Counting cards: the systems, the counts at which to depart from the chart, and how much to bet.

mod by_count;
mod indices;
mod ramp;
mod system;
#[cfg(test)]
mod tests;

pub use indices::{Departure, Indices};
pub use ramp::{Prospects, Ramp};
pub use system::System;
