//! The first layer. Most features are 0 at most points, so it adds up the weights of the others alone.

use fearless_simd::prelude::*;

use super::planes::{Buffer, Planes, Store, Vector, load};
use crate::games::go::engine::neural::format::Convolution;
use crate::games::go::engine::neural::tensors::{Inputs, SPATIAL_FEATURES, Shape};

/// Turns the features into the trunk's first values.
pub struct InputLayer {
    pub size: usize,
    pub channels: usize,
    /// By feature, then row from the bottom, then column from the right: what a point gives to a row of its neighbours lies
    /// in the same order as they do.
    pub spatial: Buffer,
    pub global: Buffer,
}

#[inline(always)]
fn add_multiple<S: Simd>(simd: S, factor: f32, weights: &[Vector], sums: &mut [Vector]) {
    for (sum, weights) in sums.iter_mut().zip(weights) {
        load(simd, weights).mul_add(factor, load(simd, sum)).store(sum);
    }
}

impl InputLayer {
    pub fn new(spatial: &Convolution, global: &Convolution) -> InputLayer {
        let (size, channels) = (spatial.size, spatial.outputs);
        let mut turned = Vec::with_capacity(spatial.weights.len());
        for feature in 0..SPATIAL_FEATURES {
            for tap in spatial.weights.chunks_exact(SPATIAL_FEATURES * channels).rev() {
                turned.extend_from_slice(&tap[feature * channels..][..channels]);
            }
        }
        let (spatial, global) =
            (Buffer::padded(&turned, channels), Buffer::padded(&global.weights, channels));
        InputLayer { size, channels, spatial, global }
    }

    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, inputs: &Inputs, trunk: &mut Planes) {
        let Shape { width, height } = inputs.shape;
        trunk.reshape(inputs.shape, self.channels);
        let (stride, size, reach) = (trunk.stride(), self.size, self.size / 2);
        let (trunk, spatial) = (&mut *trunk.vectors, &*self.spatial);
        trunk[..stride].fill(Vector::default());
        for (&feature, weights) in inputs.global.iter().zip(self.global.chunks_exact(stride)) {
            add_multiple(simd, feature, weights, &mut trunk[..stride]);
        }
        for point in 1..width * height {
            trunk.copy_within(..stride, point * stride);
        }
        for (point, features) in inputs.spatial.iter().enumerate() {
            let (x, y) = (point % width, point / width);
            let (left, right) = (x.saturating_sub(reach), width.min(x + reach + 1));
            for feature in (0..SPATIAL_FEATURES).filter(|feature| features >> feature & 1 == 1) {
                for row in y.saturating_sub(reach)..height.min(y + reach + 1) {
                    let tap = (feature * size + row + reach - y) * size + left + reach - x;
                    let sums = &mut trunk[(row * width + left) * stride..(row * width + right) * stride];
                    add_multiple(simd, 1.0, &spatial[tap * stride..], sums);
                }
            }
        }
    }
}
