//! The player's statistics.

use std::collections::VecDeque;

use super::super::Chips;
use super::Verdict;

const POTS_KEPT: usize = 1_000;

/// Running totals of real play, which split the result into the odds, the mistakes and luck.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    pub rounds: u64,
    pub decisions: u64,
    pub right: u64,
    /// Won or lost, refills apart.
    pub net: Chips,
    /// What best play makes of the same bets on average, in chips.
    pub expected: f64,
    /// What the mistakes cost on average, in chips.
    pub cost_of_mistakes: f64,
    /// The part of the finished rounds' result that neither the odds nor the mistakes explain.
    pub luck: f64,
    /// The pot before the first of the latest rounds, and after each.
    pub pots: VecDeque<Chips>,
}

impl Ledger {
    /// Whether keeping books could have led to these.
    pub fn is_valid(&self) -> bool {
        self.right <= self.decisions && self.pots.len() <= POTS_KEPT + 1
    }

    /// Counts a choice as right, or adds what it cost.
    pub fn note_decision(&mut self, verdict: &Verdict) {
        self.decisions += 1;
        match verdict.mistake {
            Some((_, cost)) => self.cost_of_mistakes += cost,
            None => self.right += 1,
        }
    }

    /// Enters a settled round: what it won, what best play would win on average, and the pot after it.
    pub fn note_round(&mut self, net: Chips, expected: f64, pot: Chips) {
        if self.pots.is_empty() {
            self.pots.push_back(pot - net);
        } else if self.pots.len() > POTS_KEPT {
            self.pots.pop_front();
        }
        self.pots.push_back(pot);
        self.rounds += 1;
        self.net += net;
        self.expected += expected;
        self.luck = self.net.to_f64() - self.expected + self.cost_of_mistakes;
    }
}
