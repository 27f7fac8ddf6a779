//! Keeping the running count of cards that are turned two at a time, against the clock.

use std::time::Duration;

use rand::Rng;
use rand::seq::SliceRandom;

use super::super::counting::System;
use super::super::{Card, Rules, Variant};
use super::progress::Progress;

/// The cards come in several legs, with the count asked for after each, since one answer could be a lucky guess.
const LEGS: usize = 3;
const CARDS_A_LEG: usize = 16;

/// Some cards from a full shoe. Those of one deck would always add up to about 0.
pub struct Countdown {
    system: System,
    cards: Vec<Card>,
    gone: usize,
    /// Without the time taken to answer.
    time: Duration,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A pair is on show. The leg began at this time.
    Counting(Duration),
    Asking,
    Wrong,
    /// Every answer was right, and the cards took so long.
    Right(Duration),
}

impl Countdown {
    pub fn new(system: System, now: Duration, rng: &mut impl Rng) -> Countdown {
        let (mut shoe, mut cards) = (Vec::from_iter(Rules::LAS_VEGAS.cards()), Vec::new());
        while cards.len() < LEGS * CARDS_A_LEG {
            let (leg, _) = shoe.partial_shuffle(rng, CARDS_A_LEG);
            // Deals so that no count is 0 or the same as the last, which are the answers that one would guess.
            if ![0, -count(&system, &cards)].contains(&count(&system, leg)) {
                cards.extend(&*leg);
            }
        }
        Countdown { system, cards, gone: 0, time: Duration::ZERO, stage: Stage::Counting(now) }
    }

    /// Empty while the count is asked for, and at the end.
    pub fn pair(&self) -> &[Card] {
        if let Stage::Counting(_) = self.stage { &self.cards[self.gone..self.gone + 2] } else { &[] }
    }

    pub fn turn(&mut self, now: Duration) {
        let Stage::Counting(began) = self.stage else { return };
        self.gone += 2;
        if self.gone.is_multiple_of(CARDS_A_LEG) {
            (self.time, self.stage) = (self.time + now.saturating_sub(began), Stage::Asking);
        }
    }

    /// A wrong answer ends it. The last right one may set a best time.
    pub fn answer(&mut self, answer: f64, now: Duration, progress: &mut Progress) {
        self.stage = match self.stage {
            Stage::Asking if answer != f64::from(self.count()) => Stage::Wrong,
            Stage::Asking if self.gone < self.cards.len() => Stage::Counting(now),
            Stage::Asking => {
                progress.note_countdown(self.system, self.time);
                Stage::Right(self.time)
            }
            other => other,
        };
    }

    /// Whether the last thing that the player did was to give a right count.
    pub fn is_just_right(&self) -> bool {
        matches!(self.stage, Stage::Counting(_)) && self.gone > 0 && self.gone.is_multiple_of(CARDS_A_LEG)
    }

    /// The cards that have been shown, and all that will be.
    pub fn shown(&self) -> (usize, usize) {
        (self.gone + self.pair().len(), self.cards.len())
    }

    /// Of the cards that have been turned away, from 0.
    pub fn count(&self) -> i32 {
        count(&self.system, &self.cards[..self.gone])
    }
}

fn count(system: &System, cards: &[Card]) -> i32 {
    cards.iter().map(|card| system.tag(Variant::Blackjack.points(card.rank))).sum()
}
