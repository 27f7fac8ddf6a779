//! What a counter can make of a simulation: how a ramp would fare, and the bets that suit a bankroll.

use super::winnings::{Pooled, Winnings};
use crate::games::blackjack::counting::PlayersRamp;

/// An edge must be this many standard errors from 0, or it may be chance.
const SURE: f64 = 3.0;
/// A risk of ruin that counters commonly accept.
pub const SAFE_RISK: f64 = 0.05;
/// The most risk that a proposed ramp may have. Exact Kelly bets risk 13.5%, and rounding to whole units
/// and betting while waiting for a count add to that.
pub const MOST_RISK: f64 = 1.0 / 3.0;

/// How a ramp fares with a bankroll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    CannotBeBeaten,
    Loses,
    /// The result is too near 0 for the simulation to say whether it wins.
    NoClearEdge,
    /// With the risk of ruin.
    Wins(f64),
}

impl Winnings {
    pub fn outlook(&self, ramp: &PlayersRamp, bankroll: f64) -> Outlook {
        let prospects = self.prospects(ramp);
        match prospects.ev {
            _ if !self.can_be_beaten() => Outlook::CannotBeBeaten,
            ev if ev > prospects.margin() => Outlook::Wins(prospects.risk_of_ruin(bankroll)),
            ev if ev < -prospects.margin() => Outlook::Loses,
            _ => Outlook::NoClearEdge,
        }
    }

    /// Whether the player has an edge from some count up.
    pub fn can_be_beaten(&self) -> bool {
        let from_each_count = self.by_count().filter_map(|(count, ..)| self.pooled(count..=i32::MAX));
        // A handful of rounds can all be won.
        from_each_count.filter(|pooled| pooled.share > 0.001).any(|Pooled { share, ev, variance }| {
            ev > SURE * (variance / (share * self.rounds() as f64)).sqrt()
        })
    }

    /// Kelly's bets on the steps of `ramp`: the bankroll times the edge over the variance.
    /// No step is below the last, nor below `least_units`.
    ///
    /// `None` if the bankroll is too small for bets that win at a bearable risk.
    pub fn kelly_ramp(&self, mut ramp: PlayersRamp, bankroll: f64, least_units: u32) -> Option<PlayersRamp> {
        let mut units = least_units;
        for step in 0..PlayersRamp::STEPS {
            let kelly =
                self.pooled(ramp.counts(step)).map_or(0.0, |pooled| bankroll * pooled.ev / pooled.variance);
            units = (kelly.round() as u32).min(PlayersRamp::MOST_UNITS).max(units);
            ramp = ramp.with_units(step, units);
        }
        matches!(self.outlook(&ramp, bankroll), Outlook::Wins(risk) if risk <= MOST_RISK).then_some(ramp)
    }
}
