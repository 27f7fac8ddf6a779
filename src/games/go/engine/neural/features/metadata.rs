//! What a human-style network is told of the players. It is the profile that KataGo calls `rank_5k` and so on: two
//! people of one rank on KGS, on 1 March 2020, with 20 minutes and five periods of 30 seconds.

use std::f64::consts::TAU;

use crate::games::go::Rank;
use crate::games::go::engine::neural::tensors::{Inputs, METADATA_FEATURES, Shape};

/// For the side to play, and then for the opponent.
const ARE_PEOPLE: usize = 0;
/// For each side in turn, one feature is set for 9 dan and one more for each rank below that.
const RANKS: usize = 6;
const RANK_STEPS: usize = 34;
const IS_UNRATED: usize = 74;
const HAS_BYO_YOMI: usize = 79;
/// The main time, a period's length, the periods and the stones of a Canadian period.
const TIME_LIMITS: usize = 82;
const BOARD_AREA: usize = 86;
/// The cosine and sine of the date, in cycles that grow from a week to 80,000 weeks.
const DATE: usize = 87;
const CYCLES: usize = 32;
const DAYS_SINCE_1970: f64 = 18_322.0;
const IS_FROM_KGS: usize = 153;

/// With no rank given, it is the strongest.
pub fn features(inputs: &Inputs) -> [f32; METADATA_FEATURES] {
    let mut features = [0.0; METADATA_FEATURES];
    let strongest = Rank::dan(9);
    let steps = 1 + (strongest.rating() - inputs.rank.unwrap_or(strongest).rating()) as usize;
    for side in 0..2 {
        features[ARE_PEOPLE + side] = 1.0;
        features[RANKS + side * RANK_STEPS..][..steps.min(RANK_STEPS)].fill(1.0);
    }
    // A half says that it is not known.
    (features[IS_UNRATED], features[HAS_BYO_YOMI], features[IS_FROM_KGS]) = (0.5, 1.0, 1.0);
    let scaled = |scale: f32, amount: f32, middle: f32| scale * (amount.ln() - middle);
    features[TIME_LIMITS..][..4].copy_from_slice(&[
        scaled(0.4, 1200.0 + 60.0, 6.5),
        scaled(0.3, 30.0 + 1.0, 3.0),
        scaled(0.5, 5.0 + 2.0, 1.5),
        scaled(0.25, 2.0, 1.5),
    ]);
    features[BOARD_AREA] = scaled(0.5, inputs.shape.points() as f32 / Shape::FULL.points() as f32, 0.0);
    for cycle in 0..CYCLES {
        let days = 7.0 * 80_000_f64.powf(cycle as f64 / (CYCLES - 1) as f64);
        let (sin, cos) = (TAU * DAYS_SINCE_1970 / days).sin_cos();
        features[DATE + 2 * cycle..][..2].copy_from_slice(&[cos as f32, sin as f32]);
    }
    features
}
