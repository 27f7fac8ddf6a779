//! How the player likes the table and its coach.

use std::time::Duration;

use super::super::Rules;
use super::Standard;

/// The player's choices that outlast any one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// Blackjack's, which are kept while Очко is played.
    pub rules: Rules,
    pub coach: Voice,
    pub standard: Standard,
    pub counting: Counting,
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

/// What the Hi-Lo trainer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    Off,
    Shown,
    Quizzed,
}

impl Preferences {
    pub const USUAL_BEAT: Duration = Duration::from_millis(750);
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            rules: Rules::LAS_VEGAS,
            coach: Voice::AfterMistake,
            standard: Standard::Chart,
            counting: Counting::Off,
            beat: Preferences::USUAL_BEAT,
            stays_on_21: true,
        }
    }
}
