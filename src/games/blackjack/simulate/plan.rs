//! What a counter can make of a simulation: the edge at each count, and the bets that suit it.

use std::ops::RangeInclusive;

use super::winnings::{Pooled, Winnings};

/// An edge of fewer standard errors may be chance.
const SURE: f64 = 3.0;

impl Winnings {
    /// The rounds at one of `counts`, whose ends take in those beyond them.
    pub fn at_count(&self, count: i32, counts: RangeInclusive<i32>) -> Option<Pooled> {
        let from = if count == *counts.start() { i32::MIN } else { count };
        self.pooled(from..=if count == *counts.end() { i32::MAX } else { count })
    }

    /// Whether the player has an edge from some count up, of those from which a ramp of so many steps can rise.
    pub fn can_be_beaten(&self, steps: usize) -> bool {
        let starts = [i32::MIN].into_iter().chain(1..steps as i32);
        starts.filter_map(|start| self.pooled(start..=i32::MAX)).any(|Pooled { share, ev, variance }| {
            ev > SURE * (variance / (share * self.rounds() as f64)).sqrt()
        })
    }

    /// Kelly's bets for a bankroll in units: that times the edge over the variance. No step is below the last.
    pub fn kelly_ramp<const STEPS: usize>(&self, bankroll: f64, units: RangeInclusive<u8>) -> [u8; STEPS] {
        let mut bet = *units.start();
        std::array::from_fn(|step| {
            let pooled = self.at_count(step as i32, 0..=STEPS as i32 - 1);
            let kelly = pooled.map_or(0.0, |pooled| bankroll * pooled.ev / pooled.variance);
            bet = (kelly.round() as u8).min(*units.end()).max(bet);
            bet
        })
    }
}
