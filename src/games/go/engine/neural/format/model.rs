//! A whole file: its header, its trunk and its heads.

use std::io::BufRead;

use super::super::tensors::{GLOBAL_FEATURES, SPATIAL_FEATURES};
use super::blocks::Block;
use super::encoder::MetadataEncoder;
use super::error::{NetworkError, VERSIONS};
use super::heads::{PolicyHead, ValueHead};
use super::layers::{Convolution, Norm};
use super::reader::{Reader, Result};

/// What the network's raw outputs are multiplied by, to give points and the like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Multipliers {
    pub score_mean: f32,
    pub score_deviation: f32,
    pub lead: f32,
    pub variance_time: f32,
    pub short_term_value_error: f32,
    pub short_term_score_error: f32,
}

/// The layers of a network, with its convolutions kept as `C` and its norms as `N`.
#[derive(Debug, PartialEq)]
pub struct Model<C = Convolution, N = Norm> {
    pub name: String,
    pub version: u32,
    pub multipliers: Multipliers,
    pub pass_alive_allows_suicide: bool,
    pub spatial: Convolution,
    pub global: Convolution,
    /// Only a human-style network has one.
    pub metadata: Option<MetadataEncoder<C, N>>,
    pub blocks: Vec<Block<C, N>>,
    pub last: N,
    pub policy: PolicyHead<C, N>,
    pub value: ValueHead<C, N>,
}

impl<C: From<Convolution>, N: From<Norm>> Model<C, N> {
    /// Reads a file with binary or text weights, packed with gzip or not.
    pub fn read(file: impl BufRead) -> Result<Model<C, N>> {
        let mut reader = Reader::new(file)?;
        let name = reader.header()?;
        let multipliers = reader.multipliers()?;
        let (mut is_human_style, mut pass_alive_allows_suicide) = (false, false);
        if reader.version >= 15 {
            is_human_style = reader.flag()?;
            pass_alive_allows_suicide = reader.flag()?;
            // This option changes territory scoring that counts the eyes in a seki, which none of our rules do.
            reader.flag()?;
            reader.reserved(5)?;
        }

        reader.begin_layer()?;
        let (count, channels) = (reader.size()?, reader.size()?);
        // Four more counts of channels, which each layer gives again for itself.
        for _ in 0..4 {
            reader.number::<i64>()?;
        }
        let mut ends_in_rms_norm = false;
        if reader.version >= 15 {
            ends_in_rms_norm = reader.flag()?;
            reader.reserved(5)?;
        }
        let model = Model {
            name,
            version: reader.version,
            multipliers,
            pass_alive_allows_suicide,
            spatial: reader.input_convolution(SPATIAL_FEATURES, channels)?,
            global: reader.matrix(GLOBAL_FEATURES, channels)?,
            metadata: is_human_style.then(|| reader.metadata_encoder(channels)).transpose()?,
            blocks: reader.blocks(count, channels)?,
            last: if ends_in_rms_norm { reader.rms_norm(channels) } else { reader.batch_norm(channels) }?
                .into(),
            policy: reader.policy_head(channels)?,
            value: reader.value_head(channels)?,
        };
        reader.finish()?;
        Ok(model)
    }
}

impl Reader<'_> {
    /// Checks the version and the inputs, and gives the name. The format has no signature, so a file counts as
    /// a network if it starts with a word and three numbers.
    fn header(&mut self) -> Result<String> {
        let mut start = || Ok((self.word()?.to_owned(), self.number()?, self.number()?, self.number()?));
        let (name, version, spatial, global): (String, u32, usize, usize) =
            start().map_err(|error| match error {
                NetworkError::Io(_) => error,
                _ => NetworkError::NotANetwork,
            })?;
        if !VERSIONS.contains(&version) {
            return Err(NetworkError::Version(version));
        }
        if (spatial, global) != (SPATIAL_FEATURES, GLOBAL_FEATURES) {
            return Err(NetworkError::Inputs(format!(
                "{spatial} features of each point and {global} of the game"
            )));
        }
        self.version = version;
        Ok(name)
    }

    fn multipliers(&mut self) -> Result<Multipliers> {
        // Before version 13 they are fixed. The first is for an output that only training uses.
        let mut all = [20.0, 20.0, 20.0, 20.0, 40.0, 0.25, 30.0];
        if self.version >= 13 {
            for multiplier in &mut all {
                *multiplier = self.positive()?;
            }
        }
        let [
            _,
            score_mean,
            score_deviation,
            lead,
            variance_time,
            short_term_value_error,
            short_term_score_error,
        ] = all;
        Ok(Multipliers {
            score_mean,
            score_deviation,
            lead,
            variance_time,
            short_term_value_error,
            short_term_score_error,
        })
    }
}
