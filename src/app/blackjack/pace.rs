//! When each card moves. The rules settle things at once; this lets the player see them happen in order.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::Blackjack;
use crate::app::shell::core::Settings;
use crate::games::blackjack::{Card, Cards, Chips, Composition, Mode, Phase, Seat, Table, Total};

pub const TITLE_CARD: Duration = Duration::from_millis(1200);
pub const SLIDE: Duration = Duration::from_millis(380);
const FLIP: Duration = Duration::from_millis(260);
const PAYING: Duration = Duration::from_millis(600);
const BETWEEN_CARDS: Duration = Duration::from_millis(190);
/// When the cards of a saved round were dealt.
const LONG_AGO: Duration = Duration::ZERO;

/// The times of the round's cards.
#[derive(Resource, Default)]
pub struct Pace {
    /// Changes whenever the cards on the table give way to others.
    round: u64,
    rounds_cleared: u64,
    /// When each card of the round leaves the shoe.
    leaves: Vec<Duration>,
    hole_turns: Option<Duration>,
    /// When the last thing that the player has to take in began.
    pub last_step: Duration,
    /// When the last card comes to rest.
    still: Duration,
    /// When the table last changed, which is when a settled round was settled.
    settled: Duration,
    /// When the last pause after a choice ends.
    pause_ends: Duration,
    /// There are cards to show, once the save that holds them is written.
    pub is_held: bool,
}

impl Pace {
    /// Takes up another table, whose cards are already lying there.
    pub fn show_at_once(&mut self, table: &Table) {
        *self = Pace {
            round: self.round + 1,
            rounds_cleared: table.rounds_cleared(),
            leaves: vec![LONG_AGO; table.cards().len()],
            hole_turns: table.is_hole_card_up().then_some(LONG_AGO),
            ..default()
        };
    }

    pub fn is_still(&self, now: Duration) -> bool {
        !self.is_held && now >= self.still
    }

    /// Keeps the buttons disabled for a moment after a choice that deals no card, so that a double press is harmless.
    /// The table also waits for the save, since losing insurance gives away something about the hole card.
    pub fn pause(&mut self, now: Duration) {
        (self.still, self.pause_ends, self.is_held) = (self.still.max(now + SLIDE), now + SLIDE, true);
    }

    /// Holds back whatever is new on the table.
    pub fn follow(&mut self, table: &Table, now: Duration) {
        if self.rounds_cleared != table.rounds_cleared() {
            *self = Pace { round: self.round + 1, rounds_cleared: table.rounds_cleared(), ..default() };
        }
        self.last_step = now;
        self.settled = now;
        self.is_held =
            table.cards().len() > self.leaves.len() || table.is_hole_card_up() && self.hole_turns.is_none();
    }

    /// Gives a time to whatever was held back.
    pub fn release(&mut self, table: &Table, now: Duration) {
        self.is_held = false;
        for waits in 0..table.cards().len().saturating_sub(self.leaves.len()) {
            self.last_step = now + BETWEEN_CARDS * waits as u32;
            self.leaves.push(self.last_step);
            self.still = self.last_step + SLIDE;
        }
        if table.is_hole_card_up() && self.hole_turns.is_none() {
            self.last_step = self.still.max(now);
            self.hole_turns = Some(self.last_step);
            self.still = self.last_step + FLIP;
        }
    }
}

/// The table as far as the player has seen it by now.
#[derive(SystemParam)]
pub struct Seen<'w> {
    pub table: Res<'w, Blackjack>,
    pub settings: Res<'w, Settings>,
    pace: Res<'w, Pace>,
    time: Res<'w, Time<Real>>,
}

impl Seen<'_> {
    pub fn round(&self) -> u64 {
        self.pace.round
    }

    pub fn is_still(&self) -> bool {
        self.pace.is_still(self.time.elapsed())
    }

    /// The table's mode, or `None` while the cards that lead to it are in the air.
    pub fn mode(&self) -> Option<Mode> {
        let is_dealers = |mode| mode == Mode::DealerActive && !self.is_players_card_in_the_air();
        Some(self.table.mode()).filter(|&mode| self.is_still() || is_dealers(mode))
    }

    pub fn is_players_card_in_the_air(&self) -> bool {
        self.table
            .cards()
            .enumerate()
            .any(|(number, card)| card.seat != Seat::Dealer && self.slid(number) < 1.0)
    }

    /// The pot, without winnings that would give away a card in the air.
    pub fn pot(&self) -> Chips {
        let unseen = if self.is_still() { Chips::ZERO } else { self.table.paid() };
        self.table.pot() - unseen
    }

    /// How far the dealer has come with paying and collecting, from 0 to 1, once the result has been seen.
    pub fn paid_out(&self) -> Option<f32> {
        let start = self.pace.still.max(self.pace.settled);
        (self.table.phase() == Phase::Settled && self.is_still()).then(|| self.progress(Some(start), PAYING))
    }

    /// How far the dealer has come with collecting insurance, from 0 to 1, after the pause for the peek.
    pub fn peeked(&self) -> f32 {
        self.progress(Some(self.pace.pause_ends), PAYING)
    }

    /// How far the round's card of this number has come from the shoe, from 0 to 1.
    pub fn slid(&self, number: usize) -> f32 {
        self.progress(self.pace.leaves.get(number).copied(), SLIDE)
    }

    /// How far it has turned face up. The hole card is the first dealt; the rest turn on their way.
    pub fn turned(&self, number: usize) -> f32 {
        if number == 0 && self.table.rules().hole_card {
            self.progress(self.pace.hole_turns, FLIP)
        } else {
            (self.slid(number) * 1.5 - 0.5).max(0.0)
        }
    }

    /// The total of a seat's cards that lie face up. The dealer has none until the hole card does.
    pub fn total(&self, seat: Seat) -> Option<Total> {
        let shown = self
            .table
            .cards()
            .enumerate()
            .filter(|&(number, card)| card.seat == seat && self.turned(number) >= 1.0);
        let cards: Vec<Card> = shown.filter_map(|(_, card)| card.face).collect();
        let is_hidden = seat == Seat::Dealer && self.turned(0) < 1.0;
        (!cards.is_empty() && !is_hidden).then(|| Cards::of(self.table.rules().variant, cards).total())
    }

    /// The cards that the player has not seen, those in the air included.
    pub fn unseen(&self) -> Composition {
        let mut unseen = self.table.unseen();
        let turning = self.table.cards().enumerate().filter(|&(number, _)| self.turned(number) < 1.0);
        turning
            .filter_map(|(_, card)| card.face)
            .for_each(|card| unseen[self.table.rules().variant.points(card.rank)] += 1);
        unseen
    }

    fn progress(&self, start: Option<Duration>, length: Duration) -> f32 {
        match start.and_then(|start| self.time.elapsed().checked_sub(start)) {
            None => 0.0,
            Some(_) if start == Some(LONG_AGO) || self.settings.reduced_motion => 1.0,
            Some(since) => since.div_duration_f32(length).min(1.0),
        }
    }
}
