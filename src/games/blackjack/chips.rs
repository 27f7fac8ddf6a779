//! Money.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub, SubAssign};

/// An amount, held as a count of half chips so that no payout is rounded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Chips(i64);

impl Chips {
    pub const ZERO: Chips = Chips(0);

    pub const fn whole(chips: i64) -> Chips {
        Chips(chips * 2)
    }

    pub const fn from_halves(halves: i64) -> Chips {
        Chips(halves)
    }

    pub fn halves(self) -> i64 {
        self.0
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 2.0
    }

    /// This amount at odds of `to` to `from`.
    pub fn at_odds(self, to: i64, from: i64) -> Chips {
        Chips(self.0 * to / from)
    }

    /// The largest multiple of `step` within this amount.
    pub(super) fn in_steps_of(self, step: Chips) -> Chips {
        Chips(self.0 - self.0 % step.0)
    }
}

impl Add for Chips {
    type Output = Chips;

    fn add(self, other: Chips) -> Chips {
        Chips(self.0 + other.0)
    }
}

impl Sub for Chips {
    type Output = Chips;

    fn sub(self, other: Chips) -> Chips {
        Chips(self.0 - other.0)
    }
}

impl AddAssign for Chips {
    fn add_assign(&mut self, other: Chips) {
        *self = *self + other;
    }
}

impl SubAssign for Chips {
    fn sub_assign(&mut self, other: Chips) {
        *self = *self - other;
    }
}

impl Sum for Chips {
    fn sum<I: Iterator<Item = Chips>>(amounts: I) -> Chips {
        amounts.fold(Chips::ZERO, Add::add)
    }
}
