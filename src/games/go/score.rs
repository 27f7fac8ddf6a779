//! An exact number of points: komi, a total or a margin.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Neg, Sub};
use std::str::FromStr;

/// A number of points. It is kept in hundredths, since Chinese records have quarter points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Score(i64);

/// The points given to White for playing second; negative when Black gets them.
pub type Komi = Score;

/// The error for text or a number that is no [`Score`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a number of points between -{0} and {0}", Score::LIMIT)]
pub struct BadScore;

impl Score {
    pub const ZERO: Score = Score(0);
    /// The most points that text may name: far more than any board holds.
    const LIMIT: f64 = 1_000_000.0;

    /// From half points: 13 is 6.5.
    pub const fn from_halves(halves: i32) -> Score {
        Score(halves as i64 * 50)
    }

    /// The nearest hundredth of a point.
    pub fn from_f64(points: f64) -> Result<Score, BadScore> {
        (points.abs() <= Score::LIMIT).then(|| Score((points * 100.0).round() as i64)).ok_or(BadScore)
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl From<u32> for Score {
    fn from(points: u32) -> Score {
        Score(i64::from(points) * 100)
    }
}

/// Takes a decimal comma as well as a point.
impl FromStr for Score {
    type Err = BadScore;

    fn from_str(text: &str) -> Result<Score, BadScore> {
        Score::from_f64(text.trim().replacen(',', ".", 1).parse().map_err(|_| BadScore)?)
    }
}

/// The shortest exact form: `7`, `6.5`, `-0.75`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

impl Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score(self.0 + other.0)
    }
}

impl Sub for Score {
    type Output = Score;

    fn sub(self, other: Score) -> Score {
        Score(self.0 - other.0)
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Score>>(scores: I) -> Score {
        scores.fold(Score::ZERO, Score::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_are_written_in_their_shortest_form() {
        for (text, written) in
            [("6.50", "6.5"), (" 7,5 ", "7.5"), ("7.0", "7"), ("-.75", "-0.75"), ("-0", "0")]
        {
            assert_eq!(text.parse::<Score>().unwrap().to_string(), written);
        }
    }

    #[test]
    fn only_a_sensible_number_is_a_score() {
        for text in ["", "six", "NaN", "inf", "1e99", "6,5,5"] {
            assert_eq!(text.parse::<Score>(), Err(BadScore), "{text}");
        }
    }
}
