//! A player's stay at the table: each choice is judged, entered in the ledger and, if wrong, queued as a drill.

mod seating;
mod snapshot;
mod solutions;
#[cfg(test)]
mod tests;

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use rand::rngs::StdRng;

use super::coach::{
    Advice, BustChances, ByIndices, Count, Counting, Drills, Ledger, Ledgers, PlayedRound, Preferences,
    Standard, Verdict,
};
use super::counting::Indices;
use super::odds::{Chart, analyse};
use super::{Action, Card, Chips, Composition, Hand, Phase, Refused, Seat, Table, Total, Variant};

pub use snapshot::SessionSnapshot;
use solutions::Solution;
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
    pub by_indices: Option<ByIndices>,
    pub is_even_money: bool,
}

/// A bet beside the ramp's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BetVerdict {
    pub count: i32,
    /// Nothing, if the ramp sits out.
    pub planned: Chips,
    /// It is the ramp's, or as near to that as the limits and the pot allow.
    pub is_right: bool,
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

    /// Whether choices are held to the indices, and bets to the ramp. A drill's fresh shoe has no count.
    pub fn judges_by_count(&self) -> bool {
        self.preferences.standard == Standard::Indices
            && self.rules().variant == Variant::Blackjack
            && !self.is_drilling()
    }

    /// The bet that is on the table between rounds, beside the ramp's for the next deal.
    pub fn judge_bet(&self) -> Option<BetVerdict> {
        let unseen = self.unseen_at_next_deal().filter(|_| self.judges_by_count() && !self.is_mid_round())?;
        let count = Count::of(&self.preferences.system, &unseen).whole;
        let planned = self.preferences.bet_at(count);
        let is_all_in = self.bet() < planned && self.check(Action::RaiseBet).is_err();
        let is_right = is_all_in || self.bet() == planned.max(self.rules().limits.least());
        Some(BetVerdict { count, planned, is_right })
    }

    pub fn is_drilling(&self) -> bool {
        self.real_table.is_some()
    }

    /// Whether a choice could be judged now without waiting. Asking begins whatever is still to be worked out.
    ///
    /// This does not cover the indices, which take seconds: see [`Session::awaits_indices`].
    pub fn is_ready(&self) -> bool {
        let has_chart = self.solutions.chart(self.rules()).if_ready().is_some();
        let next_edge =
            self.unseen_at_next_deal().filter(|_| !self.is_mid_round()).and_then(|unseen| self.edge(unseen));
        next_edge.is_none_or(|edge| edge.if_ready().is_some()) && has_chart
    }

    /// Whether the hand on the table is to be judged by indices that are still being worked out.
    pub fn awaits_indices(&self) -> bool {
        self.judges_by_count() && self.indices().is_none() && self.active_hand().is_some()
    }

    /// Those of the player's blackjack table and system, once they are ready.
    pub fn indices(&self) -> Option<Arc<Indices>> {
        self.solutions.indices(&self.preferences.rules, self.preferences.system).if_ready()
    }

    /// On the question that is open, once the chart is ready.
    pub fn advice(&self) -> Option<&Advice> {
        let chart = self.solutions.chart(self.rules()).if_ready()?;
        let question = self.question()?;
        self.advice.get_or_init(|| Advice::on(&question, &chart)).as_ref()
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

    fn judge(&mut self, action: Action, mut advice: Advice, chart: &Chart) {
        let Some(question) = self.question() else { return };
        let counted = self.judges_by_count().then(|| self.indices()).flatten().zip(self.active_hand());
        advice.by_indices = counted.map(|(indices, hand)| {
            ByIndices::on(&question, &hand.cards, advice.by_chart, &self.preferences.system, &indices)
        });
        let Some(verdict) = advice.judge(action, self.preferences.standard) else { return };
        let (Advice { bust_chances, by_indices, .. }, is_even_money) = (advice, self.offers_even_money());
        if matches!(action, Action::Play(_)) {
            // A play that is wrong only because of the count is not drilled, since a drill's shoe is fresh.
            let is_by_chart = action == verdict.by_chart && !self.is_drilling();
            self.drills.note(&self.table, verdict.mistake.is_none() || is_by_chart);
        }
        if !self.is_drilling() {
            let is_wrong_play = verdict.mistake.is_some() && !question.plays.is_empty();
            let cell = chart.row_of(&question.situation).map(|row| (row, question.situation.dealer));
            self.book(|ledger| {
                ledger.note_decision(&verdict);
                cell.filter(|_| is_wrong_play).into_iter().for_each(|cell| ledger.note_error(cell));
            });
        }
        if verdict.mistake.is_some() || self.verdict.is_none_or(|last| last.verdict.mistake.is_none()) {
            let about = self.active_hand().map(Hand::total).zip(self.up_card());
            self.verdict = about.map(|(total, up_card)| Judged {
                verdict,
                total,
                up_card,
                bust_chances,
                by_indices,
                is_even_money,
            });
        }
    }

    /// `None` at a table that keeps no account of the edge.
    fn unseen_at_next_deal(&self) -> Option<Composition> {
        let unseen =
            if self.shoe().is_spent() { Composition::full_shoe(self.rules()) } else { self.unseen() };
        (self.rules().variant == Variant::Blackjack && !self.is_drilling()).then_some(unseen)
    }

    /// `None` for a fresh shoe, whose edge is the chart's.
    fn edge(&self, unseen: Composition) -> Option<Solution<Option<f64>>> {
        (unseen != Composition::full_shoe(self.rules())).then(|| self.solutions.edge(self.rules(), unseen))
    }

    /// What the round was worth before it was dealt. If the shoe could run out, it is taken for a fresh one,
    /// since it would be refilled.
    fn edge_of_round(&self, chart: &Chart) -> f64 {
        self.edge(self.unseen_before_round()).and_then(|edge| *edge.wait()).unwrap_or(chart.ev())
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
