//! Every hand that has not bust, each linked to those that one more card makes of it.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::cards::{KINDS, Kind, Pile, Tally};
use crate::games::blackjack::Variant;

/// A hand's index in [`all`]. Hands come in order of size, so a draw always leads to a later one.
pub type HandId = usize;

pub const NO_CARDS: HandId = 0;

/// The cards of a hand in no order, with the hand that each further card makes of them.
#[derive(Debug)]
pub struct Holding {
    pub cards: Pile,
    pub tally: Tally,
    /// A draw never leads to [`NO_CARDS`], which stands for a bust here.
    next: [u16; KINDS],
}

impl Holding {
    /// `None` if the card busts the hand.
    pub fn with(&self, kind: Kind) -> Option<HandId> {
        Some(usize::from(self.next[kind])).filter(|&next| next != NO_CARDS)
    }

    /// The kind of both cards, if the hand is just two alike.
    pub fn pair(&self) -> Option<Kind> {
        (self.tally.cards == 2).then(|| self.cards.0.iter().position(|&copies| copies == 2))?
    }
}

/// Every hand of this game that has not bust, indexed by [`HandId`].
pub fn all(variant: Variant) -> &'static [Holding] {
    static BLACKJACK: LazyLock<Vec<Holding>> = LazyLock::new(|| list(Variant::Blackjack));
    static OCHKO: LazyLock<Vec<Holding>> = LazyLock::new(|| list(Variant::Ochko));
    match variant {
        Variant::Blackjack => &BLACKJACK,
        Variant::Ochko => &OCHKO,
    }
}

/// `None` if the cards are bust.
pub fn find(hands: &[Holding], cards: impl IntoIterator<Item = Kind>) -> Option<HandId> {
    cards.into_iter().try_fold(NO_CARDS, |hand, kind| hands[hand].with(kind))
}

fn list(variant: Variant) -> Vec<Holding> {
    let mut hands = vec![Holding { cards: Pile::default(), tally: Tally::default(), next: [0; KINDS] }];
    let mut known = HashMap::new();
    let mut hand = NO_CARDS;
    while hand < hands.len() {
        for kind in 0..KINDS {
            let (cards, tally) = (hands[hand].cards.with(kind), hands[hand].tally.with(variant, kind));
            if !tally.is_bust() {
                hands[hand].next[kind] = *known.entry(cards).or_insert_with(|| {
                    hands.push(Holding { cards, tally, next: [0; KINDS] });
                    hands.len() as u16 - 1
                });
            }
        }
        hand += 1;
    }
    hands
}
