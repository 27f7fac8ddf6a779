//! A player's stay at the table: each choice is judged, entered in the ledger and, if wrong, queued as a drill.

mod judging;
mod seating;
mod snapshot;
mod solutions;
#[cfg(test)]
mod tests;

use std::ops::Deref;
use std::sync::OnceLock;

use rand::rngs::StdRng;

use super::coach::{Advice, Counting, Drills, Ledger, Ledgers, PlayedRound, Preferences};
use super::odds::analyse;
use super::{Action, Phase, Refused, Seat, Table, Variant};

pub use judging::{BetVerdict, Judged};
pub use snapshot::SessionSnapshot;
pub use solutions::Solutions;

const ROUNDS_PER_QUIZ: u32 = 4;

/// A table with its coach. The table's own methods can be called on it.
pub struct Session {
    /// The real one, or one that deals drills.
    pub table: Table,
    pub preferences: Preferences,
    pub solutions: Solutions,
    /// The verdict on the round's last mistake or, if it has none, on its last choice.
    pub verdict: Option<Judged>,
    /// In Очко, what a chip on the round's first cards wins on average.
    pub bet_value: Option<f64>,
    /// The verdict on the round's bet, if bets are judged by the ramp.
    pub bet_verdict: Option<BetVerdict>,
    /// For all time.
    pub ledgers: Ledgers,
    /// Since the player sat down or the program started.
    pub sitting: Ledgers,
    pub drills: Drills,
    /// The game that the player asked for in mid-round.
    pub next_game: Option<Variant>,
    /// On the question that is open.
    advice: OnceLock<Option<Advice>>,
    /// Set aside while drills are dealt.
    real_table: Option<Table>,
    /// Set aside, with its shoe, while Очко is played.
    blackjack_table: Option<Table>,
    /// What best play would make of the round, until the round is in the ledger.
    expected: Option<f64>,
    rounds_since_quiz: u32,
    streak: u32,
    /// For drills and Очко, so that they do not change the cards of blackjack's shoe.
    rng: StdRng,
}

/// What came of a choice, or of a step of the dealer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acted {
    Done,
    /// It was done, and the shoe was shuffled. A table that shuffles for every round does not say so.
    Shuffled,
    /// Nothing was dealt: it is time to ask for the count.
    QuizIsDue,
}

impl Deref for Session {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl Session {
    pub fn new(table: Table, drill_rng: StdRng) -> Session {
        Session {
            table,
            preferences: Preferences::default(),
            advice: OnceLock::new(),
            verdict: None,
            bet_value: None,
            bet_verdict: None,
            solutions: Solutions::default(),
            ledgers: Ledgers::default(),
            sitting: Ledgers::default(),
            drills: Drills::default(),
            next_game: None,
            real_table: None,
            blackjack_table: None,
            expected: None,
            rounds_since_quiz: 0,
            streak: 0,
            rng: drill_rng,
        }
    }

    /// Whether there is a round or a pot to come back to.
    pub fn is_begun(&self) -> bool {
        self.shoe().left() < self.shoe().size() || self.pot() != Table::FULL_POT
    }

    /// The ledger of the game that is being played.
    pub fn ledger(&self) -> &Ledger {
        &self.ledgers[self.rules().variant]
    }

    /// Forgets the statistics of the game that is being played, with those of any round on the table.
    pub fn reset_statistics(&mut self) {
        self.expected = None;
        self.book(|ledger| *ledger = Ledger::default());
    }

    /// Makes an entry for all time and for this sitting.
    fn book(&mut self, entry: impl Fn(&mut Ledger)) {
        let variant = self.rules().variant;
        entry(&mut self.ledgers[variant]);
        entry(&mut self.sitting[variant]);
    }

    pub fn is_drilling(&self) -> bool {
        self.real_table.is_some()
    }

    /// Judges a choice and carries it out. Unless [`Session::is_ready`], this may take some tens of milliseconds.
    pub fn act(&mut self, action: Action) -> Result<Acted, Refused> {
        self.check(action)?;
        self.book_round();
        let is_real_deal = action == Action::Deal && !self.is_drilling();
        let is_blackjack = self.rules().variant == Variant::Blackjack;
        let is_quizzed = self.preferences.counting == Counting::Quizzed && is_blackjack;
        let has_a_count = self.shoe().left() < self.shoe().size();
        if is_real_deal && is_quizzed && has_a_count && self.rounds_since_quiz >= ROUNDS_PER_QUIZ {
            self.rounds_since_quiz = 0;
            return Ok(Acted::QuizIsDue);
        }

        let chart = self.solutions.chart(self.rules()).wait();
        if let Some(advice) = self.advice().cloned() {
            self.judge(action, advice, &chart);
        } else if !self.is_mid_round() {
            self.verdict = None;
        }
        if !self.is_mid_round() {
            self.bet_verdict = self.judge_bet().filter(|_| action == Action::Deal);
        }
        let shuffles = self.shoe().shuffles();
        (self.table.stays_on_21, self.table.bankroll) =
            (self.preferences.stays_on_21, self.preferences.bankroll);
        if action == Action::Deal && self.is_drilling() {
            self.drills.deal(&mut self.table, &mut self.rng);
        } else {
            self.table.act(action)?;
            self.table.play_others(|_, situation, allows| chart.advise(situation, allows));
        }
        self.advice.take();
        match action {
            _ if self.is_drilling() => {}
            Action::Deal if is_blackjack => self.note_bet(self.edge_of_round(&chart)),
            Action::Deal => self.bet_value = bet_value(&self.table),
            Action::Stake => self.note_bet(self.bet_value.unwrap_or_default()),
            Action::Refill => self.book(Ledger::note_refill),
            _ => {}
        }
        Ok(self.since(shuffles))
    }

    /// Whether the dealer has a card to draw, a round to settle, or a settled round to enter in the ledger.
    pub fn awaits_dealer(&self) -> bool {
        self.table.awaits_dealer() || self.expected.is_some() && self.phase() == Phase::Settled
    }

    /// Does one of those. Entering the round is a step of its own, so that the player can see the cards first.
    pub fn dealer_step(&mut self) -> Acted {
        let shuffles = self.shoe().shuffles();
        self.book_round();
        self.table.dealer_step();
        self.advice.take();
        self.since(shuffles)
    }

    fn book_round(&mut self) {
        if let Some(expected) = self.expected.take_if(|_| self.table.phase() == Phase::Settled) {
            let net = self.paid() - self.staked();
            let ranks = |seat| {
                self.cards()
                    .filter(|card| card.seat == seat)
                    .filter_map(|card| Some(card.face?.rank))
                    .collect()
            };
            let round = PlayedRound {
                hands: (0..self.hands().len()).map(Seat::Hand).map(ranks).collect(),
                dealer: ranks(Seat::Dealer),
                net,
                has_mistake: self.verdict.is_some_and(|last| last.verdict.mistake.is_some()),
            };
            self.book(|ledger| {
                ledger.note_round(net, expected);
                ledger.note_cards(round.clone());
            });
            self.rounds_since_quiz += u32::from(self.rules().variant == Variant::Blackjack);
        }
    }

    fn note_bet(&mut self, value: f64) {
        self.expected = self.hands().first().map(|hand| value * hand.stake.to_f64());
    }

    fn since(&self, shuffles: u64) -> Acted {
        let is_news = self.shoe().shuffles() != shuffles && self.rules().penetration > 0;
        if is_news { Acted::Shuffled } else { Acted::Done }
    }
}

fn bet_value(table: &Table) -> Option<f64> {
    table.situation_at_stake().map(|situation| analyse(&situation).of_best())
}
