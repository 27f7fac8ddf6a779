//! The last few cards of a shoe, which may run out before the round ends.
//!
//! The shoe's own cards are followed exactly. Those that come from the discards afterwards are taken to be
//! drawn with replacement.

use std::collections::HashMap;

use super::cards::{Kind, Pile, Tally};
use super::dealer::{DealerOdds, stands};
use super::matchup::{Matchup, Origin, Returns};
use crate::games::blackjack::{Composition, Situation};

/// A memoised solver for a shoe so short that the discards may be shuffled in during the round.
pub struct Refill<'a> {
    matchup: Matchup<'a>,
    discards: Pile,
    hands: HashMap<(Tally, Pile), Returns>,
    dealer: HashMap<(Tally, Pile), DealerOdds>,
}

/// A card that may come next.
pub struct Draw {
    pub kind: Kind,
    pub chance: f64,
    /// The unseen cards afterwards.
    pub left: Pile,
}

impl<'a> Refill<'a> {
    pub fn new(matchup: Matchup<'a>, situation: &Situation) -> Refill<'a> {
        let discards = match situation.discards.total() {
            0 => Composition::full_shoe(matchup.rules),
            _ => situation.discards,
        };
        Refill { matchup, discards: Pile::of(&discards), hands: HashMap::new(), dealer: HashMap::new() }
    }

    /// The player's next card, which cannot be the hole card.
    pub fn player_draws(&self, unseen: Pile) -> impl Iterator<Item = Draw> + use<> {
        self.draws(unseen, self.matchup.rules.hole_card.into())
    }

    /// The dealer's next card, which can be any that is unseen.
    pub fn dealer_draws(&self, unseen: Pile) -> impl Iterator<Item = Draw> + use<> {
        self.draws(unseen, 0)
    }

    fn draws(&self, unseen: Pile, kept_back: u16) -> impl Iterator<Item = Draw> + use<> {
        let has_run_out = unseen.size() <= kept_back;
        let source = if has_run_out { self.discards } else { unseen };
        source.kinds().map(move |kind| {
            let left = if has_run_out { unseen } else { unseen.without(kind) };
            Draw { kind, chance: source.chance(kind), left }
        })
    }

    /// What `hand` brings back by staying, by hitting on at best, and by taking one card.
    pub fn returns(&mut self, hand: Tally, unseen: Pile) -> Returns {
        if hand.is_bust() {
            return Returns::default();
        }
        if let Some(&returns) = self.hands.get(&(hand, unseen)) {
            return returns;
        }
        let variant = self.matchup.rules.variant;
        let dealer = self.dealer_odds(Tally::default().with(variant, self.matchup.up), unseen);
        let stay = self.matchup.stay_return(hand.total(), &dealer);
        let mut returns = Returns { stay, no_natural: 1.0 - dealer.natural, ..Returns::default() };
        for draw in self.player_draws(unseen).filter(|_| hand.total() < 21) {
            let next = self.returns(hand.with(variant, draw.kind), draw.left);
            returns.hit += draw.chance * next.hit.max(next.stay);
            returns.one_card += draw.chance * next.stay;
        }
        self.hands.insert((hand, unseen), returns);
        returns
    }

    /// Twice the value of one hand, with no resplit.
    pub fn split(&mut self, pair: Kind, unseen: Pile) -> f64 {
        let (matchup, variant) = (self.matchup, self.matchup.rules.variant);
        let values = self.player_draws(unseen).map(|draw| {
            let hand = Tally::default().with(variant, pair).with(variant, draw.kind);
            draw.chance * matchup.values(hand, Origin::Split(pair), &self.returns(hand, draw.left)).of_best()
        });
        2.0 * values.sum::<f64>()
    }

    /// How the dealer's `hand` ends, drawing from `unseen`.
    pub fn dealer_odds(&mut self, hand: Tally, unseen: Pile) -> DealerOdds {
        if let Some(&dealer_odds) = self.dealer.get(&(hand, unseen)) {
            return dealer_odds;
        }
        let mut dealer_odds = DealerOdds::default();
        for draw in self.dealer_draws(unseen) {
            let next = hand.with(self.matchup.rules.variant, draw.kind);
            if next.is_natural() {
                dealer_odds.natural += draw.chance;
            } else if !stands(self.matchup.rules, next) {
                let later = self.dealer_odds(next, draw.left).totals;
                dealer_odds
                    .totals
                    .iter_mut()
                    .zip(later)
                    .for_each(|(sum, chance)| *sum += draw.chance * chance);
            } else if !next.is_bust() {
                dealer_odds.totals[usize::from(next.total() - 17)] += draw.chance;
            }
        }
        self.dealer.insert((hand, unseen), dealer_odds);
        dealer_odds
    }
}
