//! A match as plain values: its shoe and its steps, which are taken again to restore it.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::super::{Action, Card, Chips, Phase};
use super::{Party, PartyStep, Sitter};

/// All that has happened in a match, and every card of its shoe.
///
/// One that did not come from [`Party::snapshot`] must pass [`PartySnapshot::is_valid`] before it is restored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartySnapshot {
    pub(crate) sitters: Vec<Sitter>,
    /// As the match began, the first card first.
    pub(crate) shoe: Vec<Card>,
    pub(crate) steps: Vec<PartyStep>,
    /// The one that a person is stacking up.
    pub(crate) bet: Option<Chips>,
}

impl Party {
    pub fn snapshot(&self) -> PartySnapshot {
        let bettor = self.seat_in_turn().filter(|_| self.phase() == Phase::Betting && !self.awaits_dealer());
        PartySnapshot {
            sitters: self.sitters(),
            shoe: self.first_shoe.clone(),
            steps: self.steps.clone(),
            bet: bettor.map(|seat| seat.bet),
        }
    }

    /// `rng` has no say in the cards until a rematch.
    pub fn restore(snapshot: PartySnapshot, rng: StdRng) -> Party {
        let mut party = Party::with_shoe(&snapshot.sitters, snapshot.shoe, rng);
        for step in snapshot.steps {
            if party.check_step(step).is_err() {
                break;
            }
            party.take(step);
        }
        if let Some(bet) = snapshot.bet {
            party.act(Action::Bet(bet)).ok();
        }
        party
    }
}

impl PartySnapshot {
    /// Whether the sitters make a party, the cards are exactly the rules' decks, and every step is legal.
    pub fn is_valid(&self) -> bool {
        Sitter::make_a_party(&self.sitters)
            && Party::RULES.is_whole_shoe(self.shoe.clone())
            && Party::restore(self.clone(), StdRng::seed_from_u64(0)).snapshot() == *self
    }
}
