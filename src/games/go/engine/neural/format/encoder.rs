//! The layers by which a human-style network hears whom to imitate.

use super::super::tensors::METADATA_FEATURES;
use super::layers::{Convolution, Norm};
use super::reader::{Reader, Result};

/// Turns a game's ranks, date and time limits into a bias on the trunk.
#[derive(Debug, PartialEq)]
pub struct MetadataEncoder<C, N> {
    /// Each matrix with its bias and activation.
    pub hidden: [(C, N); 2],
    pub to_bias: C,
}

impl Reader<'_> {
    pub fn metadata_encoder<C: From<Convolution>, N: From<Norm>>(
        &mut self,
        channels: usize,
    ) -> Result<MetadataEncoder<C, N>> {
        self.begin_layer()?;
        let mut inputs = self.size_of(METADATA_FEATURES)?;
        let mut layer = || -> Result<(C, N)> {
            let matrix = self.matrix(inputs, None)?;
            inputs = matrix.outputs;
            Ok((matrix.into(), self.activated_bias(inputs)?.into()))
        };
        Ok(MetadataEncoder { hidden: [layer()?, layer()?], to_bias: self.matrix(inputs, channels)?.into() })
    }
}
