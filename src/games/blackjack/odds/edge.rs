//! What a round is worth before its cards are dealt.

use super::Strategy;
use super::cards::{ACE, Pile, TEN};
use super::matchup::Matchup;
use crate::games::blackjack::{Composition, Rules};

/// Expected winnings of a round that is dealt from `unseen`, per unit of the first bet, with perfect play and
/// insurance where it gains. `None` if the cards could run out.
pub fn edge(rules: &Rules, unseen: &Composition) -> Option<f64> {
    let shoe = Pile::of(unseen);
    // The up card, and the other card of a split pair, are not there for a hand to draw.
    let may_run_out =
        |up| shoe.kinds().any(|pair| Matchup { rules, up }.may_run_out(&shoe.without(up).without(pair)));
    let insurance = if rules.insurance { gain_from_insurance(shoe) } else { 0.0 };
    (shoe.size() > 0 && !shoe.kinds().any(may_run_out))
        .then(|| Strategy::off(rules, shoe, |_| {}).ev() + insurance)
}

fn gain_from_insurance(shoe: Pile) -> f64 {
    let after_ace = shoe.without(ACE);
    let after_one = |left: Pile| -> f64 {
        let gain = |second| (3.0 * left.without(second).chance(TEN) - 1.0).max(0.0) / 2.0;
        left.kinds().map(|second| left.chance(second) * gain(second)).sum()
    };
    let gains = after_ace.kinds().map(|first| after_ace.chance(first) * after_one(after_ace.without(first)));
    shoe.chance(ACE) * gains.sum::<f64>()
}
