//! One thread's use of a network: on a graphics card for as long as that works, and else on the processor.

use std::sync::Arc;

use super::cpu::Scratch;
use super::gpu::{Gpu, Lane};
use super::network::Network;
use crate::games::go::engine::neural::tensors::{Inputs, Outputs};

const MOST_FEEDERS: usize = 4;

/// A network, and where it runs.
#[derive(Clone)]
pub enum Placed {
    Processor(Arc<Network>),
    Card(Arc<Gpu>),
}

impl From<Arc<Network>> for Placed {
    fn from(network: Arc<Network>) -> Placed {
        Placed::Processor(network)
    }
}

impl Placed {
    pub fn network(&self) -> &Arc<Network> {
        match self {
            Placed::Processor(network) => network,
            Placed::Card(gpu) => gpu.network(),
        }
    }

    /// Its card, unless that has failed.
    pub fn gpu(&self) -> Option<&Gpu> {
        match self {
            Placed::Card(gpu) if gpu.check().is_ok() => Some(gpu),
            _ => None,
        }
    }

    /// The threads that a search has use for, of so many cores. A card takes a few to keep it busy, and no more.
    pub fn threads(&self, cores: usize) -> usize {
        if self.gpu().is_some() { cores.min(MOST_FEEDERS) } else { cores }
    }
}

/// A network, with the memory that one thread runs it in.
pub struct Runner {
    placed: Placed,
    scratch: Scratch,
    lane: Option<Lane>,
}

impl Runner {
    pub fn new(placed: impl Into<Placed>) -> Runner {
        Runner { placed: placed.into(), scratch: Scratch::default(), lane: None }
    }

    pub fn network(&self) -> &Network {
        self.placed.network()
    }

    /// How many positions it is best given at once.
    pub fn batch(&self) -> usize {
        self.placed.gpu().map_or(1, |gpu| gpu.pace.batch)
    }

    /// Fills an output for each input. A batch in which the card fails is run again on the processor.
    pub fn run(&mut self, inputs: &[Inputs], mut outputs: &mut [Outputs]) {
        let batch = self.batch();
        let alike =
            inputs.chunk_by(|one, next| (one.shape, one.wants_trunk) == (next.shape, next.wants_trunk));
        for inputs in alike.flat_map(|inputs| inputs.chunks(batch)) {
            let Some(outputs) = outputs.split_off_mut(..inputs.len()) else { return };
            if let Placed::Card(gpu) = &self.placed {
                if gpu.run(&mut self.lane, inputs, outputs).is_ok() {
                    continue;
                }
                (self.placed, self.lane) = (gpu.network().clone().into(), None);
            }
            for (inputs, outputs) in inputs.iter().zip(outputs) {
                self.scratch.run(self.placed.network(), inputs, outputs);
            }
        }
    }
}
