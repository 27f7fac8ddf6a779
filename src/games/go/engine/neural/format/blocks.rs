//! The residual blocks of a trunk.

use super::error::NetworkError;
use super::layers::{Convolution, Norm};
use super::reader::{Reader, Result};

/// Of all depths together.
const MOST_BLOCKS: usize = 2048;
const DEEPEST_NESTING: usize = 4;

/// Layers whose result is added to their input. Fields are in the order in which they apply.
#[derive(Debug, PartialEq)]
pub enum Block<C, N> {
    /// Two convolutions, with global pooling between them or not.
    Plain {
        norm: N,
        first: C,
        pooling: Option<Pooling<C, N>>,
        middle: N,
        second: C,
    },
    /// Blocks of fewer channels, between a convolution down to those and one back up.
    Bottleneck {
        norm: N,
        down: C,
        blocks: Vec<Block<C, N>>,
        last: N,
        up: C,
    },
    Attention(Attention<C, N>),
    /// SwiGLU: the SiLU of `hidden`, times `gate`.
    FeedForward {
        norm: N,
        hidden: C,
        gate: C,
        output: C,
    },
}

/// A convolution beside another, whose mean and maximum over the board make a bias for that other's result.
#[derive(Debug, PartialEq)]
pub struct Pooling<C, N> {
    pub convolution: C,
    pub norm: N,
    pub to_bias: C,
}

/// Attention of each point to all points. Neighbouring heads may share their keys and values.
#[derive(Debug, PartialEq)]
pub struct Attention<C, N> {
    pub heads: usize,
    pub key_heads: usize,
    pub key_size: usize,
    pub value_size: usize,
    pub norm: N,
    pub query: C,
    pub key: C,
    pub value: C,
    pub output: C,
    /// Rotary position embedding, if not empty: for each pair of the keys' channels, the angle by which it
    /// turns from one column to the next, and from one row to the next.
    pub frequencies: Vec<[f32; 2]>,
}

impl<C, N> Attention<C, N> {
    /// The work of matching so many points with each other, without that of the four matrices.
    pub fn multiply_adds(&self, points: usize) -> u64 {
        (points as u64).pow(2) * (self.heads * (self.key_size + self.value_size)) as u64
    }
}

impl Reader<'_> {
    pub fn blocks<C: From<Convolution>, N: From<Norm>>(
        &mut self,
        count: usize,
        channels: usize,
    ) -> Result<Vec<Block<C, N>>> {
        self.nested_blocks(count, channels, 0, &mut 0)
    }

    fn nested_blocks<C: From<Convolution>, N: From<Norm>>(
        &mut self,
        count: usize,
        channels: usize,
        depth: usize,
        total: &mut usize,
    ) -> Result<Vec<Block<C, N>>> {
        *total += count;
        if *total > MOST_BLOCKS {
            return Err(NetworkError::Size(format!("more than {MOST_BLOCKS} blocks")));
        }
        if depth > DEEPEST_NESTING {
            return Err(NetworkError::Size(format!("blocks nested more than {DEEPEST_NESTING} deep")));
        }
        let block = |_| {
            let kind = self.word()?.to_owned();
            self.begin_layer()?;
            match kind.as_str() {
                "ordinary_block" => self.plain_block(channels, false),
                "gpool_block" => self.plain_block(channels, true),
                "nested_bottleneck_block" => {
                    let count = self.size()?;
                    let norm = self.batch_norm(channels)?.into();
                    let down = self.convolution(channels, None)?;
                    let blocks = self.nested_blocks(count, down.outputs, depth + 1, total)?;
                    let last = self.batch_norm(down.outputs)?.into();
                    let up = self.convolution(down.outputs, channels)?.into();
                    Ok(Block::Bottleneck { norm, down: down.into(), blocks, last, up })
                }
                "transformer_attention_block" => self.attention(channels).map(Block::Attention),
                "transformer_ffn_block" => self.feed_forward(channels),
                _ => Err(NetworkError::Unsupported(format!("a block of the kind “{kind}”"))),
            }
        };
        (0..count).map(block).collect()
    }

    fn plain_block<C: From<Convolution>, N: From<Norm>>(
        &mut self,
        channels: usize,
        has_pooling: bool,
    ) -> Result<Block<C, N>> {
        let norm = self.batch_norm(channels)?.into();
        let first = self.convolution(channels, None)?;
        let pooling = if has_pooling { Some(self.pooling(channels, first.outputs)?.0) } else { None };
        let middle = self.batch_norm(first.outputs)?.into();
        let second = self.convolution(first.outputs, channels)?.into();
        Ok(Block::Plain { norm, first: first.into(), pooling, middle, second })
    }

    /// Also gives the number of pooled values, which is three for each channel.
    pub fn pooling<C: From<Convolution>, N: From<Norm>>(
        &mut self,
        inputs: usize,
        outputs: usize,
    ) -> Result<(Pooling<C, N>, usize)> {
        let convolution = self.convolution(inputs, None)?;
        let norm = self.batch_norm(convolution.outputs)?.into();
        let pooled = 3 * convolution.outputs;
        let to_bias = self.matrix(pooled, outputs)?.into();
        Ok((Pooling { convolution: convolution.into(), norm, to_bias }, pooled))
    }

    fn attention<C: From<Convolution>, N: From<Norm>>(&mut self, channels: usize) -> Result<Attention<C, N>> {
        let (heads, key_heads, key_size, value_size) =
            (self.size()?, self.size()?, self.size()?, self.size()?);
        let (is_rotary, is_learned) = (self.flag()?, self.flag()?);
        if !heads.is_multiple_of(key_heads) || (is_rotary && !key_size.is_multiple_of(2)) {
            return Err(self.damaged("heads that cannot be divided evenly"));
        }
        let norm = self.transformer_norm(channels)?.into();
        let query = self.matrix(channels, heads * key_size)?.into();
        let key = self.matrix(channels, key_heads * key_size)?.into();
        let value = self.matrix(channels, key_heads * value_size)?.into();
        let output = self.matrix(heads * value_size, channels)?.into();
        let frequencies =
            if is_rotary { self.frequencies(is_learned, key_heads, key_size)? } else { Vec::new() };
        Ok(Attention { heads, key_heads, key_size, value_size, norm, query, key, value, output, frequencies })
    }

    fn frequencies(&mut self, is_learned: bool, key_heads: usize, key_size: usize) -> Result<Vec<[f32; 2]>> {
        self.begin_layer()?;
        let pairs = key_size / 2;
        if is_learned {
            for size in [key_heads, pairs, 2] {
                self.size_of(size)?;
            }
            return Ok(self.weights(key_heads * key_size)?.as_chunks().0.to_vec());
        }
        // The first half of a head's pairs turn with the row, and the rest with the column, ever more slowly.
        let base = self.positive()?;
        let frequency = |step: usize| base.powf(-2.0 * step as f32 / pairs as f32);
        let head = (0..pairs).map(|pair| match pair.checked_sub(pairs / 2) {
            None => [0.0, frequency(pair)],
            Some(step) => [frequency(step), 0.0],
        });
        Ok(head.collect::<Vec<_>>().repeat(key_heads))
    }

    fn feed_forward<C: From<Convolution>, N: From<Norm>>(&mut self, channels: usize) -> Result<Block<C, N>> {
        self.size_of(channels)?;
        let width = self.size()?;
        if !self.flag()? {
            return Err(NetworkError::Unsupported("a feed-forward block without SwiGLU".into()));
        }
        Ok(Block::FeedForward {
            norm: self.transformer_norm(channels)?.into(),
            hidden: self.matrix(channels, width)?.into(),
            gate: self.matrix(channels, width)?.into(),
            output: self.matrix(width, channels)?.into(),
        })
    }
}
