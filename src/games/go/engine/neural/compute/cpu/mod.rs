//! Runs a network on the processor: one position at a time, on one thread.
//!
//! Nearly all the time goes to matrix products, which `product` works out in 16-bit integers, and into which
//! `winograd` turns convolutions. All else is in `f32`. Each kernel is written once, over vectors of 16 channels, and
//! compiled for each instruction set; `Scratch` holds the one that is used.

mod activation;
mod attention;
mod convolution;
mod input;
mod instructions;
mod norm;
mod planes;
mod pooling;
mod product;
mod spare;
mod winograd;

use fearless_simd::{Level, dispatch};

pub use convolution::PackedConvolution;
pub use input::InputLayer;
pub use norm::PackedNorm;
pub use planes::LANES;
pub use winograd::{TERMS, TILE};

use super::network::Network;
use super::walk::{Backend, Third, walk};
use crate::games::go::engine::neural::features::metadata;
use crate::games::go::engine::neural::format::Attention;
use crate::games::go::engine::neural::tensors::{Inputs, METADATA_FEATURES, Output, Outputs, Shape};
use activation::swiglu;
use attention::Heads;
use convolution::Workspace;
use planes::Write;
use pooling::{add_bias, pool};
use spare::{Loan, Spare};

/// The memory that one thread runs networks in. It is kept from one position to the next.
pub struct Scratch {
    /// The instruction set.
    level: Level,
    pub(super) spare: Spare,
    workspace: Workspace,
    heads: Heads,
}

impl Default for Scratch {
    fn default() -> Scratch {
        Scratch::with_level(Level::new())
    }
}

impl Scratch {
    pub fn with_level(level: Level) -> Scratch {
        Scratch { level, spare: Spare::default(), workspace: Workspace::default(), heads: Heads::default() }
    }

    /// Fills `outputs`, and gives the multiply-adds that its matrix products took. Once it and `outputs` have
    /// served this network on a board as large, nothing is allocated.
    pub fn run(&mut self, network: &Network, inputs: &Inputs, outputs: &mut Outputs) -> u64 {
        let Scratch { level, spare, workspace, heads } = self;
        let mut pass = Pass { level: *level, spare, workspace, heads, inputs, outputs, multiply_adds: 0 };
        walk(&mut pass, network, inputs.wants_trunk);
        let multiply_adds = pass.multiply_adds;
        spare.put_in_order();
        multiply_adds
    }
}

/// One position's way through a network.
struct Pass<'a> {
    level: Level,
    spare: &'a Spare,
    workspace: &'a mut Workspace,
    heads: &'a mut Heads,
    inputs: &'a Inputs,
    outputs: &'a mut Outputs,
    multiply_adds: u64,
}

impl Pass<'_> {
    fn convolve_into(
        &mut self,
        convolution: &PackedConvolution,
        input: &Loan,
        write: Write,
        output: &mut Loan,
    ) {
        output.reshape(input.shape, convolution.outputs);
        self.multiply_adds += convolution.multiply_adds(input.shape);
        dispatch!(self.level, simd => convolution.apply(simd, self.workspace, input, write, output));
    }
}

impl<'a> Backend for Pass<'a> {
    type Planes = Loan<'a>;

    fn input(&mut self, layer: &InputLayer) -> Loan<'a> {
        let mut trunk = self.spare.lend();
        dispatch!(self.level, simd => layer.apply(simd, self.inputs, &mut trunk));
        trunk
    }

    fn metadata(&mut self) -> Loan<'a> {
        let mut planes = self.spare.lend();
        planes.reshape(Shape::SINGLE, METADATA_FEATURES);
        planes.vectors.as_flattened_mut().copy_from_slice(&metadata::features(self.inputs));
        planes
    }

    fn normalise(&mut self, norm: &PackedNorm, input: &Loan) -> Loan<'a> {
        let mut output = self.spare.lend();
        dispatch!(self.level, simd => norm.apply(simd, input, &mut output));
        output
    }

    fn convolve(&mut self, convolution: &PackedConvolution, input: &Loan) -> Loan<'a> {
        let mut output = self.spare.lend();
        self.convolve_into(convolution, input, Write::Replace, &mut output);
        output
    }

    fn convolve_onto(&mut self, convolution: &PackedConvolution, input: &Loan, sum: &mut Loan) {
        self.convolve_into(convolution, input, Write::Add, sum);
    }

    fn swiglu(&mut self, hidden: &PackedConvolution, gate: &PackedConvolution, input: &Loan<'a>) -> Loan<'a> {
        let (mut hidden, gates) = (self.convolve(hidden, input), self.convolve(gate, input));
        dispatch!(self.level, simd => swiglu(simd, &mut hidden.vectors, &gates.vectors));
        hidden
    }

    fn attend(&mut self, block: &Attention<PackedConvolution, PackedNorm>, input: &Loan<'a>) -> Loan<'a> {
        let mut output = self.spare.lend();
        let [mut queries, mut keys, values] =
            [&block.query, &block.key, &block.value].map(|matrix| self.convolve(matrix, input));
        dispatch!(self.level, simd => {
            self.heads.rotate(simd, block, &mut queries, &mut keys);
            self.heads.attend(simd, block, [&queries, &keys, &values], &mut output);
        });
        self.multiply_adds += block.multiply_adds(input.shape.points());
        output
    }

    fn pool(&mut self, input: &Loan, third: Third) -> Loan<'a> {
        let mut output = self.spare.lend();
        dispatch!(self.level, simd => pool(simd, input, third, &mut output));
        output
    }

    fn add_bias(&mut self, bias: &Loan, planes: &mut Loan) {
        dispatch!(self.level, simd => add_bias(simd, bias, planes));
    }

    fn emit(&mut self, output: Output, planes: &Loan) {
        let channels = output.channels(planes.channels);
        let points = (0..planes.shape.points()).map(|point| &planes.point(point).as_flattened()[..channels]);
        self.outputs.set(output, points.flatten().copied());
    }
}
