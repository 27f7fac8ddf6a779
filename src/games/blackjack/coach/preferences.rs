//! How the player likes the table and its coach.

use std::time::Duration;

use super::super::counting::{BySystem, PlayersRamp, System};
use super::super::{Chips, Rules, Table};
use super::Standard;

/// The player's choices that outlast any one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// Blackjack's, which are kept while Очко is played.
    pub rules: Rules,
    pub coach: Coaching,
    pub standard: Standard,
    pub counting: Counting,
    pub system: System,
    /// Those that the player has changed. A count of one system means something else in another.
    pub ramps: BySystem<PlayersRamp>,
    /// What the player sat down with.
    pub bankroll: Chips,
    /// From one step of the dealer's to the next.
    pub beat: Duration,
    pub stays_on_21: bool,
    /// The coach and the panel give values and costs in chips, and not only words.
    pub shows_figures: bool,
}

/// When the coach speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    Off,
    AfterMistake,
    Always,
}

/// What the table does about the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    Off,
    Shown,
    Quizzed,
}

impl Preferences {
    pub const USUAL_BEAT: Duration = Duration::from_millis(750);
    pub const BANKROLLS: [i64; 8] = [500, 1_000, 2_000, 5_000, 10_000, 25_000, 50_000, 100_000];

    /// In units of the table's minimum.
    pub fn ramp(&self) -> PlayersRamp {
        self.ramps[self.system].unwrap_or(self.usual_ramp())
    }

    pub fn usual_ramp(&self) -> PlayersRamp {
        PlayersRamp::usual(&self.system, self.rules.decks)
    }

    /// The usual ramp is not kept, so that it goes on following the number of decks.
    pub fn set_ramp(&mut self, ramp: PlayersRamp) {
        self.ramps[self.system] = Some(ramp).filter(|&ramp| ramp != self.usual_ramp());
    }

    pub fn units_at(&self, count: i32) -> u32 {
        self.ramp().bet(count)
    }

    /// The ramp's bet at a count, in chips.
    pub fn bet_at(&self, count: i32) -> Chips {
        self.rules.limits.least().at_odds(self.units_at(count).into(), 1)
    }
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            rules: Rules::LAS_VEGAS,
            coach: Coaching::AfterMistake,
            standard: Standard::Chart,
            counting: Counting::Off,
            system: System::HI_LO,
            ramps: BySystem::default(),
            bankroll: Table::FULL_POT,
            beat: Preferences::USUAL_BEAT,
            stays_on_21: true,
            shows_figures: false,
        }
    }
}
