//! Runs a network: from a batch of positions' features to the last layers' values.
//!
//! `walk` alone knows which layer takes which values. `cpu` works each step out as it comes, and `gpu` records the
//! steps once and then runs them on whole batches. Both use the weights as `cpu` packs them.

mod cpu;
mod gpu;
mod network;
mod runner;
#[cfg(test)]
mod tests;
mod walk;

pub use gpu::{Adapter, Extensions, Gpu, GpuError, OnFailure, Pace};
pub use network::Network;
pub use runner::{Placed, Runner};
