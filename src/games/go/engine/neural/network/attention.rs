//! Attention of each point to all points, in `f32`.
//!
//! The lanes of a vector are 16 queries here, so the softmax over the keys needs no sums across lanes.

use fearless_simd::{f32x16, prelude::*};

use super::super::format::Attention;
use super::activation::exp;
use super::planes::{Buffer, LANES, Planes, Store, Vector, load};

/// The rows that `multiply` works on together.
const ROWS: usize = 4;

/// Room for attention with one head.
#[derive(Default)]
pub struct Heads {
    /// The sine and cosine of each pair's angle, for each column and then each row.
    turns: Vec<(f32, f32)>,
    /// By point, then channel.
    keys: Vec<f32>,
    /// By channel, then point.
    values: Vec<f32>,
    queries: Buffer,
    weights: Buffer,
    results: Buffer,
}

/// Sets each of `output` to the sum of `vectors`, weighted by a row of `matrix`.
#[inline(always)]
fn multiply<S: Simd>(simd: S, matrix: &[f32], vectors: &[Vector], output: &mut [Vector]) {
    let length = vectors.len();
    for (output, matrix) in
        output.as_chunks_mut::<ROWS>().0.iter_mut().zip(matrix.chunks_exact(ROWS * length))
    {
        let mut rows: [&[f32]; ROWS] = [&[]; ROWS];
        for (at, row) in rows.iter_mut().enumerate() {
            *row = &matrix[at * length..][..length];
        }
        let mut sums = [f32x16::splat(simd, 0.0); ROWS];
        for at in 0..length {
            for row in 0..ROWS {
                sums[row] = load(simd, &vectors[at]).mul_add(rows[row][at], sums[row]);
            }
        }
        for row in 0..ROWS {
            sums[row].store(&mut output[row]);
        }
    }
}

/// Turns scores into a softmax's numerators, and gives their sums.
#[inline(always)]
fn exponentiate<S: Simd>(simd: S, scores: &mut [Vector], scale: f32) -> f32x16<S> {
    let (mut highest, mut sums) = (f32x16::splat(simd, f32::MIN), f32x16::splat(simd, 0.0));
    for score in &*scores {
        highest = highest.max(load(simd, score));
    }
    for score in scores {
        let weight = exp(simd, (load(simd, score) - highest) * scale);
        weight.store(score);
        sums += weight;
    }
    sums
}

impl Heads {
    /// Applies the rotary position embedding, if there is one.
    #[inline(always)]
    pub fn rotate<C, N>(&mut self, block: &Attention<C, N>, queries: &mut Planes, keys: &mut Planes) {
        let (shape, pairs, head_pairs) = (keys.shape, block.frequencies.len(), block.key_size / 2);
        if pairs == 0 {
            return;
        }
        self.turns.clear();
        for (axis, lines) in [shape.width, shape.height].into_iter().enumerate() {
            for line in 0..lines {
                self.turns.extend(
                    block.frequencies.iter().map(|frequency| (line as f32 * frequency[axis]).sin_cos()),
                );
            }
        }
        for (planes, sharing) in [(queries, block.heads / block.key_heads), (keys, 1)] {
            for point in 0..shape.points() {
                let column = &self.turns[point % shape.width * pairs..];
                let row = &self.turns[(shape.width + point / shape.width) * pairs..];
                let channels = planes.point_mut(point).as_flattened_mut().as_chunks_mut::<2>().0;
                for head in 0..block.key_heads * sharing {
                    let first = head / sharing * head_pairs;
                    let (column, row) = (&column[first..][..head_pairs], &row[first..][..head_pairs]);
                    let channels = &mut channels[head * head_pairs..][..head_pairs];
                    for pair in 0..head_pairs {
                        let ([a, b], (sin_x, cos_x), (sin_y, cos_y)) =
                            (channels[pair], column[pair], row[pair]);
                        let (sin, cos) = (sin_x * cos_y + cos_x * sin_y, cos_x * cos_y - sin_x * sin_y);
                        channels[pair] = [a * cos - b * sin, a * sin + b * cos];
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub fn attend<S: Simd, C, N>(
        &mut self,
        simd: S,
        block: &Attention<C, N>,
        [queries, keys, values]: [&Planes; 3],
        output: &mut Planes,
    ) {
        let &Attention { heads, key_heads, key_size, value_size, .. } = block;
        let (points, sharing) = (queries.shape.points(), heads / key_heads);
        output.reshape(queries.shape, heads * value_size);
        output.vectors.fill(Vector::default());
        self.keys.resize(points.next_multiple_of(ROWS) * key_size, 0.0);
        self.values.resize(value_size.next_multiple_of(ROWS) * points, 0.0);
        let turned = self.queries.resize(key_size);
        let weights = self.weights.resize(points.next_multiple_of(ROWS));
        let results = self.results.resize(value_size.next_multiple_of(ROWS));
        for head in 0..heads {
            if head.is_multiple_of(sharing) {
                for point in 0..points {
                    let key = &keys.point(point).as_flattened()[head / sharing * key_size..][..key_size];
                    self.keys[point * key_size..][..key_size].copy_from_slice(key);
                    let value =
                        &values.point(point).as_flattened()[head / sharing * value_size..][..value_size];
                    for (channel, &value) in value.iter().enumerate() {
                        self.values[channel * points + point] = value;
                    }
                }
            }
            for first in (0..points).step_by(LANES) {
                for (lane, point) in (0..LANES).zip(first..points) {
                    for (vector, &query) in
                        turned.iter_mut().zip(&queries.point(point).as_flattened()[head * key_size..])
                    {
                        vector[lane] = query;
                    }
                }
                multiply(simd, &self.keys, turned, weights);
                let sums = exponentiate(simd, &mut weights[..points], (key_size as f32).sqrt().recip());
                multiply(simd, &self.values, &weights[..points], results);
                for (lane, point) in (0..LANES).zip(first..points) {
                    let output =
                        &mut output.point_mut(point).as_flattened_mut()[head * value_size..][..value_size];
                    let factor = sums[lane].recip();
                    for (output, result) in output.iter_mut().zip(&*results) {
                        *output = result[lane] * factor;
                    }
                }
            }
        }
    }
}
