//! Global pooling: three figures for each channel, which tell of the whole board and of its size.

use fearless_simd::{f32x16, prelude::*};

use super::super::walk::Third;
use super::planes::{LANES, Planes, Store, load};
use crate::games::go::engine::neural::tensors::Shape;

#[inline(always)]
pub fn pool<S: Simd>(simd: S, input: &Planes, third: Third, output: &mut Planes) {
    let (points, channels) = (input.shape.points(), input.channels);
    output.reshape(Shape::SINGLE, 3 * channels);
    let output = output.vectors.as_flattened_mut();
    output.fill(0.0);
    let width = ((points as f32).sqrt() - 14.0) / 10.0;
    for (at, first) in (0..channels).step_by(LANES).enumerate() {
        // KataGo's maximum starts from -1.
        let (mut sum, mut maximum) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, -1.0));
        for vector in input.vectors[at..].iter().step_by(input.stride()) {
            sum += load(simd, vector);
            maximum = maximum.max(load(simd, vector));
        }
        let mean = sum / points as f32;
        let third = match third {
            Third::Maximum => maximum,
            Third::Quadratic => mean * (width * width - 0.1),
        };
        let count = LANES.min(channels - first);
        for (figure, values) in [mean, mean * width, third].iter().enumerate() {
            output[figure * channels + first..][..count].copy_from_slice(&values.as_slice()[..count]);
        }
    }
}

#[inline(always)]
pub fn add_bias<S: Simd>(simd: S, bias: &Planes, planes: &mut Planes) {
    for point in 0..planes.shape.points() {
        for (vector, bias) in planes.point_mut(point).iter_mut().zip(bias.point(0)) {
            (load(simd, vector) + load(simd, bias)).store(vector);
        }
    }
}
