//! A player's stay at the table: each choice is judged, entered in the ledger and, if wrong, queued as a drill.

#[cfg(test)]
mod tests;

use std::cell::LazyCell;
use std::ops::Deref;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::coach::{Advice, BustChances, Counting, Drills, Ledger, Ledgers, Preferences, Verdict};
use super::odds::{Chart, analyse, edge};
use super::{Action, Card, Chips, Composition, Hand, Phase, Refused, Rules, Snapshot, Table, Total, Variant};

const ROUNDS_PER_QUIZ: u32 = 4;
/// More than drills can lose. It is never shown.
const PRACTICE_POT: Chips = Chips::whole(1 << 40);

/// A table with its coach. It reads as the table.
pub struct Session {
    /// The real one, or one that deals drills.
    pub table: Table,
    pub preferences: Preferences,
    /// On the question that is open, once [`Session::advise`] has been called.
    pub advice: Option<Advice>,
    /// On the round's last mistake or, while it has none, its last choice.
    pub verdict: Option<Judged>,
    /// In Очко, what a chip on the round's first cards wins on average.
    pub bet_value: Option<f64>,
    pub ledgers: Ledgers,
    pub drills: Drills,
    /// Set aside while drills are dealt.
    real_table: Option<Table>,
    /// Set aside, with its shoe, while Очко is played.
    blackjack_table: Option<Table>,
    /// What best play would make of the round, until the round is in the ledger.
    expected: Option<f64>,
    rounds_since_quiz: u32,
    /// For drills and Очко, so that they do not change the cards of blackjack's shoe.
    rng: StdRng,
}

/// A verdict, with the hand that it is about.
#[derive(Clone, Copy)]
pub struct Judged {
    pub verdict: Verdict,
    pub total: Total,
    pub up_card: Card,
    /// `None` for insurance.
    pub bust_chances: Option<BustChances>,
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

/// What is saved of a session. During drills, the table is the real one.
#[derive(Clone, Debug, PartialEq)]
pub struct SessionSnapshot {
    pub table: Snapshot,
    /// While Очко is played.
    pub blackjack_table: Option<Snapshot>,
    pub preferences: Preferences,
    pub ledgers: Ledgers,
    pub drills: Drills,
    /// What best play would make of the round, until the round is in the ledger.
    pub expected: Option<f64>,
    pub rounds_since_quiz: u32,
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
            advice: None,
            verdict: None,
            bet_value: None,
            ledgers: Ledgers::default(),
            drills: Drills::default(),
            real_table: None,
            blackjack_table: None,
            expected: None,
            rounds_since_quiz: 0,
            rng: drill_rng,
        }
    }

    /// Takes up a saved session, at its real table and with no advice or verdict.
    pub fn restore(snapshot: SessionSnapshot, shoe_rng: StdRng, mut drill_rng: StdRng) -> Session {
        let SessionSnapshot { table, preferences, ledgers, drills, expected, rounds_since_quiz, .. } =
            snapshot;
        let blackjack_table =
            snapshot.blackjack_table.map(|table| Table::restore(table, StdRng::from_rng(&mut drill_rng)));
        let table = Table::restore(table, shoe_rng);
        let bet_value = bet_value(&table);
        let fresh = Session::new(table, drill_rng);
        Session {
            preferences,
            bet_value,
            ledgers,
            drills,
            blackjack_table,
            expected,
            rounds_since_quiz,
            ..fresh
        }
    }

    pub fn snapshot(&self) -> SessionSnapshot {
        SessionSnapshot {
            table: self.real_table.as_ref().unwrap_or(&self.table).snapshot(),
            preferences: self.preferences,
            blackjack_table: self.blackjack_table.as_ref().map(Table::snapshot),
            ledgers: self.ledgers.clone(),
            drills: self.drills.clone(),
            expected: self.expected,
            rounds_since_quiz: self.rounds_since_quiz,
        }
    }

    /// Whether there is a round or a pot to come back to.
    pub fn is_begun(&self) -> bool {
        self.shoe().left() < self.shoe().size() || self.pot() != Table::FULL_POT
    }

    /// That of the game that is being played.
    pub fn ledger(&self) -> &Ledger {
        &self.ledgers[self.rules().variant]
    }

    fn ledger_mut(&mut self) -> &mut Ledger {
        &mut self.ledgers[self.table.rules().variant]
    }

    pub fn is_drilling(&self) -> bool {
        self.real_table.is_some()
    }

    /// Judges a choice and carries it out. `chart` gives that of the table's rules, if it is needed.
    pub fn act<'a>(&mut self, action: Action, chart: impl FnOnce() -> &'a Chart) -> Result<Acted, Refused> {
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

        let chart = LazyCell::new(chart);
        if self.question().is_some() {
            self.advise(*chart);
        }
        self.judge(action);
        let shuffles = self.shoe().shuffles();
        self.table.stays_on_21 = self.preferences.stays_on_21;
        if action == Action::Deal && self.is_drilling() {
            self.drills.deal(&mut self.table, &mut self.rng);
        } else {
            self.table.act(action)?;
        }
        match action {
            _ if self.is_drilling() => {}
            Action::Deal if is_blackjack => self.note_bet(self.edge_of_round(*chart)),
            Action::Deal => self.bet_value = bet_value(&self.table),
            Action::Stake => self.note_bet(self.bet_value.unwrap_or_default()),
            Action::Refill => self.ledger_mut().note_refill(),
            _ => {}
        }
        Ok(self.since(shuffles))
    }

    /// Lets the dealer draw one card, or settle the round.
    pub fn dealer_step(&mut self) -> Acted {
        let shuffles = self.shoe().shuffles();
        self.table.dealer_step();
        self.since(shuffles)
    }

    /// Works out the advice on the open question, unless it has been.
    pub fn advise(&mut self, chart: &Chart) {
        if self.advice.is_none() {
            self.advice = self.question().and_then(|question| Advice::on(&question, chart));
        }
    }

    /// Whether a round is settled, and has yet to be entered in the ledger.
    pub fn has_round_to_book(&self) -> bool {
        self.expected.is_some() && self.phase() == Phase::Settled
    }

    /// Call once the player has seen the result. Otherwise the next choice does it.
    pub fn book_round(&mut self) {
        if let Some(expected) = self.expected.take_if(|_| self.table.phase() == Phase::Settled) {
            let net = self.paid() - self.staked();
            self.ledger_mut().note_round(net, expected);
            self.rounds_since_quiz += u32::from(self.rules().variant == Variant::Blackjack);
        }
    }

    /// A drill can be left at any time, and a real round cannot.
    pub fn may_change_table(&self) -> bool {
        self.is_drilling() || !self.is_mid_round()
    }

    /// Goes to the table of this game. Says whether the table is now another.
    pub fn sit_at(&mut self, variant: Variant) -> bool {
        let rules = if variant == Variant::Ochko { Rules::OCHKO } else { self.preferences.rules };
        (variant != self.rules().variant || self.is_drilling()) && self.change_table(Some(rules))
    }

    /// Goes to a blackjack table with these rules, and keeps them. Says whether the table is now another.
    pub fn set_rules(&mut self, rules: Rules) -> bool {
        let is_changed = rules != self.preferences.rules && self.change_table(Some(rules));
        if is_changed {
            self.preferences.rules = rules;
        }
        is_changed
    }

    /// Starts or ends the drills. Says whether the table is now another.
    pub fn switch_drills(&mut self) -> bool {
        let starts = !self.is_drilling();
        let is_changed = self.change_table(None);
        if is_changed && starts {
            let rules = Rules { penetration: 0, ..*self.rules() };
            let mut practice = Table::new(rules, StdRng::from_rng(&mut self.rng)).with_pot(PRACTICE_POT);
            practice.dealer_step();
            self.real_table = Some(std::mem::replace(&mut self.table, practice));
        }
        is_changed
    }

    /// Goes back to the real table, and gives it any new rules.
    fn change_table(&mut self, rules: Option<Rules>) -> bool {
        if !self.may_change_table() {
            return false;
        }
        if let Some(real) = self.real_table.take() {
            self.table = real;
        }
        self.book_round();
        (self.advice, self.verdict, self.bet_value) = (None, None, None);
        let Some(rules) = rules.filter(|rules| rules != self.rules()) else { return true };
        if rules.variant == Variant::Ochko {
            let ochko = Table::new(rules, StdRng::from_rng(&mut self.rng));
            self.blackjack_table = Some(self.table.move_to(ochko));
        } else if let Some(blackjack) = self.blackjack_table.take() {
            self.table.move_to(blackjack);
        }
        rules == *self.rules() || self.table.change_rules(rules).is_ok()
    }

    fn judge(&mut self, action: Action) {
        let standard = self.preferences.standard;
        let bust_chances = self.advice.as_ref().and_then(|advice| advice.bust_chances);
        let Some(verdict) = self.advice.take().and_then(|advice| advice.judge(action, standard)) else {
            self.verdict = None;
            return;
        };
        if matches!(action, Action::Play(_)) {
            // A mistake that only the count made one cannot be dealt again from a fresh shoe.
            let is_by_chart = action == verdict.by_chart && !self.is_drilling();
            self.drills.note(&self.table, verdict.mistake.is_none() || is_by_chart);
        }
        if !self.is_drilling() {
            self.ledger_mut().note_decision(&verdict);
        }
        if verdict.mistake.is_some() || self.verdict.is_none_or(|last| last.verdict.mistake.is_none()) {
            let about = self.active_hand().map(Hand::total).zip(self.up_card());
            self.verdict = about.map(|(total, up_card)| Judged { verdict, total, up_card, bust_chances });
        }
    }

    /// A shoe that could run out is mostly refilled, and so is reckoned as a fresh one.
    fn edge_of_round(&self, chart: &Chart) -> f64 {
        let unseen =
            Some(self.unseen_before_round()).filter(|unseen| *unseen != Composition::full_shoe(self.rules()));
        unseen.and_then(|unseen| edge(self.rules(), &unseen)).unwrap_or(chart.ev())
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
