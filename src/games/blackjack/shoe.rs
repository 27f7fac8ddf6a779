//! The shoe and its discard tray.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::{Card, Rank};

const DECKS: usize = 6;

/// Every card in one row: the discards, then those on the table, then those still to come.
#[derive(Debug)]
pub struct Shoe {
    cards: Vec<Card>,
    discarded: usize,
    dealt: usize,
    shuffles: u32,
    rng: StdRng,
}

impl Shoe {
    pub fn new(mut rng: StdRng) -> Shoe {
        let mut cards: Vec<Card> = (0..DECKS).flat_map(|_| Card::deck()).collect();
        cards.shuffle(&mut rng);
        Shoe { cards, discarded: 0, dealt: 0, shuffles: 0, rng }
    }

    /// Brings cards of these ranks to the front, as far as the shoe holds them, to deal a chosen hand.
    pub fn stacked(mut self, ranks: &[Rank]) -> Shoe {
        for (place, &rank) in (self.dealt..).zip(ranks) {
            if let Some(found) = (place..self.cards.len()).find(|&at| self.cards[at].rank == rank) {
                self.cards.swap(place, found);
            }
        }
        self
    }

    pub fn size(&self) -> usize {
        self.cards.len()
    }

    pub fn left(&self) -> usize {
        self.cards.len() - self.dealt
    }

    pub fn discarded(&self) -> usize {
        self.discarded
    }

    /// How often the discards have been shuffled back in.
    pub fn shuffles(&self) -> u32 {
        self.shuffles
    }

    /// Whether three quarters are dealt, so that a shuffle comes before the next round.
    pub fn is_spent(&self) -> bool {
        self.dealt * 4 >= self.cards.len() * 3
    }

    /// A round starts with more than a quarter of the shoe, which is more than it can use.
    pub(super) fn draw(&mut self) -> Card {
        self.dealt += 1;
        self.cards[self.dealt - 1]
    }

    /// Takes the table's cards into the tray, and shuffles if that is due.
    pub(super) fn end_round(&mut self) {
        if self.is_spent() {
            self.cards.shuffle(&mut self.rng);
            self.dealt = 0;
            self.shuffles += 1;
        }
        self.discarded = self.dealt;
    }
}
