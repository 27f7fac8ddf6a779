//! Labelled positions as the rows of a structured array, in NumPy's `.npy` format.

use crate::games::go::engine::neural::evaluation::Evaluation;
use crate::games::go::engine::neural::tensors::{GLOBAL_FEATURES, Inputs, SPATIAL_FEATURES};
use crate::games::go::{Colour, Size};

/// The format's mark, and its version.
const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
/// A prior is kept as its negative logarithm, in so many steps to the unit.
const POLICY_STEPS: f32 = 16.0;
const ILLEGAL: u8 = u8::MAX;
const TRUNK_STEPS: f32 = 8.0;

/// What comes before `rows` calls of [`push_row`]. With `trunk_channels`, [`push_trunk`] follows each.
pub fn header(size: Size, rows: usize, trunk_channels: Option<usize>) -> Vec<u8> {
    let (width, height, moves, plane) =
        (size.width(), size.height(), size.area() + 1, size.area().div_ceil(8));
    let fields = format!(
        "('spatial', 'u1', ({SPATIAL_FEATURES}, {plane})), ('global', '<f4', ({GLOBAL_FEATURES},)), \
         ('policy', 'u1', ({moves},)), ('ownership', 'i1', ({height}, {width})), ('value', '<f4', (3,)), \
         ('score', '<f4', (3,)), ('follows', '?')"
    );
    let trunk = trunk_channels.map(|channels| format!(", ('trunk', 'u1', ({height}, {width}, {channels}))"));
    let fields = fields + &trunk.unwrap_or_default();
    let text = format!("{{'descr': [{fields}], 'fortran_order': False, 'shape': ({rows},)}}");
    // The rows start at a multiple of 64 bytes.
    let start = MAGIC.len() + size_of::<u16>();
    let length = (start + text.len() + 1).next_multiple_of(64) - start;
    [MAGIC, &(length as u16).to_le_bytes(), format!("{text:0$}\n", length - 1).as_bytes()].concat()
}

/// Turns the figures to the side to play, as a network gives them. `follows` says that nothing but one move has
/// changed since the last row.
pub fn push_row(bytes: &mut Vec<u8>, inputs: &Inputs, label: &Evaluation, to_play: Colour, follows: bool) {
    for plane in 0..SPATIAL_FEATURES {
        bytes.extend(
            inputs.spatial.chunks(8).map(|points| {
                points.iter().rev().fold(0, |bits, point| bits << 1 | (point >> plane & 1) as u8)
            }),
        );
    }
    bytes.extend(inputs.global.iter().flat_map(|value| value.to_le_bytes()));
    bytes.extend(label.policy.iter().map(|&prior| match prior {
        0.0.. => ((-prior.ln() * POLICY_STEPS).round() as u8).min(ILLEGAL - 1),
        _ => ILLEGAL,
    }));
    bytes.extend(label.ownership.iter().map(|&share| (127.0 * to_play.lead(share)).round() as i8 as u8));
    let (win, loss) =
        if to_play == Colour::Black { (label.win, label.loss) } else { (label.loss, label.win) };
    let score = [to_play.lead(label.score_mean), label.score_deviation, to_play.lead(label.lead)];
    bytes.extend([win, loss, label.no_result].into_iter().chain(score).flat_map(f32::to_le_bytes));
    bytes.push(follows.into());
}

pub fn push_trunk(bytes: &mut Vec<u8>, trunk: &[f32]) {
    bytes.extend(trunk.iter().map(|value| (value * TRUNK_STEPS + 0.5) as u8));
}
