//! `blackjack-match.json`: who sits in a match, its shoe, and every step so far.

use serde::{Deserialize, Serialize};

use super::values::Amount;
use crate::games::blackjack::{Card, Chips, PartySnapshot, PartyStep, Play, Sitter};
use crate::store::saves::values::{Word, WordForm};
use crate::store::saves::{Document, DocumentError, Save, require};

/// All of `blackjack-match.json` but its version. The fields' names are the file's keys.
#[derive(Serialize, Deserialize)]
pub struct StoredParty {
    seats: Vec<Word<Sitter>>,
    shoe: Word<Vec<Card>>,
    steps: Word<Vec<PartyStep>>,
    bet: Option<Amount>,
}

impl Document for StoredParty {
    const FILE: &str = "blackjack-match.json";
}

impl Save for PartySnapshot {
    type Stored = StoredParty;
    const IS_SHARED: bool = true;

    fn to_stored(&self) -> StoredParty {
        StoredParty {
            seats: self.sitters.iter().copied().map(Word).collect(),
            shoe: Word(self.shoe.clone()),
            steps: Word(self.steps.clone()),
            bet: self.bet.map(Amount),
        }
    }

    fn from_stored(stored: StoredParty) -> Result<PartySnapshot, DocumentError> {
        let party = PartySnapshot {
            sitters: stored.seats.into_iter().map(|sitter| sitter.0).collect(),
            shoe: stored.shoe.0,
            steps: stored.steps.0,
            bet: stored.bet.map(|bet| bet.0),
        };
        require(party.is_valid(), "the match")?;
        Ok(party)
    }
}

/// `guest`, `computer`, or such as `player-2`.
impl WordForm for Sitter {
    fn to_word(&self) -> String {
        match self {
            Sitter::Person(number) => format!("player-{number}"),
            Sitter::Guest => "guest".into(),
            Sitter::Computer => "computer".into(),
        }
    }

    fn from_word(word: &str) -> Option<Sitter> {
        match word.strip_prefix("player-") {
            Some(number) => number.parse().ok().map(Sitter::Person),
            None => [Sitter::Guest, Sitter::Computer].into_iter().find(|sitter| sitter.to_word() == word),
        }
    }
}

/// A play, `dealer`, `next`, or a bet such as `bet-25`.
impl WordForm for PartyStep {
    fn to_word(&self) -> String {
        match self {
            PartyStep::Bet(bet) => format!("bet-{}", bet.to_f64()),
            PartyStep::Play(play) => play.to_word(),
            PartyStep::Dealer => "dealer".into(),
            PartyStep::NextRound => "next".into(),
        }
    }

    fn from_word(word: &str) -> Option<PartyStep> {
        match word.strip_prefix("bet-") {
            Some(chips) => Some(PartyStep::Bet(Chips::whole(chips.parse::<u32>().ok()?.into()))),
            None => [PartyStep::Dealer, PartyStep::NextRound]
                .into_iter()
                .chain(Play::ALL.map(PartyStep::Play))
                .find(|step| step.to_word() == word),
        }
    }
}
