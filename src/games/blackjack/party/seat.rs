//! Who sits in a match, and what each has.

use super::super::table::{BET_STEP, FIRST_BET};
use super::super::{Chips, Hand};
use super::Party;

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sitter {
    /// The player with this number.
    Person(u32),
    Guest,
    Computer,
}

impl Sitter {
    pub(super) fn make_a_party(sitters: &[Sitter]) -> bool {
        let sits_twice =
            |(seat, sitter)| matches!(sitter, &Sitter::Person(_)) && sitters[..seat].contains(sitter);
        (Party::FEWEST_SEATS..=Party::MOST_SEATS).contains(&sitters.len())
            && sitters.iter().any(|&sitter| sitter != Sitter::Computer)
            && !sitters.iter().enumerate().any(sits_twice)
    }
}

/// One place at a match, with its chips and its rounds so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartySeat {
    pub sitter: Sitter,
    /// Less any that are staked. Bets are staked when the cards are dealt.
    pub chips: Chips,
    /// What it opens the round with. While it is being stacked up, it may be nothing.
    pub bet: Chips,
    /// What the last round, or this one, was opened with.
    pub last_bet: Chips,
    /// It was broke, and was given the bet for this round.
    pub is_given_bet: bool,
    /// What each settled round won or lost.
    pub(super) results: Vec<Chips>,
    pub(super) naturals: u32,
}

impl PartySeat {
    pub(super) fn new(sitter: Sitter, chips: Chips) -> PartySeat {
        let (bet, last_bet) = (FIRST_BET, FIRST_BET);
        PartySeat { sitter, chips, bet, last_bet, is_given_bet: false, results: Vec::new(), naturals: 0 }
    }

    /// The bet that is nearest to `wanted` among those that it can make.
    pub(super) fn fit(&self, wanted: Chips) -> Chips {
        wanted.min(self.chips).in_steps_of(BET_STEP).max(Party::RULES.limits.least())
    }

    /// Nobody is ever out: a seat that cannot make the smallest bet has its chips made up to it.
    pub(super) fn begin_round(&mut self) {
        let least = Party::RULES.limits.least();
        self.is_given_bet = self.chips < least;
        self.chips = self.chips.max(least);
        self.bet = self.fit(self.bet);
    }

    pub(super) fn collect(&mut self, hands: &[Hand]) {
        self.chips += hands.iter().map(|hand| hand.payout).sum();
        self.results.push(hands.iter().map(Hand::net).sum());
        self.naturals += u32::from(hands.iter().any(Hand::is_natural));
    }
}
