//! What the computer players bet, and what they win.

use super::super::{Card, Chips, Hand, Play};
use super::others::OtherHand;
use super::{Phase, Table};

/// Their bets, in units of the table's minimum. Each seat takes the one after its neighbour's.
const UNITS: [i64; 7] = [1, 4, 2, 6, 3, 10, 5];

impl Table {
    /// What a computer player opens the round with. It is nothing for a seat that is not taken.
    pub fn other_bet(&self, seat: usize) -> Chips {
        if seat >= self.rules.others.into() {
            return Chips::ZERO;
        }
        // The round's first cards stand in for dice: a save has them, and the shoe's generator is left alone.
        // The very first is left out, since it may be the hole card.
        let stir = |dice: usize, card: &Card| (dice * 53 + card.rank as usize * 4 + card.suit as usize) % 997;
        let dice = self.shoe.since_discards().iter().skip(1).take(4).fold(0, stir);
        self.rules.limits.least().at_odds(UNITS[(dice + seat) % UNITS.len()], 1)
    }

    /// A computer player's hands with their stakes, and with their payouts once the round is settled.
    pub fn other_hands(&self, seat: usize) -> Vec<Hand> {
        let Some(other) = self.others.get(seat) else { return Vec::new() };
        let (hands, bet) = (other.hands(), self.other_bet(seat));
        let staked = |held: &OtherHand| {
            let stake = if held.last_play == Some(Play::Double) { bet + bet } else { bet };
            let mut hand = Hand { stake, ..other.hand(held, hands.len() > 1) };
            if self.phase == Phase::Settled {
                hand.settle(&self.dealer, self.rules.payout);
            }
            hand
        };
        hands.iter().map(staked).collect()
    }

    /// What a computer player has won or lost, once the round is settled. It stays unknown if it hangs on a
    /// second card that the dealer had no need to draw.
    pub fn other_net(&self, seat: usize) -> Option<Chips> {
        let hands = self.other_hands(seat);
        let is_open = self.dealer_may_be_natural() && hands.iter().any(|hand| !hand.total().is_bust());
        let is_paid = self.phase == Phase::Settled && !hands.is_empty() && !is_open;
        is_paid.then(|| hands.iter().map(Hand::net).sum())
    }
}
