//! 3×3 convolutions by Winograd's F(4×4, 3×3): a tile of 16 points takes 36 multiplications instead of 144.
//!
//! Weights and tiles are taken as polynomials and evaluated at 0, ±`A`, ±`B` and infinity, along both axes. Each of
//! the 36 terms is then one matrix product for all tiles, and the results are interpolated back into points.

use std::ops::Range;

use fearless_simd::{f32x16, prelude::*};

use super::planes::{Buffer, Planes, Store, Vector, Write, load};
use super::product::{PackedMatrices, QuantisedRows};
use crate::games::go::engine::neural::tensors::Shape;

/// These magnify rounding errors less than the usual 1 and 2. The formulas below rely on their product being 1.
const A: f32 = 2.0 / 3.0;
const B: f32 = 1.5;
/// The points along a tile's side, and the terms along it.
pub const TILE: usize = 4;
const SIDE: usize = 6;
pub const TERMS: usize = SIDE * SIDE;

#[inline(always)]
fn transform_weights<S: Simd>([g0, g1, g2]: [f32x16<S>; 3]) -> [f32x16<S>; SIDE] {
    let (by_a, by_b) = (0.5 / (A * A * (A * A - B * B)), 0.5 / (B * B * (B * B - A * A)));
    let (even_a, odd_a) = (g2.mul_add(A * A, g0) * by_a, g1 * (A * by_a));
    let (even_b, odd_b) = (g2.mul_add(B * B, g0) * by_b, g1 * (B * by_b));
    [g0, even_a + odd_a, even_a - odd_a, even_b + odd_b, even_b - odd_b, g2]
}

#[inline(always)]
fn transform_input<S: Simd>([d0, d1, d2, d3, d4, d5]: [f32x16<S>; SIDE]) -> [f32x16<S>; SIDE] {
    let (even_a, odd_a) = (d2.mul_add(-B * B, d4), d1.mul_add(-B * B, d3));
    let (even_b, odd_b) = (d2.mul_add(-A * A, d4), d1.mul_add(-A * A, d3));
    [
        d2.mul_add(-A * A - B * B, d0 + d4),
        odd_a.mul_add(A, even_a),
        odd_a.mul_add(-A, even_a),
        odd_b.mul_add(B, even_b),
        odd_b.mul_add(-B, even_b),
        d3.mul_add(-A * A - B * B, d1 + d5),
    ]
}

#[inline(always)]
fn transform_output<S: Simd>([m0, m1, m2, m3, m4, m5]: [f32x16<S>; SIDE]) -> [f32x16<S>; TILE] {
    let (even_a, odd_a, even_b, odd_b) = (m1 + m2, m1 - m2, m3 + m4, m3 - m4);
    [
        m0 + even_a + even_b,
        odd_a.mul_add(A, odd_b * B),
        even_a.mul_add(A * A, even_b * (B * B)),
        odd_a.mul_add(A * A * A, odd_b.mul_add(B * B * B, m5)),
    ]
}

/// Packs one panel of every term, from the panel's weights for each of the nine taps in turn.
#[inline(always)]
pub fn pack<S: Simd>(
    simd: S,
    taps: &[Vector],
    panel: usize,
    terms: &mut Buffer,
    matrices: &mut PackedMatrices,
) {
    let inputs = taps.len() / 9;
    // The odd spacing keeps the terms out of each other's cache sets.
    let terms = terms.resize(TERMS * (inputs + 1));
    for input in 0..inputs {
        let mut columns = [[f32x16::splat(simd, 0.0); SIDE]; 3];
        for (x, column) in columns.iter_mut().enumerate() {
            let taps = &taps[x * inputs + input..];
            *column = transform_weights([
                load(simd, &taps[0]),
                load(simd, &taps[3 * inputs]),
                load(simd, &taps[6 * inputs]),
            ]);
        }
        for y in 0..SIDE {
            for (x, term) in
                transform_weights([columns[0][y], columns[1][y], columns[2][y]]).iter().enumerate()
            {
                term.store(&mut terms[(y * SIDE + x) * (inputs + 1) + input]);
            }
        }
    }
    for (term, weights) in terms.chunks_exact(inputs + 1).enumerate() {
        matrices.set(simd, term, panel, &weights[..inputs]);
    }
}

/// The rows of all the terms' products together.
pub fn rows(Shape { width, height }: Shape) -> usize {
    let terms = |lines: usize| lines.div_ceil(TILE) * (SIDE - 1) + lines / TILE;
    terms(width) * terms(height)
}

/// The tiles that cover a board.
///
/// The term at infinity serves only a tile's last row or column, so a tile that hangs over the edge does without it.
/// Tiles are ordered so that those which need a term are together: cut on the right, whole, cut below, cut both ways.
#[derive(Default)]
struct Tiling {
    corners: Vec<(usize, usize)>,
    full_height: Range<usize>,
    full_width: Range<usize>,
}

impl Tiling {
    fn cover(&mut self, Shape { width, height }: Shape) {
        self.corners.clear();
        let mut ends = [0; 4];
        for (end, is_full) in
            ends.iter_mut().zip([(false, true), (true, true), (true, false), (false, false)])
        {
            let all = (0..height).step_by(TILE).flat_map(|y| (0..width).step_by(TILE).map(move |x| (x, y)));
            self.corners.extend(all.filter(|(x, y)| (x + TILE <= width, y + TILE <= height) == is_full));
            *end = self.corners.len();
        }
        (self.full_height, self.full_width) = (0..ends[1], ends[0]..ends[2]);
    }

    fn needing(&self, term: usize) -> Range<usize> {
        match (term % SIDE == SIDE - 1, term / SIDE == SIDE - 1) {
            (false, false) => 0..self.corners.len(),
            (false, true) => self.full_height.clone(),
            (true, false) => self.full_width.clone(),
            (true, true) => self.full_width.start..self.full_height.end,
        }
    }
}

/// Room for the steps of a convolution.
#[derive(Default)]
pub struct Winograd {
    tiling: Tiling,
    zeros: Buffer,
    /// One tile's terms, before they are rounded.
    terms: Buffer,
    /// These two are by term, then tile.
    rows: QuantisedRows,
    products: Buffer,
}

impl Winograd {
    #[inline(always)]
    pub fn convolve<S: Simd>(
        &mut self,
        simd: S,
        weights: &PackedMatrices,
        input: &Planes,
        write: Write,
        output: &mut Planes,
    ) {
        self.tiling.cover(input.shape);
        let tiles = self.tiling.corners.len();
        self.rows.reshape(TERMS * tiles, input.stride());
        self.products.resize(TERMS * tiles * output.stride());
        for tile in 0..tiles {
            self.take_tile(simd, input, tile);
        }
        for term in 0..TERMS {
            let Range { start, end } = self.tiling.needing(term);
            let rows = term * tiles + start..term * tiles + end;
            weights.multiply(simd, term, &self.rows, rows, Write::Replace, &mut self.products);
        }
        for tile in 0..tiles {
            self.give_tile(simd, tile, write, output);
        }
    }

    #[inline(always)]
    fn take_tile<S: Simd>(&mut self, simd: S, input: &Planes, tile: usize) {
        let (stride, (left, top)) = (input.stride(), self.tiling.corners[tile]);
        let mut points = [[&*self.zeros.resize(stride); SIDE]; SIDE];
        for y in top.saturating_sub(1)..input.shape.height.min(top + SIDE - 1) {
            for x in left.saturating_sub(1)..input.shape.width.min(left + SIDE - 1) {
                points[y + 1 - top][x + 1 - left] = input.point(y * input.shape.width + x);
            }
        }
        let terms = self.terms.resize(TERMS * stride);
        for (row, terms) in points.iter().zip(terms.chunks_exact_mut(SIDE * stride)) {
            for at in 0..stride {
                let mut values = [f32x16::splat(simd, 0.0); SIDE];
                for x in 0..SIDE {
                    values[x] = load(simd, &row[x][at]);
                }
                for (x, term) in transform_input(values).iter().enumerate() {
                    term.store(&mut terms[x * stride + at]);
                }
            }
        }
        let length = SIDE * stride;
        for at in 0..length {
            let mut values = [f32x16::splat(simd, 0.0); SIDE];
            for y in 0..SIDE {
                values[y] = load(simd, &terms[y * length + at]);
            }
            for (y, term) in transform_input(values).iter().enumerate() {
                term.store(&mut terms[y * length + at]);
            }
        }
        self.rows.set(simd, tile, self.tiling.corners.len(), terms);
    }

    #[inline(always)]
    fn give_tile<S: Simd>(&mut self, simd: S, tile: usize, write: Write, output: &mut Planes) {
        let (stride, shape, (left, top)) = (output.stride(), output.shape, self.tiling.corners[tile]);
        let (products, spacing) = (&self.products[tile * stride..], self.tiling.corners.len() * stride);
        let halfway = self.terms.resize(TILE * SIDE * stride);
        for x in 0..SIDE {
            for at in 0..stride {
                let mut values = [f32x16::splat(simd, 0.0); SIDE];
                for y in 0..SIDE {
                    values[y] = load(simd, &products[(y * SIDE + x) * spacing + at]);
                }
                for (y, value) in transform_output(values).iter().enumerate() {
                    value.store(&mut halfway[(y * SIDE + x) * stride + at]);
                }
            }
        }
        let columns = TILE.min(shape.width - left);
        for (y, terms) in (top..shape.height).zip(halfway.chunks_exact(SIDE * stride)) {
            let output = &mut output.vectors[(y * shape.width + left) * stride..];
            for at in 0..stride {
                let mut values = [f32x16::splat(simd, 0.0); SIDE];
                for x in 0..SIDE {
                    values[x] = load(simd, &terms[x * stride + at]);
                }
                for (x, &value) in transform_output(values).iter().enumerate() {
                    if x < columns {
                        write.store(simd, value, &mut output[x * stride + at]);
                    }
                }
            }
        }
    }
}
