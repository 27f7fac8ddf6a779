//! Training data for a small network: games played out, with a larger network's label on each position.

mod npy;
mod opening;
mod opponent;
mod self_play;
mod shard;
#[cfg(test)]
mod tests;

pub use shard::Labeller;

/// Unlike `StdRng`, it promises the same numbers for a seed on every machine.
type Rng = rand::rngs::Xoshiro256PlusPlus;
