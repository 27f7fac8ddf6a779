//! Activation functions, on whole vectors.

use std::f32::consts::LOG2_E;

use fearless_simd::{f32x16, prelude::*, u32x16};

use super::planes::{Store, Vector, load};
use crate::games::go::engine::neural::format::Activation;

/// Adding this to a float of under 2²² rounds it, and leaves it as an integer in the sum's lowest bits.
pub const ROUNDER: f32 = (3 << 22) as f32;

/// `e` to the power of `x`, to within a few millionths of itself, for `x` up to 80. Below -60 it stays as it is
/// there, which keeps products clear of subnormal numbers.
#[inline(always)]
pub fn exp<S: Simd>(simd: S, x: f32x16<S>) -> f32x16<S> {
    let power = x.max(-60.0) * LOG2_E;
    let rounded = power + ROUNDER;
    let fraction = power - (rounded - ROUNDER);
    // The Taylor series of 2 to the power of `fraction`, which is from -½ to ½.
    let mut sum = f32x16::splat(simd, 0.001_333_355_8);
    for coefficient in [0.009_618_129, 0.055_504_11, 0.240_226_5, std::f32::consts::LN_2, 1.0] {
        sum = sum.mul_add(fraction, coefficient);
    }
    (sum.bitcast::<u32x16<S>>() + (rounded.bitcast::<u32x16<S>>() << 23)).bitcast()
}

#[inline(always)]
pub fn activate<S: Simd>(simd: S, activation: Activation, x: f32x16<S>) -> f32x16<S> {
    match activation {
        Activation::Identity => x,
        Activation::Relu => x.max(0.0),
        Activation::Mish => {
            // tanh(ln(1 + e)) is n / (n + 2), where n is e(e + 2).
            let e = exp(simd, x.min(20.0));
            let n = e * (e + 2.0);
            x * (n / (n + 2.0))
        }
        Activation::Silu => x / (exp(simd, (-x).min(60.0)) + 1.0),
    }
}

/// The middle of a SwiGLU block: each hidden value becomes its SiLU, times its gate.
#[inline(always)]
pub fn swiglu<S: Simd>(simd: S, hidden: &mut [Vector], gates: &[Vector]) {
    for (hidden, gate) in hidden.iter_mut().zip(gates) {
        (activate(simd, Activation::Silu, load(simd, hidden)) * load(simd, gate)).store(hidden);
    }
}
