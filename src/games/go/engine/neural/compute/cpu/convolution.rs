//! Convolutions with their weights packed: 3×3 by Winograd's method, and 1×1 as one matrix product.

use fearless_simd::{Level, dispatch, prelude::*};

use super::planes::{Buffer, LANES, Planes, Write};
use super::product::{PackedMatrices, QuantisedRows};
use super::winograd::{self, Winograd};
use crate::games::go::engine::neural::format::Convolution;
use crate::games::go::engine::neural::tensors::Shape;

/// The points of a 1×1 convolution that pass all the weights together, and stay in the nearest cache meanwhile.
const BATCH: usize = 20;

/// A `Convolution` that is ready to run.
pub struct PackedConvolution {
    pub is_pointwise: bool,
    pub outputs: usize,
    /// One, or else one for each of Winograd's terms.
    pub matrices: PackedMatrices,
}

/// Room that any convolution can work in.
#[derive(Default)]
pub struct Workspace {
    winograd: Winograd,
    rows: QuantisedRows,
}

impl From<Convolution> for PackedConvolution {
    fn from(convolution: Convolution) -> PackedConvolution {
        dispatch!(Level::new(), simd => PackedConvolution::pack(simd, &convolution))
    }
}

impl PackedConvolution {
    #[inline(always)]
    fn pack<S: Simd>(simd: S, convolution: &Convolution) -> PackedConvolution {
        let &Convolution { size, inputs, outputs, .. } = convolution;
        let is_pointwise = size == 1;
        let mut matrices = PackedMatrices::default();
        matrices.reshape(if is_pointwise { 1 } else { winograd::TERMS }, inputs, outputs);
        let depth = inputs.next_multiple_of(LANES);
        let (mut taps, mut terms) = (Buffer::zeroed(size * size * depth), Buffer::default());
        for (panel, first) in (0..outputs).step_by(LANES).enumerate() {
            for (tap, weights) in
                taps.chunks_exact_mut(depth).zip(convolution.weights.chunks_exact(inputs * outputs))
            {
                for (vector, row) in tap.iter_mut().zip(weights.chunks_exact(outputs)) {
                    *vector = match row[first..].first_chunk() {
                        Some(whole) => *whole,
                        None => std::array::from_fn(|lane| row.get(first + lane).copied().unwrap_or(0.0)),
                    };
                }
            }
            if is_pointwise {
                matrices.set(simd, 0, panel, &taps);
            } else {
                winograd::pack(simd, &taps, panel, &mut terms, &mut matrices);
            }
        }
        PackedConvolution { is_pointwise, outputs, matrices }
    }

    pub fn multiply_adds(&self, shape: Shape) -> u64 {
        let rows = if self.is_pointwise { shape.points() } else { winograd::rows(shape) };
        rows as u64 * self.matrices.row_work() as u64
    }

    /// `output` must have its shape already.
    #[inline(always)]
    pub fn apply<S: Simd>(
        &self,
        simd: S,
        workspace: &mut Workspace,
        input: &Planes,
        write: Write,
        output: &mut Planes,
    ) {
        if !self.is_pointwise {
            return workspace.winograd.convolve(simd, &self.matrices, input, write, output);
        }
        let (points, stride) = (input.shape.points(), output.stride());
        workspace.rows.reshape(BATCH, input.stride());
        for first in (0..points).step_by(BATCH) {
            let rows = 0..BATCH.min(points - first);
            workspace.rows.set(
                simd,
                0,
                1,
                &input.vectors[first * input.stride()..][..rows.end * input.stride()],
            );
            self.matrices.multiply(
                simd,
                0,
                &workspace.rows,
                rows,
                write,
                &mut output.vectors[first * stride..],
            );
        }
    }
}
