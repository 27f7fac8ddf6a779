//! Norms and their activations, in one pass.

use fearless_simd::{f32x16, prelude::*};

use super::activation::activate;
use super::planes::{Buffer, Planes, Store, Vector, load};
use crate::games::go::engine::neural::format::{Activation, Norm, Rms};

/// A `Norm` in whole vectors.
pub struct PackedNorm {
    pub scale: Buffer,
    pub bias: Buffer,
    pub activation: Activation,
    pub rms: Option<Rms>,
}

impl From<Norm> for PackedNorm {
    fn from(Norm { scale, bias, activation, rms }: Norm) -> PackedNorm {
        let channels = scale.len();
        PackedNorm {
            scale: Buffer::padded(&scale, channels),
            bias: Buffer::padded(&bias, channels),
            activation,
            rms,
        }
    }
}

#[inline(always)]
pub fn sum_of_squares<S: Simd>(simd: S, vectors: &[Vector]) -> f32 {
    let mut sums = f32x16::splat(simd, 0.0);
    for vector in vectors {
        let vector = load(simd, vector);
        sums = vector.mul_add(vector, sums);
    }
    sums.reduce_sum()
}

impl PackedNorm {
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, input: &Planes, output: &mut Planes) {
        output.reshape(input.shape, input.channels);
        let stride = input.stride();
        let (scale, bias) = (&self.scale[..stride], &self.bias[..stride]);
        // The points that share a divisor.
        let points = if self.rms.is_some_and(|rms| !rms.is_of_board) { 1 } else { input.shape.points() };
        for first in (0..input.shape.points()).step_by(points) {
            let mut factor = 1.0;
            if let Some(rms) = self.rms {
                let squares = sum_of_squares(simd, &input.vectors[first * stride..][..points * stride]);
                factor /= (squares / (points * input.channels) as f32 + rms.epsilon).sqrt();
            }
            for point in first..first + points {
                let (input, output) = (input.point(point), output.point_mut(point));
                for at in 0..stride {
                    let value = (load(simd, &input[at]) * factor)
                        .mul_add(load(simd, &scale[at]), load(simd, &bias[at]));
                    activate(simd, self.activation, value).store(&mut output[at]);
                }
            }
        }
    }
}
