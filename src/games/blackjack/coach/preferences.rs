//! How the player likes the table and its coach.

use std::time::Duration;

use super::super::counting::{Ramp, System};
use super::super::{Chips, Rules, Table};
use super::Standard;

/// The player's choices that outlast any one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// Blackjack's, which are kept while Очко is played.
    pub rules: Rules,
    pub coach: Voice,
    pub standard: Standard,
    pub counting: Counting,
    pub system: System,
    /// The bet at a count of 0 or less, 1, 2 and so on, in units of the table's minimum. 0 sits out.
    pub ramp: [u8; Preferences::RAMP_STEPS],
    /// What the player sat down with.
    pub bankroll: Chips,
    /// From one step of the dealer's to the next.
    pub beat: Duration,
    pub stays_on_21: bool,
}

/// When the coach speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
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
    pub const RAMP_STEPS: usize = 8;
    pub const MOST_UNITS: u8 = 50;
    pub const BANKROLLS: [i64; 8] = [500, 1_000, 2_000, 5_000, 10_000, 25_000, 50_000, 100_000];

    pub fn ramp(&self) -> Ramp {
        Ramp(self.ramp.map(u32::from).into())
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
            coach: Voice::AfterMistake,
            standard: Standard::Chart,
            counting: Counting::Off,
            system: System::HI_LO,
            ramp: [1, 1, 2, 4, 6, 8, 8, 8],
            bankroll: Table::FULL_POT,
            beat: Preferences::USUAL_BEAT,
            stays_on_21: true,
        }
    }
}
