//! The preferences, the statistics and the drills on disk.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::rules::StoredRules;
use super::values::{Amount, Average};
use crate::games::blackjack::coach::{Counting, Drill, Ledger, Preferences, Standard, Voice};
use crate::games::blackjack::{Rank, Variant};
use crate::store::saves::values::{Count, Seconds, Word, words};
use crate::store::saves::{DocumentError, require};

const LONGEST_BEAT: Duration = Duration::from_secs(10);

words!(Voice { Off = "off", AfterMistake = "after-mistake", Always = "always" });
words!(Standard { Chart = "chart", Exact = "exact" });
words!(Counting { Off = "off", Shown = "shown", Quizzed = "quizzed" });

/// The `preferences` of `blackjack.json`.
#[derive(Serialize, Deserialize)]
pub struct StoredPreferences {
    rules: StoredRules,
    coach: Word<Voice>,
    standard: Word<Standard>,
    counting: Word<Counting>,
    beat: Seconds,
    stays_on_21: bool,
}

impl StoredPreferences {
    pub fn of(preferences: &Preferences) -> StoredPreferences {
        StoredPreferences {
            rules: StoredRules::of(&preferences.rules),
            coach: Word(preferences.coach),
            standard: Word(preferences.standard),
            counting: Word(preferences.counting),
            beat: Seconds(preferences.beat),
            stays_on_21: preferences.stays_on_21,
        }
    }

    pub fn restore(self) -> Result<Preferences, DocumentError> {
        let rules = self.rules.restore();
        require(rules.is_valid() && rules.variant == Variant::Blackjack, "a rule")?;
        require(self.beat.0 <= LONGEST_BEAT, "the dealer's pace")?;
        Ok(Preferences {
            rules,
            coach: self.coach.0,
            standard: self.standard.0,
            counting: self.counting.0,
            beat: self.beat.0,
            stays_on_21: self.stays_on_21,
        })
    }
}

/// One game's statistics in `blackjack.json`.
#[derive(Serialize, Deserialize)]
pub struct StoredLedger {
    rounds: Count,
    decisions: Count,
    right: Count,
    net: Amount,
    expected: Average,
    cost_of_mistakes: Average,
    luck: Average,
    results: Vec<Amount>,
    refills: Vec<Count>,
}

impl StoredLedger {
    pub fn of(ledger: &Ledger) -> StoredLedger {
        StoredLedger {
            rounds: Count::of(ledger.rounds),
            decisions: Count::of(ledger.decisions),
            right: Count::of(ledger.right),
            net: Amount(ledger.net),
            expected: Average(ledger.expected),
            cost_of_mistakes: Average(ledger.cost_of_mistakes),
            luck: Average(ledger.luck),
            results: ledger.results.iter().copied().map(Amount).collect(),
            refills: ledger.refills.iter().copied().map(Count::of).collect(),
        }
    }

    pub fn restore(self) -> Result<Ledger, DocumentError> {
        let ledger = Ledger {
            rounds: self.rounds.get().into(),
            decisions: self.decisions.get().into(),
            right: self.right.get().into(),
            net: self.net.0,
            expected: self.expected.0,
            cost_of_mistakes: self.cost_of_mistakes.0,
            luck: self.luck.0,
            results: self.results.into_iter().map(|result| result.0).collect(),
            refills: self.refills.into_iter().map(|round| round.get().into()).collect(),
        };
        require(ledger.is_valid(), "a statistic")?;
        Ok(ledger)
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
