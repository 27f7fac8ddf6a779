//! Attention of each point to all points. A head's keys, and then its values, are packed as the weights of a product.

use fearless_simd::{f32x16, prelude::*};

use super::activation::exp;
use super::planes::{Buffer, LANES, Planes, Store, Vector, Write, load};
use super::product::{PackedMatrices, QuantisedRows};
use crate::games::go::engine::neural::format::Attention;

/// The queries that are worked on together, whose scores stay in the nearest cache.
const BATCH: usize = 10;

/// Room for attention with one head.
#[derive(Default)]
pub struct Heads {
    /// For each column and then each row, the cosines and then the sines by which it turns the queries' channels.
    turns: Buffer,
    keys: PackedMatrices,
    values: PackedMatrices,
    /// Part of one head's channels, on their way to be packed or rounded.
    gathered: Buffer,
    rows: QuantisedRows,
    scores: Buffer,
    results: Buffer,
}

/// Turns a query's scores for so many points into a softmax's numerators, and gives their sum.
#[inline(always)]
fn exponentiate<S: Simd>(simd: S, scores: &mut [Vector], points: usize, scale: f32) -> f32 {
    scores.as_flattened_mut()[points..].fill(f32::MIN);
    let (mut highest, mut sums) = (f32x16::splat(simd, f32::MIN), f32x16::splat(simd, 0.0));
    for score in &*scores {
        highest = highest.max(load(simd, score));
    }
    let offset = -highest.reduce_max() * scale;
    for score in scores {
        // The floor is far below what rounding keeps, and keeps squares clear of subnormal numbers.
        let weight = exp(simd, load(simd, score).mul_add(scale, offset).max(-30.0));
        weight.store(score);
        sums += weight;
    }
    sums.reduce_sum()
}

/// Copies up to a vector of values, and fills it up with zeros.
#[inline(always)]
fn padded(values: &[f32]) -> Vector {
    match values.first_chunk() {
        Some(whole) => *whole,
        None => std::array::from_fn(|lane| values.get(lane).copied().unwrap_or(0.0)),
    }
}

#[inline(always)]
fn head_of(planes: &Planes, point: usize, head: usize, size: usize) -> &[f32] {
    &planes.point(point).as_flattened()[head * size..][..size]
}

impl Heads {
    /// Applies the rotary position embedding, if there is one.
    #[inline(always)]
    pub fn rotate<S: Simd, C, N>(
        &mut self,
        simd: S,
        block: &Attention<C, N>,
        queries: &mut Planes,
        keys: &mut Planes,
    ) {
        if block.frequencies.is_empty() {
            return;
        }
        let (shape, head_pairs) = (keys.shape, block.key_size / 2);
        for (planes, sharing) in [(queries, block.heads / block.key_heads), (keys, 1)] {
            let stride = planes.stride();
            let turns = self.turns.resize((shape.width + shape.height) * 2 * stride);
            let (columns, rows) = turns.split_at_mut(shape.width * 2 * stride);
            for (axis, lines) in [&mut *columns, &mut *rows].into_iter().enumerate() {
                let lines = lines.as_flattened_mut().as_chunks_mut::<2>().0;
                for pair in 0..stride * LANES / 2 {
                    let shared = pair / head_pairs / sharing * head_pairs + pair % head_pairs;
                    let (sin, cos) = block.frequencies.get(shared).map_or(0.0, |both| both[axis]).sin_cos();
                    let mut turn = (0.0, 1.0);
                    for line in lines.chunks_exact_mut(stride * LANES) {
                        (line[pair], line[stride * LANES / 2 + pair]) = ([turn.1; 2], [-turn.0, turn.0]);
                        turn = (turn.0 * cos + turn.1 * sin, turn.1 * cos - turn.0 * sin);
                    }
                }
            }
            for point in 0..shape.points() {
                let column = &columns[point % shape.width * 2 * stride..][..2 * stride];
                let row = &rows[point / shape.width * 2 * stride..][..2 * stride];
                for (at, vector) in planes.point_mut(point).iter_mut().enumerate() {
                    let (cos_x, sin_x) = (load(simd, &column[at]), load(simd, &column[stride + at]));
                    let (cos_y, sin_y) = (load(simd, &row[at]), load(simd, &row[stride + at]));
                    let swapped = load(simd, &std::array::from_fn(|lane| vector[lane ^ 1]));
                    let (cos, sin) = (cos_x * cos_y - sin_x * sin_y, sin_x * cos_y + cos_x * sin_y);
                    (load(simd, vector) * cos + swapped * sin).store(vector);
                }
            }
        }
    }

    /// Packs one head's keys with a column for each point, and its values with a row for each.
    #[inline(always)]
    fn pack<S: Simd, C, N>(
        &mut self,
        simd: S,
        block: &Attention<C, N>,
        head: usize,
        keys: &Planes,
        values: &Planes,
    ) {
        let points = keys.shape.points();
        self.keys.reshape(1, block.key_size, points);
        let gathered = self.gathered.resize(block.key_size.next_multiple_of(LANES));
        for (panel, first) in (0..points).step_by(LANES).enumerate() {
            gathered.fill(Vector::default());
            for (lane, point) in (0..LANES).zip(first..points) {
                for (vector, &key) in gathered.iter_mut().zip(head_of(keys, point, head, block.key_size)) {
                    vector[lane] = key;
                }
            }
            self.keys.set(simd, 0, panel, gathered);
        }
        self.values.reshape(1, points, block.value_size);
        let gathered = self.gathered.resize(points.next_multiple_of(LANES));
        gathered[points..].fill(Vector::default());
        for (panel, first) in (0..block.value_size).step_by(LANES).enumerate() {
            for (point, vector) in gathered[..points].iter_mut().enumerate() {
                *vector = padded(&head_of(values, point, head, block.value_size)[first..]);
            }
            self.values.set(simd, 0, panel, gathered);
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
        let [key_vectors, point_vectors, value_vectors] =
            [key_size, points, value_size].map(|channels| channels.div_ceil(LANES));
        output.reshape(queries.shape, heads * value_size);
        output.vectors.fill(Vector::default());
        for head in 0..heads {
            if head.is_multiple_of(sharing) {
                self.pack(simd, block, head / sharing, keys, values);
            }
            for first in (0..points).step_by(BATCH) {
                let count = BATCH.min(points - first);
                let gathered = self.gathered.resize(count * key_vectors);
                for (point, vectors) in (first..).zip(gathered.chunks_exact_mut(key_vectors)) {
                    let query = head_of(queries, point, head, key_size);
                    for (vector, channels) in vectors.iter_mut().zip(query.chunks(LANES)) {
                        *vector = padded(channels);
                    }
                }
                self.rows.reshape(count, key_vectors);
                self.rows.set(simd, 0, 1, gathered);
                let scores = self.scores.resize(count * point_vectors);
                self.keys.multiply(simd, 0, &self.rows, 0..count, Write::Replace, scores);

                let mut totals = [0.0; BATCH];
                for (total, scores) in totals.iter_mut().zip(scores.chunks_exact_mut(point_vectors)) {
                    *total = exponentiate(simd, scores, points, (key_size as f32).sqrt().recip());
                }
                self.rows.reshape(count, point_vectors);
                self.rows.set(simd, 0, 1, scores);
                let results = self.results.resize(count * value_vectors);
                self.values.multiply(simd, 0, &self.rows, 0..count, Write::Replace, results);
                for ((point, results), total) in
                    (first..).zip(results.chunks_exact(value_vectors)).zip(totals)
                {
                    let output =
                        &mut output.point_mut(point).as_flattened_mut()[head * value_size..][..value_size];
                    let factor = total.recip();
                    for (output, result) in output.iter_mut().zip(results.as_flattened()) {
                        *output = result * factor;
                    }
                }
            }
        }
    }
}
