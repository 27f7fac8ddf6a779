//! Runs a network on one position, on one thread.
//!
//! `forward` walks the layers. Nearly all the time goes to convolutions, which `winograd` turns into matrix
//! products, and `product` works those out in 16-bit integers. All else is in `f32`. Each kernel is written once,
//! over vectors of 16 channels, and compiled for each instruction set; `Scratch` holds the one that is used.

mod activation;
mod attention;
mod convolution;
mod forward;
mod input;
mod instructions;
mod norm;
mod planes;
mod pooling;
mod product;
#[cfg(test)]
mod tests;
mod winograd;

use std::fmt;
use std::io::BufRead;

pub use forward::Scratch;

use super::format::{Model, Multipliers, NetworkError};
use super::tensors::{Inputs, Outputs};
use convolution::PackedConvolution;
use input::InputLayer;
use norm::PackedNorm;

/// A KataGo network, with its weights packed for running. Threads share one, and each has its own `Scratch`.
pub struct Network {
    model: Model<PackedConvolution, PackedNorm>,
    input: InputLayer,
}

impl Network {
    /// Reads a `.bin` or `.txt` file, packed with gzip or not.
    pub fn read(file: impl BufRead) -> Result<Network, NetworkError> {
        let model = Model::read(file)?;
        Ok(Network { input: InputLayer::new(&model.spatial, &model.global), model })
    }

    /// The name that the file gives itself: one word of printable ASCII.
    pub fn name(&self) -> &str {
        &self.model.name
    }

    pub fn version(&self) -> u32 {
        self.model.version
    }

    pub fn trunk_channels(&self) -> usize {
        self.model.spatial.outputs
    }

    pub fn multipliers(&self) -> Multipliers {
        self.model.multipliers
    }

    /// Whether the input features must find pass-alive areas as if suicide were legal, whatever the rules.
    pub fn pass_alive_allows_suicide(&self) -> bool {
        self.model.pass_alive_allows_suicide
    }

    /// The work of its matrix products on 19×19. Finding it takes one evaluation.
    pub fn multiply_adds(&self) -> u64 {
        let inputs = Inputs { width: 19, height: 19, spatial: vec![[0.0; _]; 361], ..Inputs::default() };
        let mut scratch = Scratch::default();
        self.run(&inputs, &mut scratch, &mut Outputs::default());
        scratch.multiply_adds
    }

    /// Fills `outputs` with finite numbers. Once `scratch` and `outputs` have served this network on a board as
    /// large, nothing is allocated.
    pub fn run(&self, inputs: &Inputs, scratch: &mut Scratch, outputs: &mut Outputs) {
        scratch.run(&self.input, &self.model, inputs, outputs);
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Network").field("name", &self.name()).finish_non_exhaustive()
    }
}
