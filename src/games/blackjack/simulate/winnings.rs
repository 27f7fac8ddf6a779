//! What flat bets won at each count, from which follows what any ramp would have won.

use std::iter;
use std::ops::{Add, RangeInclusive};

use crate::games::blackjack::Chips;
use crate::games::blackjack::counting::{Prospects, Ramp, Step};

/// No count of eight decks is further from 0.
const MOST_COUNT: i32 = 256;

/// Sums of half chips, since whole numbers add up to the same in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Sums {
    rounds: u64,
    sum: i64,
    squares: u64,
}

/// The results of some rounds, by the count before each. With no counter that is always 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Winnings {
    bet: Chips,
    /// From the lowest count up.
    by_count: Vec<Sums>,
}

/// The rounds of a range of counts, per unit bet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pooled {
    pub share: f64,
    pub ev: f64,
    pub variance: f64,
}

impl Default for Winnings {
    fn default() -> Winnings {
        Winnings { bet: Chips::ZERO, by_count: vec![Sums::default(); 2 * MOST_COUNT as usize + 1] }
    }
}

impl Winnings {
    pub(super) fn add_round(&mut self, count: i32, won: i64) {
        let sums = &mut self.by_count[(count.clamp(-MOST_COUNT, MOST_COUNT) + MOST_COUNT) as usize];
        *sums = *sums + Sums { rounds: 1, sum: won, squares: won.pow(2) as u64 };
    }

    pub(super) fn with_bet(self, bet: Chips) -> Winnings {
        Winnings { bet, ..self }
    }

    pub fn rounds(&self) -> u64 {
        self.by_count.iter().map(|sums| sums.rounds).sum()
    }

    /// Each count that came up, with its share of the rounds and their mean result per unit bet.
    pub fn by_count(&self) -> impl Iterator<Item = (i32, f64, f64)> {
        let (all, bet) = (self.rounds() as f64, self.bet.halves() as f64);
        self.counts().map(move |(count, sums)| {
            (count, sums.rounds as f64 / all, sums.sum as f64 / sums.rounds as f64 / bet)
        })
    }

    /// `None` if none of these counts came up.
    pub fn pooled(&self, counts: RangeInclusive<i32>) -> Option<Pooled> {
        let within = self.counts().filter(|(count, _)| counts.contains(count));
        let Sums { rounds, sum, squares } = within.map(|(_, sums)| sums).reduce(Add::add)?;
        let (rounds, bet) = (rounds as f64, self.bet.halves() as f64);
        let ev = sum as f64 / rounds / bet;
        Some(Pooled {
            share: rounds / self.rounds() as f64,
            ev,
            variance: squares as f64 / rounds / bet / bet - ev * ev,
        })
    }

    /// Of a round, had the bets followed `ramp`. One round shows no spread, so its deviation is 0.
    pub fn prospects(&self, ramp: &Ramp<impl AsRef<[Step]>>) -> Prospects {
        let (rounds, bet) = (self.rounds() as f64, self.bet.halves() as f64);
        let total = |term: fn(f64, Sums) -> f64| {
            self.counts().map(|(count, sums)| term(ramp.bet(count).into(), sums)).sum::<f64>()
        };
        let (sum, squares) = (
            total(|units, sums| units * sums.sum as f64),
            total(|units, sums| units * units * sums.squares as f64),
        );
        let variance = (squares - sum * sum / rounds).max(0.0) / (rounds - 1.0).max(1.0);
        Prospects {
            ev: sum / rounds / bet,
            standard_error: (variance / rounds).sqrt() / bet,
            deviation: variance.sqrt() / bet,
            average_bet: total(|units, sums| units * sums.rounds as f64) / rounds,
        }
    }

    fn counts(&self) -> impl Iterator<Item = (i32, Sums)> {
        (-MOST_COUNT..).zip(self.by_count.iter().copied()).filter(|(_, sums)| sums.rounds > 0)
    }
}

impl Add for Sums {
    type Output = Sums;

    fn add(self, other: Sums) -> Sums {
        Sums {
            rounds: self.rounds + other.rounds,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }
}

impl Add for Winnings {
    type Output = Winnings;

    fn add(self, other: Winnings) -> Winnings {
        let by_count = iter::zip(self.by_count, other.by_count).map(|(one, other)| one + other).collect();
        Winnings { bet: self.bet.max(other.bet), by_count }
    }
}
