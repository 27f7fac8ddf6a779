//! The preferences and the drills on disk.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::rules::StoredRules;
use super::values::Amount;
use crate::games::blackjack::coach::{Coaching, Counting, Drill, Preferences, Standard};
use crate::games::blackjack::counting::{PlayersRamp, System};
use crate::games::blackjack::{Rank, Table, Variant};
use crate::store::saves::by_system::{self, StoredBySystem};
use crate::store::saves::values::{Seconds, Word, WordForm, words};
use crate::store::saves::{DocumentError, require};

const LONGEST_BEAT: Duration = Duration::from_secs(10);

words!(Coaching { Off = "off", AfterMistake = "after-mistake", Always = "always" });
words!(Standard { Chart = "chart", Indices = "indices", Exact = "exact" });
words!(Counting { Off = "off", Shown = "shown", Quizzed = "quizzed" });

impl WordForm for PlayersRamp {
    fn to_word(&self) -> String {
        self.to_string()
    }

    fn from_word(word: &str) -> Option<PlayersRamp> {
        PlayersRamp::of(word.parse().ok()?)
    }
}

/// The `preferences` of `blackjack.json`.
#[derive(Serialize, Deserialize)]
pub struct StoredPreferences {
    rules: StoredRules,
    coach: Word<Coaching>,
    standard: Word<Standard>,
    counting: Word<Counting>,
    system: Option<Word<System>>,
    ramps: StoredBySystem<Word<PlayersRamp>>,
    bankroll: Option<Amount>,
    beat: Seconds,
    stays_on_21: bool,
    /// A file without it shows them.
    #[serde(skip_serializing_if = "Option::is_none")]
    shows_figures: Option<bool>,
}

impl StoredPreferences {
    pub fn of(preferences: &Preferences) -> StoredPreferences {
        StoredPreferences {
            rules: StoredRules::of(&preferences.rules),
            coach: Word(preferences.coach),
            standard: Word(preferences.standard),
            counting: Word(preferences.counting),
            system: Some(Word(preferences.system)),
            ramps: by_system::store(&preferences.ramps, Word),
            bankroll: Some(Amount(preferences.bankroll)),
            beat: Seconds(preferences.beat),
            stays_on_21: preferences.stays_on_21,
            shows_figures: (!preferences.shows_figures).then_some(false),
        }
    }

    pub fn restore(self) -> Result<Preferences, DocumentError> {
        let rules = self.rules.restore();
        require(rules.is_valid() && rules.variant == Variant::Blackjack, "a rule")?;
        require(self.beat.0 <= LONGEST_BEAT, "the dealer's pace")?;
        let usual = Preferences::default();
        let bankroll = self.bankroll.map_or(usual.bankroll, |chips| chips.0);
        require(bankroll >= Table::FULL_POT, "the bankroll")?;
        Ok(Preferences {
            rules,
            coach: self.coach.0,
            standard: self.standard.0,
            counting: self.counting.0,
            system: self.system.map_or(usual.system, |system| system.0),
            ramps: by_system::restore(self.ramps, |ramp| ramp.0)?,
            bankroll,
            beat: self.beat.0,
            stays_on_21: self.stays_on_21,
            shows_figures: self.shows_figures.unwrap_or(true),
        })
    }
}

/// One of the `drills` of `blackjack.json`.
#[derive(Serialize, Deserialize)]
pub struct StoredDrill {
    game: Word<Variant>,
    hand: Word<Vec<Rank>>,
    up_card: Word<Rank>,
}

impl StoredDrill {
    pub fn of(drill: &Drill) -> StoredDrill {
        StoredDrill {
            game: Word(drill.variant),
            hand: Word(drill.hand.clone()),
            up_card: Word(drill.up_card),
        }
    }

    pub fn restore(self) -> Drill {
        Drill { variant: self.game.0, hand: self.hand.0, up_card: self.up_card.0 }
    }
}
