//! The forward pass: which layer takes which values, from the features to the heads.

use super::cpu::{InputLayer, PackedConvolution as Convolution, PackedNorm as Norm};
use super::network::Network;
use crate::games::go::engine::neural::format::{
    Attention, Block, MetadataEncoder, PolicyHead, Pooling, ValueHead,
};
use crate::games::go::engine::neural::tensors::Output;

/// The third figure of global pooling. The first is the mean, and the second the mean scaled by the board's width.
#[derive(Clone, Copy, PartialEq)]
pub enum Third {
    Maximum,
    /// The mean scaled by the square of the width, for the value head.
    Quadratic,
}

/// The steps that every network is made of.
pub trait Backend {
    /// A layer's values. Their memory is used again once they are dropped.
    type Planes;

    /// The trunk's first values, from the features.
    fn input(&mut self, layer: &InputLayer) -> Self::Planes;
    /// What a human-style network is told of the players.
    fn metadata(&mut self) -> Self::Planes;
    /// The result may be worked out only when it is read, so `input` must not change before that.
    fn normalise(&mut self, norm: &Norm, input: &Self::Planes) -> Self::Planes;
    fn convolve(&mut self, convolution: &Convolution, input: &Self::Planes) -> Self::Planes;
    /// Adds the result to `sum`.
    fn convolve_onto(&mut self, convolution: &Convolution, input: &Self::Planes, sum: &mut Self::Planes);
    /// The SiLU of one product, times another.
    fn swiglu(&mut self, hidden: &Convolution, gate: &Convolution, input: &Self::Planes) -> Self::Planes;
    /// All of an attention block between its norm and its last matrix.
    fn attend(&mut self, block: &Attention<Convolution, Norm>, input: &Self::Planes) -> Self::Planes;
    /// Three figures for each channel, which tell of the whole board and of its size.
    fn pool(&mut self, input: &Self::Planes, third: Third) -> Self::Planes;
    /// Adds the channels of `bias` to those of every point.
    fn add_bias(&mut self, bias: &Self::Planes, planes: &mut Self::Planes);
    fn emit(&mut self, output: Output, planes: &Self::Planes);
}

pub fn walk<B: Backend>(backend: &mut B, network: &Network, wants_trunk: bool) {
    let model = &network.model;
    let mut trunk = backend.input(&network.input);
    let mut walker = Walker(backend);
    if let Some(encoder) = &model.metadata {
        walker.encode(encoder, &mut trunk);
    }
    for block in &model.blocks {
        walker.block(block, &mut trunk);
    }
    let last = walker.0.normalise(&model.last, &trunk);
    if wants_trunk {
        walker.0.emit(Output::Trunk, &last);
    }
    walker.policy(&model.policy, &last);
    walker.value(&model.value, &last);
}

struct Walker<'a, B>(&'a mut B);

impl<B: Backend> Walker<'_, B> {
    fn norm_then_convolve(&mut self, norm: &Norm, convolution: &Convolution, input: &B::Planes) -> B::Planes {
        let normalised = self.0.normalise(norm, input);
        self.0.convolve(convolution, &normalised)
    }

    fn convolve_then_norm(&mut self, convolution: &Convolution, norm: &Norm, input: &B::Planes) -> B::Planes {
        let convolved = self.0.convolve(convolution, input);
        self.0.normalise(norm, &convolved)
    }

    fn encode(&mut self, encoder: &MetadataEncoder<Convolution, Norm>, trunk: &mut B::Planes) {
        let mut values = self.0.metadata();
        for (matrix, bias) in &encoder.hidden {
            values = self.convolve_then_norm(matrix, bias, &values);
        }
        let bias = self.0.convolve(&encoder.to_bias, &values);
        self.0.add_bias(&bias, trunk);
    }

    /// Adds the pooled bias to `biased`, and gives the pooled values.
    fn pool_into(
        &mut self,
        pooling: &Pooling<Convolution, Norm>,
        input: &B::Planes,
        biased: &mut B::Planes,
    ) -> B::Planes {
        let planes = self.convolve_then_norm(&pooling.convolution, &pooling.norm, input);
        let pooled = self.0.pool(&planes, Third::Maximum);
        let bias = self.0.convolve(&pooling.to_bias, &pooled);
        self.0.add_bias(&bias, biased);
        pooled
    }

    fn block(&mut self, block: &Block<Convolution, Norm>, trunk: &mut B::Planes) {
        let (inner, output) = match block {
            Block::Plain { norm, first, pooling, middle, second } => {
                let input = self.0.normalise(norm, trunk);
                let mut inner = self.0.convolve(first, &input);
                if let Some(pooling) = pooling {
                    self.pool_into(pooling, &input, &mut inner);
                }
                drop(input);
                (self.0.normalise(middle, &inner), second)
            }
            Block::Bottleneck { norm, down, blocks, last, up } => {
                let mut inner = self.norm_then_convolve(norm, down, trunk);
                for block in blocks {
                    self.block(block, &mut inner);
                }
                (self.0.normalise(last, &inner), up)
            }
            Block::Attention(block) => {
                let input = self.0.normalise(&block.norm, trunk);
                (self.0.attend(block, &input), &block.output)
            }
            Block::FeedForward { norm, hidden, gate, output } => {
                let input = self.0.normalise(norm, trunk);
                (self.0.swiglu(hidden, gate, &input), output)
            }
        };
        self.0.convolve_onto(output, &inner, trunk);
    }

    fn policy(&mut self, head: &PolicyHead<Convolution, Norm>, trunk: &B::Planes) {
        let mut inner = self.0.convolve(&head.first, trunk);
        let pooled = self.pool_into(&head.pooling, trunk, &mut inner);
        let logits = self.norm_then_convolve(&head.norm, &head.points, &inner);
        self.0.emit(Output::Policy, &logits);
        let mut pass = self.0.convolve(&head.pass, &pooled);
        if let Some((bias, output)) = &head.pass_output {
            pass = self.norm_then_convolve(bias, output, &pass);
        }
        self.0.emit(Output::Pass, &pass);
    }

    fn value(&mut self, head: &ValueHead<Convolution, Norm>, trunk: &B::Planes) {
        let inner = self.convolve_then_norm(&head.first, &head.norm, trunk);
        let ownership = self.0.convolve(&head.ownership, &inner);
        self.0.emit(Output::Ownership, &ownership);
        let pooled = self.0.pool(&inner, Third::Quadratic);
        let hidden = self.convolve_then_norm(&head.hidden, &head.hidden_bias, &pooled);
        for (output, matrix, bias) in
            [(Output::Value, &head.value, &head.value_bias), (Output::Score, &head.score, &head.score_bias)]
        {
            let result = self.convolve_then_norm(matrix, bias, &hidden);
            self.0.emit(output, &result);
        }
    }
}
