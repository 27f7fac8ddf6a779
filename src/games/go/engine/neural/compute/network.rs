//! A network that is ready to run.

use std::fmt;
use std::io::BufRead;

use super::cpu::{InputLayer, PackedConvolution, PackedNorm, Scratch};
use crate::games::go::engine::neural::format::{Model, Multipliers, NetworkError};
use crate::games::go::engine::neural::tensors::{Inputs, Outputs, Shape};

/// A KataGo network, with its weights packed. Threads share one, and each has its own `Runner`.
pub struct Network {
    pub(super) model: Model<PackedConvolution, PackedNorm>,
    pub(super) input: InputLayer,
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

    /// Whether it predicts the moves of people of a given rank, and not the best ones.
    pub fn is_human_style(&self) -> bool {
        self.model.metadata.is_some()
    }

    /// The work of its matrix products on 19×19. Finding it takes one evaluation.
    pub fn multiply_adds(&self) -> u64 {
        let inputs =
            Inputs { shape: Shape::FULL, spatial: vec![0; Shape::FULL.points()], ..Inputs::default() };
        Scratch::default().run(self, &inputs, &mut Outputs::default())
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Network").field("name", &self.name()).finish_non_exhaustive()
    }
}
