//! Counting down a deck, two cards at a time.

use rand::Rng;
use rand::seq::SliceRandom;

use super::super::counting::System;
use super::super::{Card, Variant};

/// Cards that are never shown. A whole deck would always end on the same count.
const HELD_BACK: usize = 4;

/// A shuffled deck, of which one pair is on show.
pub struct Countdown {
    cards: Vec<Card>,
    gone: usize,
}

impl Countdown {
    pub fn new(rng: &mut impl Rng) -> Countdown {
        let mut cards = Vec::from_iter(Card::deck());
        cards.shuffle(rng);
        Countdown { cards: cards.split_off(HELD_BACK), gone: 0 }
    }

    /// Empty once the last has been turned away.
    pub fn pair(&self) -> &[Card] {
        self.cards.get(self.gone..self.gone + 2).unwrap_or_default()
    }

    pub fn turn(&mut self) {
        self.gone += self.pair().len();
    }

    /// The cards that have been shown, and all that will be.
    pub fn shown(&self) -> (usize, usize) {
        (self.gone + self.pair().len(), self.cards.len())
    }

    /// The running count at the end, from 0.
    pub fn count(&self, system: &System) -> i32 {
        self.cards.iter().map(|card| system.tag(Variant::Blackjack.points(card.rank))).sum()
    }
}
