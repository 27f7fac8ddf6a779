//! What a kernel is told of the layer that it works on. `kernels/common.wgsl` has the same fields and numbers.

use bytemuck::NoUninit;

use crate::games::go::engine::neural::format::Activation;

/// What becomes of a kernel's results.
#[derive(Clone, Copy, Default, NoUninit)]
#[repr(u32)]
pub enum Ending {
    #[default]
    Replace,
    Add,
    SwiGlu,
    /// Pooling's third figure is that of the value head.
    Quadratic,
}

/// Strides count channels, with a row's padding.
#[derive(Clone, Copy, Default, NoUninit)]
#[repr(C)]
pub struct Layer {
    pub width: u32,
    pub height: u32,
    /// Those of the fullest batch.
    pub rows: u32,
    /// The source's, without padding.
    pub channels: u32,
    pub source_stride: u32,
    pub output_stride: u32,
    /// From `code_of`, or 0 for a source that has no norm.
    pub activation: u32,
    /// The rows that share the factor of an RMS norm, or 0 for any other norm.
    pub rows_per_factor: u32,
    pub ending: Ending,
    /// The matrices of a product.
    pub terms: u32,
    /// Where the weights' second table begins, in fours.
    pub second_table: u32,
    pub epsilon: f32,
}

pub fn code_of(activation: Activation) -> u32 {
    match activation {
        Activation::Identity => 1,
        Activation::Relu => 2,
        Activation::Mish => 3,
        Activation::Silu => 4,
    }
}
