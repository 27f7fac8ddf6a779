//! `blackjack.json`: the table, the player's preferences and the coach's books.

mod coach;
mod rules;
mod table;
mod values;

use serde::{Deserialize, Serialize};

use super::values::Count;
use super::{Document, DocumentError, Save};
use crate::games::blackjack::SessionSnapshot;
use crate::games::blackjack::coach::Drills;
use coach::{StoredDrill, StoredLedger, StoredPreferences};
use table::StoredTable;
use values::Average;

/// What `blackjack.json` holds.
pub type BlackjackSave = SessionSnapshot;

/// All of `blackjack.json` but its version. The fields' names are the file's keys.
#[derive(Serialize, Deserialize)]
pub struct Stored {
    table: StoredTable,
    preferences: StoredPreferences,
    expected_of_round: Option<Average>,
    rounds_since_quiz: Count,
    drills: Vec<StoredDrill>,
    statistics: StoredLedger,
}

impl Document for Stored {
    const FILE: &str = "blackjack.json";
}

impl Save for BlackjackSave {
    type Stored = Stored;

    fn to_stored(&self) -> Stored {
        Stored {
            table: StoredTable::of(&self.table),
            preferences: StoredPreferences::of(&self.preferences),
            expected_of_round: self.expected.map(Average),
            rounds_since_quiz: Count::of(self.rounds_since_quiz),
            drills: self.drills.iter().map(StoredDrill::of).collect(),
            statistics: StoredLedger::of(&self.ledger),
        }
    }

    fn from_stored(stored: Stored) -> Result<BlackjackSave, DocumentError> {
        let drills = Drills::of(stored.drills.into_iter().map(StoredDrill::restore).collect());
        Ok(BlackjackSave {
            table: stored.table.restore()?,
            preferences: stored.preferences.restore()?,
            ledger: stored.statistics.restore()?,
            drills: drills.ok_or(DocumentError::Invalid("a drill"))?,
            expected: stored.expected_of_round.map(|average| average.0),
            rounds_since_quiz: stored.rounds_since_quiz.get(),
        })
    }
}
