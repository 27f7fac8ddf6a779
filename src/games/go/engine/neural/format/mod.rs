//! KataGo's network files, versions 8 to 17: words that describe each layer, followed by its weights.
//!
//! The file is read once, from start to end. Each layer is checked against the ones that it joins, and handed to
//! the caller's own types at once, so a large network is never held twice.

mod blocks;
mod encoder;
mod error;
mod heads;
mod layers;
mod model;
mod reader;
#[cfg(test)]
pub mod sample;
#[cfg(test)]
mod tests;

pub use blocks::{Attention, Block, Pooling};
pub use encoder::MetadataEncoder;
pub use error::NetworkError;
pub use heads::{PolicyHead, ValueHead};
pub use layers::{Activation, Convolution, Norm, Rms};
pub use model::{Model, Multipliers};
