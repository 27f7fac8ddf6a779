//! What a way of betting stands to win and to lose.

/// The results of a round, in units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospects {
    pub ev: f64,
    /// The standard error of `ev`, which comes from a simulation.
    pub standard_error: f64,
    pub deviation: f64,
    /// A round that is sat out counts as a bet of 0.
    pub average_bet: f64,
}

impl Prospects {
    /// In 19 simulations of 20, `ev` is within this of the truth.
    pub fn margin(&self) -> f64 {
        1.96 * self.standard_error
    }

    /// The chance of ever losing so many units, taking the bankroll for a Brownian motion.
    pub fn risk_of_ruin(&self, bankroll: f64) -> f64 {
        match self.deviation.powi(2) {
            0.0 => f64::from(self.ev < 0.0),
            variance => (-2.0 * self.ev * bankroll / variance).exp().min(1.0),
        }
    }

    /// The least and the most that the risk may be, given the margin.
    pub fn risk_range(&self, bankroll: f64) -> [f64; 2] {
        [self.margin(), -self.margin()]
            .map(|error| Prospects { ev: self.ev + error, ..*self }.risk_of_ruin(bankroll))
    }

    /// The units that bring the risk of ruin down to this. It takes an edge.
    pub fn bankroll_for(&self, risk: f64) -> f64 {
        -risk.ln() * self.deviation.powi(2) / (2.0 * self.ev)
    }
}
