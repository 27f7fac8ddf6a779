//! The one value that decides what the table shows.

use super::{Outcome, Phase, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    LoadingDisplay,
    PlacingBets,
    PlayerActive,
    PlayerWon,
    PlayerBust,
    /// The player has a natural.
    PocketJack,
    DealerActive,
    DealerWon,
    DealerBust,
    Push,
}

impl Table {
    pub fn mode(&self) -> Mode {
        match (self.phase(), self.hands().first().and_then(|hand| hand.outcome)) {
            (Phase::Opening, _) => Mode::LoadingDisplay,
            (Phase::PlayerTurn { .. }, _) => Mode::PlayerActive,
            (Phase::DealerTurn, _) => Mode::DealerActive,
            (Phase::Betting, _) | (_, None) => Mode::PlacingBets,
            (_, Some(Outcome::Natural)) => Mode::PocketJack,
            (_, Some(Outcome::Won)) => Mode::PlayerWon,
            (_, Some(Outcome::DealerBust)) => Mode::DealerBust,
            (_, Some(Outcome::Push)) => Mode::Push,
            (_, Some(Outcome::Lost | Outcome::DealerNatural)) => Mode::DealerWon,
            (_, Some(Outcome::Bust)) => Mode::PlayerBust,
        }
    }
}
