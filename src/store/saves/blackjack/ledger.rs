//! The statistics on disk.

use serde::{Deserialize, Serialize};

use super::values::{Amount, Average};
use crate::games::blackjack::Rank;
use crate::games::blackjack::coach::{Ledger, PlayedRound};
use crate::games::blackjack::odds::Row;
use crate::store::saves::values::{Count, Word};
use crate::store::saves::{DocumentError, require};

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
    #[serde(default)]
    errors: Vec<StoredErrors>,
    #[serde(default)]
    latest: Vec<StoredRound>,
}

#[derive(Serialize, Deserialize)]
struct StoredErrors {
    hand: Word<Row>,
    dealer: u8,
    count: Count,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    hands: Vec<Word<Vec<Rank>>>,
    dealer: Word<Vec<Rank>>,
    net: Amount,
    mistake: bool,
}

impl StoredLedger {
    pub fn of(ledger: &Ledger) -> StoredLedger {
        let errors = |(&(row, dealer), &count): (_, &u32)| StoredErrors {
            hand: Word(row),
            dealer,
            count: Count::of(count),
        };
        let round = |PlayedRound { hands, dealer, net, has_mistake }| StoredRound {
            hands: hands.into_iter().map(Word).collect(),
            dealer: Word(dealer),
            net: Amount(net),
            mistake: has_mistake,
        };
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
            errors: ledger.errors.iter().map(errors).collect(),
            latest: ledger.latest.iter().cloned().map(round).collect(),
        }
    }

    pub fn restore(self) -> Result<Ledger, DocumentError> {
        let round = |round: StoredRound| PlayedRound {
            hands: round.hands.into_iter().map(|hand| hand.0).collect(),
            dealer: round.dealer.0,
            net: round.net.0,
            has_mistake: round.mistake,
        };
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
            errors: self
                .errors
                .into_iter()
                .map(|cell| ((cell.hand.0, cell.dealer), cell.count.get()))
                .collect(),
            latest: self.latest.into_iter().map(round).collect(),
        };
        require(ledger.is_valid(), "a statistic")?;
        Ok(ledger)
    }
}
