//! A table's rules against one up card: what is allowed, and what each play pays.

use super::Values;
use super::cards::{ACE, Kind, Pile, TEN, Tally, points};
use super::dealer::DealerOdds;
use crate::games::blackjack::{Play, Rules, Variant};

/// What comes back for a stake of one: 2 for a win, 1 for a push, nothing for a loss or a dealer's natural.
#[derive(Clone, Copy, Debug, Default)]
pub struct Returns {
    pub stay: f64,
    pub hit: f64,
    /// What comes back on taking exactly one more card.
    pub one_card: f64,
    /// The chance that the dealer has no natural.
    pub no_natural: f64,
}

/// Where a hand's first card came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Deal,
    Split(Kind),
}

/// What stays fixed while a hand is solved: the rules and the dealer's up card.
#[derive(Clone, Copy)]
pub struct Matchup<'a> {
    pub rules: &'a Rules,
    pub up: Kind,
}

impl Matchup<'_> {
    /// The chance that the dealer's second card, drawn from `shoe`, makes a natural.
    pub fn natural_chance(self, shoe: &Pile) -> f64 {
        match (self.rules.variant, self.up) {
            (Variant::Blackjack, ACE) => shoe.chance(TEN),
            (Variant::Blackjack, TEN) => shoe.chance(ACE),
            _ => 0.0,
        }
    }

    /// Whether one hand and the dealer could use up these cards, which include the hand's own.
    pub fn may_run_out(self, shoe: &Pile) -> bool {
        let worth = |kind: Kind| u32::from(shoe.0[kind]) * u32::from(points(self.rules.variant, kind));
        shoe.kinds().map(worth).sum::<u32>() <= 21 + 16
    }

    /// What comes back for a stake of one, on staying at `total`.
    pub fn stay_return(self, total: u8, dealer: &DealerOdds) -> f64 {
        if self.rules.variant == Variant::Ochko && total == 21 {
            return 2.0;
        }
        let not_beaten = &dealer.totals[usize::from(total.saturating_sub(17))..];
        let push = if total >= 17 { not_beaten[0] } else { 0.0 };
        2.0 * (1.0 - dealer.natural - not_beaten.iter().sum::<f64>()) + push
    }

    /// The share of deals in which the hand gets played.
    pub fn played(self, returns: &Returns) -> f64 {
        if self.rules.hole_card { returns.no_natural } else { 1.0 }
    }

    /// The value of each play but a split. A deal that the peek would have ended counts as nothing.
    pub fn values(self, hand: Tally, origin: Origin, returns: &Returns) -> Values {
        let (rules, stake) = (self.rules, self.played(returns));
        let mut values = Values::staying(returns.stay - stake);
        if hand.is_natural() && origin == Origin::Deal {
            let (won, staked) = rules.payout.odds();
            return Values::staying(returns.no_natural * f64::from(won) / f64::from(staked));
        }
        if hand.total() >= 21 || hand.cards >= 2 && origin == Origin::Split(ACE) {
            return values;
        }
        values.set(Play::Hit, returns.hit - stake);
        if hand.cards == 2 {
            if rules.doubling.allows(hand.total()) && (origin == Origin::Deal || rules.double_after_split) {
                values.set(Play::Double, 2.0 * (returns.one_card - stake));
            }
            if rules.surrender && origin == Origin::Deal {
                values.set(Play::Surrender, returns.no_natural / 2.0 - stake);
            }
        }
        values
    }
}
