//! The coach at the table: advice for the hand, a verdict on the last choice, and the books.

use bevy::prelude::*;
use rand::rngs::StdRng;

use super::Blackjack;
use super::charts::Charts;
use super::pace::Pace;
use crate::app::shell::wake::Wake;
use crate::games::blackjack::coach::{Advice, Drills, Ledger, Standard, Verdict};
use crate::games::blackjack::{Action, Card, Hand, Phase, Table, Total, Variant};

#[derive(Resource)]
pub struct Coach {
    pub advice: Option<Advice>,
    /// On the round's last mistake or, while it has none, its last choice.
    pub verdict: Option<Judged>,
    pub ledger: Ledger,
    pub drills: Drills,
    /// The real table, set aside while drills are dealt at another.
    pub real_table: Option<Table>,
    pub rounds_since_quiz: u32,
    pub rng: StdRng,
    /// What best play would make of the round, until the round is in the books.
    pub expected: Option<f64>,
}

/// A verdict, with the hand that it is about.
#[derive(Clone, Copy)]
pub struct Judged {
    pub verdict: Verdict,
    pub total: Total,
    pub up_card: Card,
}

impl Coach {
    pub fn new(rng: StdRng) -> Coach {
        Coach {
            advice: None,
            verdict: None,
            ledger: default(),
            drills: default(),
            real_table: None,
            rounds_since_quiz: 0,
            rng,
            expected: None,
        }
    }

    pub fn is_drilling(&self) -> bool {
        self.real_table.is_some()
    }

    /// A drill can be left at any time, and a real round cannot.
    pub fn may_change(&self, table: &Table) -> bool {
        self.is_drilling() || !table.is_mid_round()
    }

    /// Call before the action is carried out.
    pub fn judge(&mut self, table: &Table, action: Action, standard: Standard) {
        let Some(verdict) = self.advice.as_ref().and_then(|advice| advice.judge(action, standard)) else {
            self.verdict = None;
            return;
        };
        if matches!(action, Action::Play(_)) {
            // A mistake that only the count made one cannot be dealt again from a fresh shoe.
            self.drills
                .note(table, verdict.mistake.is_none() || action == verdict.by_chart && !self.is_drilling());
        }
        if !self.is_drilling() {
            self.ledger.note_decision(&verdict);
        }
        if verdict.mistake.is_some() || self.verdict.is_none_or(|last| last.verdict.mistake.is_none()) {
            let about = table.active_hand().map(Hand::total).zip(table.up_card());
            self.verdict = about.map(|(total, up_card)| Judged { verdict, total, up_card });
        }
    }

    /// Call once the bet is on the table. In Очко the player has seen two cards by then, which count.
    pub fn note_bet(&mut self, table: &Table, charts: &mut Charts) {
        let (chart, Some(hand)) = (charts.wait_for(table.rules()), table.hands().first()) else { return };
        let value = match table.rules().variant {
            Variant::Blackjack => chart.ev(),
            Variant::Ochko => table
                .question()
                .and_then(|question| Advice::on(&question, chart))
                .map_or(0.0, |advice| advice.exact().1),
        };
        self.expected = (!self.is_drilling()).then(|| value * hand.stake.to_f64());
    }

    pub fn close_books(&mut self, table: &Table) {
        if let Some(expected) = self.expected.take_if(|_| table.phase() == Phase::Settled) {
            self.ledger.note_round(table.paid() - table.staked(), expected, table.pot());
            self.rounds_since_quiz += 1;
        }
    }
}

pub fn follow_table(
    table: Res<Blackjack>,
    pace: Res<Pace>,
    mut coach: ResMut<Coach>,
    mut charts: ResMut<Charts>,
    mut wake: Wake,
) {
    if table.is_changed() {
        charts.peek(table.rules());
        coach.advice =
            table.question().and_then(|question| Advice::on(&question, charts.wait_for(table.rules())));
    }
    // Earlier, the statistics would give away a card in the air.
    if pace.is_still(wake.now()) && coach.expected.is_some() && table.phase() == Phase::Settled {
        coach.close_books(&table);
        wake.again();
    }
}
