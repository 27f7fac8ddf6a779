//! What cards add up to, and what a hand wins.

use std::cmp::Ordering;

use super::{Card, Chips, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub points: u8,
    /// An ace is counting eleven.
    pub soft: bool,
}

impl Total {
    pub fn of(cards: &[Card]) -> Total {
        let hard: u8 = cards.iter().map(|card| card.rank.points()).sum();
        let soft = hard <= 11 && cards.iter().any(|card| card.rank == Rank::Ace);
        Total { points: if soft { hard + 10 } else { hard }, soft }
    }

    pub fn is_bust(self) -> bool {
        self.points > 21
    }
}

/// Twenty-one on the first two cards.
pub(super) fn is_natural(cards: &[Card]) -> bool {
    cards.len() == 2 && Total::of(cards).points == 21
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Natural,
    Won,
    DealerBust,
    Push,
    Lost,
    DealerNatural,
    Bust,
}

/// One of the player's hands, with the stake that rides on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    pub cards: Vec<Card>,
    pub stake: Chips,
    /// Set when the round is settled.
    pub outcome: Option<Outcome>,
}

impl Hand {
    pub fn total(&self) -> Total {
        Total::of(&self.cards)
    }

    /// What goes back to the pot, the stake included: nothing until the hand is settled.
    pub fn payout(&self) -> Chips {
        match self.outcome {
            Some(Outcome::Natural) => self.stake + self.stake.at_odds(3, 2),
            Some(Outcome::Won | Outcome::DealerBust) => self.stake + self.stake,
            Some(Outcome::Push) => self.stake,
            Some(Outcome::Lost | Outcome::DealerNatural | Outcome::Bust) | None => Chips::ZERO,
        }
    }

    pub(super) fn against(&self, dealer: &[Card]) -> Outcome {
        let (own, dealers) = (self.total(), Total::of(dealer));
        match (is_natural(&self.cards), is_natural(dealer)) {
            (true, true) => Outcome::Push,
            (true, false) => Outcome::Natural,
            (false, true) => Outcome::DealerNatural,
            _ if own.is_bust() => Outcome::Bust,
            _ if dealers.is_bust() => Outcome::DealerBust,
            _ => match own.points.cmp(&dealers.points) {
                Ordering::Greater => Outcome::Won,
                Ordering::Equal => Outcome::Push,
                Ordering::Less => Outcome::Lost,
            },
        }
    }
}
