//! The shoe and its discard tray.

use std::mem;

use rand::RngExt;
use rand::rngs::StdRng;

use super::{Card, Rank, Rules};

/// Every card in one row: the discards, then those on the table, then those still to come.
///
/// Each card is picked at random as it is drawn. That is a Fisher–Yates shuffle which costs only the
/// cards dealt.
#[derive(Debug)]
pub struct Shoe {
    cards: Vec<Card>,
    discarded: usize,
    dealt: usize,
    /// The cards before this place come in the order in which they lie.
    stacked: usize,
    /// Once so many are dealt, a shuffle comes before the next round.
    cut: usize,
    shuffles: u64,
    rng: StdRng,
}

impl Shoe {
    pub(super) fn new(rules: &Rules, rng: StdRng) -> Shoe {
        let cards: Vec<Card> = (0..rules.decks).flat_map(|_| rules.variant.deck()).collect();
        let cut = (cards.len() * usize::from(rules.penetration)).div_ceil(100);
        Shoe { cards, discarded: 0, dealt: 0, stacked: 0, cut, shuffles: 0, rng }
    }

    pub fn size(&self) -> usize {
        self.cards.len()
    }

    pub fn left(&self) -> usize {
        self.cards.len() - self.dealt
    }

    pub fn discards(&self) -> &[Card] {
        &self.cards[..self.discarded]
    }

    /// How often the discards have been shuffled back in.
    pub fn shuffles(&self) -> u64 {
        self.shuffles
    }

    /// Whether a shuffle comes before the next round.
    pub fn is_spent(&self) -> bool {
        self.dealt >= self.cut
    }

    pub(super) fn undealt(&self) -> &[Card] {
        &self.cards[self.dealt..]
    }

    pub(super) fn rng(&mut self) -> &mut StdRng {
        &mut self.rng
    }

    /// Brings cards of these ranks to the front, as far as the shoe holds them.
    pub(super) fn stack(&mut self, ranks: &[Rank]) {
        self.stacked = self.dealt;
        for &rank in ranks {
            let places = self.stacked..self.cards.len();
            let found: Vec<usize> = places.filter(|&at| self.cards[at].rank == rank).collect();
            if found.is_empty() {
                return;
            }
            self.cards.swap(self.stacked, found[self.rng.random_range(0..found.len())]);
            self.stacked += 1;
        }
    }

    /// An empty shoe is refilled from the discards. Even one deck is more than the table can hold.
    #[inline]
    pub(super) fn draw(&mut self) -> Card {
        if self.left() == 0 {
            self.refill();
        }
        let next = self.dealt;
        let is_stacked = next < self.stacked;
        let picked = if is_stacked {
            next
        } else {
            self.rng.random_range(next as u32..self.cards.len() as u32) as usize
        };
        let card = self.cards[picked];
        self.cards[picked] = mem::replace(&mut self.cards[next], card);
        self.dealt = next + 1;
        card
    }

    /// Takes the table's cards into the tray, and shuffles if that is due.
    pub(super) fn end_round(&mut self) {
        if self.is_spent() {
            self.restart(0);
        }
        self.discarded = self.dealt;
    }

    #[cold]
    fn refill(&mut self) {
        self.cards.rotate_left(self.discarded);
        self.restart(self.dealt - self.discarded);
    }

    fn restart(&mut self, on_table: usize) {
        (self.discarded, self.dealt, self.stacked) = (0, on_table, 0);
        self.shuffles += 1;
    }
}
