//! The forward pass: which layer takes which values, from the features to the heads.

use std::mem;

use fearless_simd::{Level, dispatch};

use super::super::format::{Attention, Block, Model, PolicyHead, Pooling, ValueHead};
use super::super::tensors::{Inputs, Outputs};
use super::activation::swiglu;
use super::attention::Heads;
use super::convolution::{PackedConvolution, Workspace};
use super::input::InputLayer;
use super::norm::PackedNorm;
use super::planes::{Planes, Write};
use super::pooling::{Third, add_bias, pool};

type C = PackedConvolution;
type N = PackedNorm;

/// The memory that one thread runs networks in. It is kept from one position to the next.
pub struct Scratch {
    /// The instruction set.
    level: Level,
    /// Planes that are not in use. They come back in the reverse of the order in which they were taken, so each
    /// gets the same work in every pass.
    pub(super) spare: Vec<Planes>,
    /// What the heads read in the last run.
    last: Planes,
    workspace: Workspace,
    heads: Heads,
    /// Those of the last run's matrix products.
    pub(super) multiply_adds: u64,
}

impl Default for Scratch {
    fn default() -> Scratch {
        Scratch::with_level(Level::new())
    }
}

/// Weights that are each finite may still overflow together, and a search cannot rank what is not a number.
fn finite(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}

fn copy_first_channel(planes: &Planes, output: &mut Vec<f32>) {
    output.extend(planes.vectors.iter().step_by(planes.stride()).map(|vector| finite(vector[0])));
}

impl Scratch {
    pub(super) fn with_level(level: Level) -> Scratch {
        Scratch {
            level,
            spare: Vec::new(),
            last: Planes::default(),
            workspace: Workspace::default(),
            heads: Heads::default(),
            multiply_adds: 0,
        }
    }

    pub(super) fn run(
        &mut self,
        input: &InputLayer,
        model: &Model<C, N>,
        inputs: &Inputs,
        outputs: &mut Outputs,
    ) {
        self.multiply_adds = 0;
        let mut trunk = self.take();
        dispatch!(self.level, simd => input.apply(simd, inputs, &mut trunk));
        for block in &model.blocks {
            self.block(block, &mut trunk);
        }
        let mut last = mem::take(&mut self.last);
        dispatch!(self.level, simd => model.last.apply(simd, &trunk, &mut last));
        self.policy(&model.policy, &last, outputs);
        self.value(&model.value, &last, outputs);
        self.spare.push(trunk);
        self.last = last;
    }

    /// The trunk's output in the last run: the channels of each point in turn.
    pub fn trunk(&self) -> impl Iterator<Item = f32> {
        let Planes { shape, channels, .. } = self.last;
        (0..shape.points()).flat_map(move |point| &self.last.point(point).as_flattened()[..channels]).copied()
    }

    fn take(&mut self) -> Planes {
        self.spare.pop().unwrap_or_default()
    }

    fn normalise(&mut self, norm: &N, input: &Planes) -> Planes {
        let mut output = self.take();
        dispatch!(self.level, simd => norm.apply(simd, input, &mut output));
        output
    }

    fn convolve_into(&mut self, convolution: &C, input: &Planes, write: Write, output: &mut Planes) {
        output.reshape(input.shape, convolution.outputs);
        self.multiply_adds += convolution.multiply_adds(input.shape);
        dispatch!(self.level, simd => convolution.apply(simd, &mut self.workspace, input, write, output));
    }

    fn convolve(&mut self, convolution: &C, input: &Planes) -> Planes {
        let mut output = self.take();
        self.convolve_into(convolution, input, Write::Replace, &mut output);
        output
    }

    fn norm_then_convolve(
        &mut self,
        norm: &N,
        convolution: &C,
        input: &Planes,
        write: Write,
        output: &mut Planes,
    ) {
        let normalised = self.normalise(norm, input);
        self.convolve_into(convolution, &normalised, write, output);
        self.spare.push(normalised);
    }

    fn convolve_then_norm(&mut self, convolution: &C, norm: &N, input: &Planes) -> Planes {
        let mut output = self.take();
        let convolved = self.convolve(convolution, input);
        dispatch!(self.level, simd => norm.apply(simd, &convolved, &mut output));
        self.spare.push(convolved);
        output
    }

    /// Adds the pooled bias to `biased`, and gives the pooled values.
    fn pool_into(&mut self, pooling: &Pooling<C, N>, input: &Planes, biased: &mut Planes) -> Planes {
        let mut pooled = self.take();
        let planes = self.convolve_then_norm(&pooling.convolution, &pooling.norm, input);
        dispatch!(self.level, simd => pool(simd, &planes, Third::Maximum, &mut pooled));
        let bias = self.convolve(&pooling.to_bias, &pooled);
        dispatch!(self.level, simd => add_bias(simd, &bias, biased));
        self.spare.extend([bias, planes]);
        pooled
    }

    fn block(&mut self, block: &Block<C, N>, trunk: &mut Planes) {
        match block {
            Block::Plain { norm, first, pooling, middle, second } => {
                let mut inner = self.take();
                let input = self.normalise(norm, trunk);
                self.convolve_into(first, &input, Write::Replace, &mut inner);
                if let Some(pooling) = pooling {
                    let pooled = self.pool_into(pooling, &input, &mut inner);
                    self.spare.push(pooled);
                }
                self.spare.push(input);
                self.norm_then_convolve(middle, second, &inner, Write::Add, trunk);
                self.spare.push(inner);
            }
            Block::Bottleneck { norm, down, blocks, last, up } => {
                let mut inner = self.take();
                self.norm_then_convolve(norm, down, trunk, Write::Replace, &mut inner);
                for block in blocks {
                    self.block(block, &mut inner);
                }
                self.norm_then_convolve(last, up, &inner, Write::Add, trunk);
                self.spare.push(inner);
            }
            Block::Attention(block) => self.attention(block, trunk),
            Block::FeedForward { norm, hidden, gate, output } => {
                let input = self.normalise(norm, trunk);
                let (mut hidden, gates) = (self.convolve(hidden, &input), self.convolve(gate, &input));
                dispatch!(self.level, simd => swiglu(simd, &mut hidden.vectors, &gates.vectors));
                self.convolve_into(output, &hidden, Write::Add, trunk);
                self.spare.extend([gates, hidden, input]);
            }
        }
    }

    fn attention(&mut self, block: &Attention<C, N>, trunk: &mut Planes) {
        let mut planes = self.normalise(&block.norm, trunk);
        let [mut queries, mut keys, values] =
            [&block.query, &block.key, &block.value].map(|matrix| self.convolve(matrix, &planes));
        dispatch!(self.level, simd => {
            self.heads.rotate(block, &mut queries, &mut keys);
            self.heads.attend(simd, block, [&queries, &keys, &values], &mut planes);
        });
        let channels = block.heads * (block.key_size + block.value_size);
        self.multiply_adds += (trunk.shape.points().pow(2) * channels) as u64;
        self.convolve_into(&block.output, &planes, Write::Add, trunk);
        self.spare.extend([values, keys, queries, planes]);
    }

    fn policy(&mut self, head: &PolicyHead<C, N>, trunk: &Planes, outputs: &mut Outputs) {
        let mut logits = self.take();
        let mut inner = self.convolve(&head.first, trunk);
        let pooled = self.pool_into(&head.pooling, trunk, &mut inner);
        self.norm_then_convolve(&head.norm, &head.points, &inner, Write::Replace, &mut logits);
        outputs.policy.clear();
        copy_first_channel(&logits, &mut outputs.policy);
        let pass = self.convolve(&head.pass, &pooled);
        if let Some((bias, output)) = &head.pass_output {
            self.norm_then_convolve(bias, output, &pass, Write::Replace, &mut logits);
            copy_first_channel(&logits, &mut outputs.policy);
        } else {
            copy_first_channel(&pass, &mut outputs.policy);
        }
        self.spare.extend([pass, pooled, inner, logits]);
    }

    fn value(&mut self, head: &ValueHead<C, N>, trunk: &Planes, outputs: &mut Outputs) {
        let inner = self.convolve_then_norm(&head.first, &head.norm, trunk);
        let ownership = self.convolve(&head.ownership, &inner);
        outputs.ownership.clear();
        copy_first_channel(&ownership, &mut outputs.ownership);
        let mut pooled = self.take();
        dispatch!(self.level, simd => pool(simd, &inner, Third::Quadratic, &mut pooled));
        let hidden = self.convolve_then_norm(&head.hidden, &head.hidden_bias, &pooled);
        for (matrix, bias, output) in [
            (&head.value, &head.value_bias, &mut outputs.value[..]),
            (&head.score, &head.score_bias, &mut outputs.score[..]),
        ] {
            let result = self.convolve_then_norm(matrix, bias, &hidden);
            output.copy_from_slice(&result.vectors[0].map(finite)[..output.len()]);
            self.spare.push(result);
        }
        self.spare.extend([hidden, pooled, ownership, inner]);
    }
}
