//! Matrix products in 16-bit integers, which take half the memory of `f32` and multiply twice as many at once.
//!
//! Each row of values and each column of weights is scaled to the same length, `LENGTH`, and rounded. So no number
//! overflows 16 bits, no sum of products overflows 32 (by the Cauchy–Schwarz inequality), and nothing needs
//! calibrating. Rounding errs by about a ten-thousandth of a typical value.

use std::ops::Range;

use fearless_simd::{f32x16, i32x8, i32x16, prelude::*};

use super::activation::ROUNDER;
use super::instructions::{has_wide_registers, multiply_add_pairs, prefetch};
use super::norm::sum_of_squares;
use super::planes::{Buffer, LANES, Store, Vector, Write, load, load_integers};

const LENGTH: f32 = 32_700.0;
/// Added to a squared length, so that a row of zeros has a scale too.
const TINY: f32 = 1e-24;
/// A vector's channel `c` shares 32 bits with its channel `c + PAIRS`.
const PAIRS: usize = LANES / 2;
/// The rows that are worked on together. Their sums fill 10 of the 16 registers of AVX2.
const TILE_ROWS: usize = 5;
/// The panels that are worked on together with AVX-512, which needs more sums than that to keep busy.
const WIDE_PANELS: usize = 2;
const MOST_ROWS: usize = 3 * LANES;

/// Matrices of one size, each in panels of 16 columns, in the order in which a product reads them.
#[derive(Default)]
pub struct PackedMatrices {
    /// The vectors in a row of input.
    pub depth: usize,
    /// The vectors in a row of output.
    pub panels: usize,
    /// By matrix, then panel, then vector of input, then pair of that vector's channels.
    pub pairs: Buffer<i32>,
    /// What each panel's columns are multiplied by, to give the weights again.
    pub scales: Buffer,
}

/// Rows of input, scaled and rounded.
#[derive(Default)]
pub struct QuantisedRows {
    depth: usize,
    pairs: Vec<[i32; PAIRS]>,
    scales: Vec<f32>,
}

impl QuantisedRows {
    pub fn reshape(&mut self, rows: usize, depth: usize) {
        self.depth = depth;
        self.pairs.resize(self.pairs.len().max(rows * depth), [0; PAIRS]);
        self.scales.resize(self.scales.len().max(rows), 0.0);
    }

    /// Sets every `step`th row from `first` on, for as many rows as `values` has, up to `MOST_ROWS`.
    #[inline(always)]
    pub fn set<S: Simd>(&mut self, simd: S, first: usize, step: usize, values: &[Vector]) {
        // Finding all the scales first lets the slow roots and divisions be done as vectors.
        let mut scales = [[0.0; LANES]; MOST_ROWS / LANES];
        for (scale, values) in scales.as_flattened_mut().iter_mut().zip(values.chunks_exact(self.depth)) {
            *scale = sum_of_squares(simd, values);
        }
        let mut factors = scales;
        for (scales, factors) in scales.iter_mut().zip(&mut factors) {
            let lengths = (load(simd, scales) + TINY).sqrt();
            (lengths * (1.0 / LENGTH)).store(scales);
            (f32x16::splat(simd, LENGTH) / lengths).store(factors);
        }
        for (at, values) in values.chunks_exact(self.depth).enumerate() {
            let (row, factor) = (first + at * step, factors.as_flattened()[at]);
            self.scales[row] = scales.as_flattened()[at];
            for (pairs, vector) in self.pairs[row * self.depth..][..values.len()].iter_mut().zip(values) {
                let (low, high) = load(simd, vector).mul_add(factor, ROUNDER).split();
                ((low.bitcast::<i32x8<S>>() & 0xffff) | (high.bitcast::<i32x8<S>>() << 16)).store(pairs);
            }
        }
    }
}

impl PackedMatrices {
    /// The multiply-adds that each row of input takes.
    pub fn row_work(&self) -> usize {
        self.depth * self.panels * LANES * LANES
    }

    /// Makes room for so many matrices, all of whose panels the caller is to set.
    pub fn reshape(&mut self, count: usize, inputs: usize, outputs: usize) {
        (self.depth, self.panels) = (inputs.div_ceil(LANES), outputs.div_ceil(LANES));
        self.pairs.resize(count * self.panels * self.depth * PAIRS);
        self.scales.resize(count * self.panels);
    }

    /// Packs a panel from a vector for each input, with zeros up to a multiple of 16 inputs.
    #[inline(always)]
    pub fn set<S: Simd>(&mut self, simd: S, matrix: usize, panel: usize, weights: &[Vector]) {
        let mut scales = f32x16::splat(simd, TINY);
        for vector in weights {
            scales = load(simd, vector).mul_add(load(simd, vector), scales);
        }
        scales = scales.sqrt() / LENGTH;
        let panel = matrix * self.panels + panel;
        scales.store(&mut self.scales[panel]);
        let factors = f32x16::splat(simd, 1.0) / scales;
        let packed = &mut self.pairs.as_chunks_mut::<PAIRS>().0[panel * self.depth..][..self.depth];
        for (packed, weights) in packed.iter_mut().zip(weights.as_chunks::<LANES>().0) {
            for pair in 0..PAIRS {
                let low: i32x16<S> = load(simd, &weights[pair]).mul_add(factors, ROUNDER).bitcast();
                let high: i32x16<S> = load(simd, &weights[pair + PAIRS]).mul_add(factors, ROUNDER).bitcast();
                ((low & 0xffff) | (high << 16)).store(&mut packed[pair]);
            }
        }
    }

    /// Multiplies some rows of `input` by one of the matrices, into the same rows of `output`.
    pub fn multiply<S: Simd>(
        &self,
        simd: S,
        matrix: usize,
        input: &QuantisedRows,
        rows: Range<usize>,
        write: Write,
        output: &mut [Vector],
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                let mut panel = 0;
                while panel < self.panels {
                    let (at, output) = (matrix * self.panels + panel, &mut output[panel..]);
                    panel += if has_wide_registers(simd) && panel + WIDE_PANELS <= self.panels {
                        Tile::<WIDE_PANELS>::new(self, at, rows.len(), write).pass(simd, input, &rows, output)
                    } else {
                        Tile::<1>::new(self, at, rows.len(), write).pass(simd, input, &rows, output)
                    };
                }
            },
        );
    }
}

/// Neighbouring panels, as they are multiplied by a few rows at a time.
struct Tile<'a, const PANELS: usize> {
    weights: &'a [Vector<i32>],
    scales: &'a [Vector],
    /// Weights come from main memory, so the passes over these panels prefetch the next ones between them.
    ahead: *const i8,
    /// The bytes that are prefetched at each step through the weights.
    pace: usize,
    stride: usize,
    write: Write,
}

impl<'a, const PANELS: usize> Tile<'a, PANELS> {
    #[inline(always)]
    fn new(matrices: &'a PackedMatrices, first: usize, rows: usize, write: Write) -> Self {
        let length = matrices.depth * PAIRS;
        let weights = &matrices.pairs[first * length..][..PANELS * length];
        Tile {
            weights,
            scales: &matrices.scales[first..][..PANELS],
            ahead: weights.as_ptr_range().end.cast(),
            pace: (PANELS * size_of::<Vector>()).div_ceil(rows.div_ceil(TILE_ROWS).max(1)),
            stride: matrices.panels,
            write,
        }
    }

    /// Gives the number of panels that are done.
    #[inline(always)]
    fn pass<S: Simd>(
        mut self,
        simd: S,
        input: &QuantisedRows,
        rows: &Range<usize>,
        output: &mut [Vector],
    ) -> usize {
        let mut row = rows.start;
        while row < rows.end {
            let output = &mut output[row * self.stride..];
            // A last row alone would be slow, so 16 rows go as four fours.
            row += match rows.end - row {
                1 => self.multiply::<S, 1>(simd, input, row, output),
                2 => self.multiply::<S, 2>(simd, input, row, output),
                3 | 6 => self.multiply::<S, 3>(simd, input, row, output),
                left if !left.is_multiple_of(TILE_ROWS) => self.multiply::<S, 4>(simd, input, row, output),
                _ => self.multiply::<S, TILE_ROWS>(simd, input, row, output),
            };
        }
        PANELS
    }

    /// Gives the number of rows that are done.
    #[inline(always)]
    fn multiply<S: Simd, const ROWS: usize>(
        &mut self,
        simd: S,
        input: &QuantisedRows,
        first: usize,
        output: &mut [Vector],
    ) -> usize {
        let length = self.weights.len() / PANELS;
        let mut rows: [&[i32]; ROWS] = [&[]; ROWS];
        for (row, pairs) in rows.iter_mut().enumerate() {
            *pairs = &input.pairs.as_flattened()[(first + row) * length..][..length];
        }
        let mut panels: [&[Vector<i32>]; PANELS] = [&[]; PANELS];
        for (panel, weights) in panels.iter_mut().enumerate() {
            *weights = &self.weights[panel * length..][..length];
        }
        let mut sums = [[i32x16::splat(simd, 0); PANELS]; ROWS];
        // Unrolled, this loop runs out of registers and is slower.
        for at in 0..length {
            prefetch(simd, self.ahead);
            self.ahead = self.ahead.wrapping_add(self.pace);
            for panel in 0..PANELS {
                let weights = load_integers(simd, &panels[panel][at]);
                for row in 0..ROWS {
                    sums[row][panel] = multiply_add_pairs(simd, weights, rows[row][at], sums[row][panel]);
                }
            }
        }
        let (scales, panel_scales) = (&input.scales[first..][..ROWS], &self.scales[..PANELS]);
        for row in 0..ROWS {
            let output = &mut output[row * self.stride..][..PANELS];
            for panel in 0..PANELS {
                let scale = load(simd, &panel_scales[panel]) * scales[row];
                self.write.store(simd, sums[row][panel].to_float::<f32x16<S>>() * scale, &mut output[panel]);
            }
        }
        ROWS
    }
}
