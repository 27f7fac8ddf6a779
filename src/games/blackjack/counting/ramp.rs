//! A betting ramp, and what it stands to win and to lose.

/// The units that are bet at a count of 0 or less, 1, 2 and so on. The last holds above, and 0 sits out.
#[derive(Clone, Debug, PartialEq)]
pub struct Ramp(pub Vec<u32>);

/// The results of a round, in units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospects {
    pub ev: f64,
    pub deviation: f64,
    /// A round that is sat out counts as a bet of 0.
    pub average_bet: f64,
}

impl Ramp {
    pub fn bet(&self, count: i32) -> u32 {
        self.0.get(usize::try_from(count).unwrap_or(0)).or(self.0.last()).copied().unwrap_or(0)
    }
}

impl Prospects {
    /// The chance of ever losing so many units, taking the bankroll for a Brownian motion.
    pub fn risk_of_ruin(&self, bankroll: f64) -> f64 {
        match self.deviation.powi(2) {
            0.0 => f64::from(self.ev < 0.0),
            variance => (-2.0 * self.ev * bankroll / variance).exp().min(1.0),
        }
    }
}
