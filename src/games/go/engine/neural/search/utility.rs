//! What the search maximises: winning, and after that the score.

use std::f32::consts::FRAC_2_PI;

use super::prediction::Prediction;
use crate::games::go::Size;

/// The weights of the score as measured from zero, and from the score that is expected.
const STATIC_SCORE: f32 = 0.1;
const DYNAMIC_SCORE: f32 = 0.3;
/// No utility is further from zero.
pub const RADIUS: f32 = 1.0 + STATIC_SCORE + DYNAMIC_SCORE;
/// Five-point Gauss–Hermite quadrature: standard deviations from the mean, and their weights.
const NORMAL: [(f32, f32); 5] =
    [(-2.857, 0.011_257), (-1.3556, 0.222_076), (0.0, 0.533_334), (1.3556, 0.222_076), (2.857, 0.011_257)];

/// The utility of one search. Points matter most near the expected score, so a lopsided game is still fought.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Utility {
    centre: f32,
    static_scale: f32,
    dynamic_scale: f32,
}

impl Utility {
    pub fn new(size: Size, expected_score: f32) -> Utility {
        let lines = (size.area() as f32).sqrt();
        let dynamic_scale = 0.75 * lines;
        let centre = expected_score - (0.2 * expected_score).clamp(-dynamic_scale, dynamic_scale);
        Utility { centre, static_scale: 2.0 * lines, dynamic_scale }
    }

    /// Black's.
    pub fn of(&self, prediction: &Prediction) -> f32 {
        let score = |deviations: f32| prediction.value.score + deviations * prediction.score_deviation;
        let for_score: f32 = NORMAL.iter().map(|&(at, weight)| weight * self.of_score(score(at))).sum();
        2.0 * prediction.value.win_rate - 1.0 + for_score
    }

    /// What half a point is worth near the expected score.
    pub fn half_point(&self) -> f32 {
        self.of_score(self.centre + 0.5) - self.of_score(self.centre)
    }

    fn of_score(&self, score: f32) -> f32 {
        FRAC_2_PI
            * (STATIC_SCORE * (score / self.static_scale).atan()
                + DYNAMIC_SCORE * ((score - self.centre) / self.dynamic_scale).atan())
    }
}
