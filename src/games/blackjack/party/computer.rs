//! How a computer seat bets and plays. Its plays are also the hints.

use std::sync::LazyLock;

use rand::RngExt;

use super::super::coach::Reason;
use super::super::odds::Chart;
use super::super::{Chips, Play};
use super::{Party, PartyStep};

/// Every match has the same rules, so one chart serves them all.
static CHART: LazyLock<Chart> = LazyLock::new(|| Chart::of(&Party::RULES));
/// From this round on, a computer that is behind tries to catch up.
const FIRST_BOLD_ROUND: u32 = Party::ROUNDS - 2;

impl Party {
    /// Basic strategy for the hand that is to be played, among the plays that its seat can pay for.
    pub fn advice(&self) -> Option<Play> {
        let allows = |play| self.check_step(PartyStep::Play(play)).is_ok();
        Some(CHART.advise(&self.table.situation()?, allows))
    }

    /// Why [`Party::advice`] is right.
    pub fn reason(&self) -> Option<Reason> {
        let (hand, up_card) = (self.table.active_hand()?, self.table.up_card()?);
        Some(Reason::for_play(self.advice()?, hand.total(), up_card, self.rules().variant))
    }

    /// About a tenth of its chips. Near the end it may be as much as it is behind, up to half of them.
    pub(super) fn computer_bet(&mut self) -> Chips {
        let seat = &self.seats[self.bets_placed];
        let usual = seat.chips.at_odds(self.rng.random_range(4..=16), 100);
        let behind = self.seats.iter().map(|other| other.chips - seat.chips).max().unwrap_or_default();
        let bold = behind.min(seat.chips.at_odds(1, 2));
        seat.fit(if self.round >= FIRST_BOLD_ROUND { usual.max(bold) } else { usual })
    }
}
