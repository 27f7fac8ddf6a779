//! How values lie in memory: point by point, with each point's channels in whole vectors.

use std::ops::{Deref, DerefMut};

use fearless_simd::{f32x16, i32x16, prelude::*};

use crate::games::go::engine::neural::tensors::Shape;

/// The channels in a vector: a cache line, which is one register of AVX-512, two of AVX2 or four of NEON.
pub const LANES: usize = 16;

pub type Vector<T = f32> = [T; LANES];

/// Loads and stores are plain assignments. With debug assertions on, as players have them, the crate's own
/// `load_array` and `store_array` check addresses, which forces every vector through the stack.
#[inline(always)]
pub fn load<S: Simd>(simd: S, array: &Vector) -> f32x16<S> {
    let mut vector = f32x16::splat(simd, 0.0);
    *vector = *array;
    vector
}

#[inline(always)]
pub fn load_integers<S: Simd>(simd: S, array: &Vector<i32>) -> i32x16<S> {
    let mut vector = i32x16::splat(simd, 0);
    *vector = *array;
    vector
}

/// The reverse of `load`.
pub trait Store<S: Simd>: SimdBase<S> {
    #[inline(always)]
    fn store(self, array: &mut Self::Array) {
        *array = *self;
    }
}

impl<S: Simd, V: SimdBase<S>> Store<S> for V {}

/// Vectors that start on cache lines.
#[derive(Default)]
pub struct Buffer<T = f32> {
    values: Vec<T>,
    start: usize,
    vectors: usize,
}

impl<T: Copy + Default> Buffer<T> {
    pub fn zeroed(vectors: usize) -> Buffer<T> {
        let values = vec![T::default(); (vectors + 1) * LANES];
        let start = values.as_ptr().addr().wrapping_neg() % size_of::<Vector<T>>() / size_of::<T>();
        Buffer { values, start, vectors }
    }

    /// Rows of `channels` values, each filled up with zeros to whole vectors.
    pub fn padded(values: &[T], channels: usize) -> Buffer<T> {
        let stride = channels.div_ceil(LANES);
        let mut buffer = Buffer::zeroed(values.len() / channels * stride);
        for (padded, row) in buffer.chunks_exact_mut(stride).zip(values.chunks_exact(channels)) {
            padded.as_flattened_mut()[..channels].copy_from_slice(row);
        }
        buffer
    }

    /// Sets the length, and leaves any values in it. Memory is only ever added.
    pub fn resize(&mut self, vectors: usize) -> &mut [Vector<T>] {
        if (vectors + 1) * LANES > self.values.len() {
            *self = Buffer::zeroed(vectors);
        }
        self.vectors = vectors;
        self
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [Vector<T>];

    #[inline(always)]
    fn deref(&self) -> &[Vector<T>] {
        &self.values[self.start..].as_chunks().0[..self.vectors]
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Vector<T>] {
        &mut self.values[self.start..].as_chunks_mut().0[..self.vectors]
    }
}

/// A layer's values. The lanes after a point's last channel hold 0.
#[derive(Default)]
pub struct Planes {
    pub shape: Shape,
    pub channels: usize,
    pub vectors: Buffer,
}

impl Planes {
    /// Makes room for other values, all of which the caller is to write.
    pub fn reshape(&mut self, shape: Shape, channels: usize) {
        (self.shape, self.channels) = (shape, channels);
        self.vectors.resize(shape.points() * self.stride());
    }

    /// The vectors of each point.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.channels.div_ceil(LANES)
    }

    #[inline(always)]
    pub fn point(&self, point: usize) -> &[Vector] {
        &self.vectors[point * self.stride()..][..self.stride()]
    }

    #[inline(always)]
    pub fn point_mut(&mut self, point: usize) -> &mut [Vector] {
        let stride = self.stride();
        &mut self.vectors[point * stride..][..stride]
    }
}

/// What a layer does with the values that are in its output already.
#[derive(Clone, Copy, PartialEq)]
pub enum Write {
    Replace,
    Add,
}

impl Write {
    #[inline(always)]
    pub fn store<S: Simd>(self, simd: S, value: f32x16<S>, output: &mut Vector) {
        match self {
            Write::Replace => value.store(output),
            Write::Add => (value + load(simd, output)).store(output),
        }
    }
}
