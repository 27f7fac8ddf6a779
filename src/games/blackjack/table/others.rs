//! The computer players, who play before the player does and whose cards count.

use super::super::{Card, Cards, Chips, Hand, Play, Situation, Variant};
use super::{Phase, Seat, Table};

/// A computer player's round, from which its hands follow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OtherPlayer {
    /// In the order dealt.
    pub cards: Vec<Card>,
    pub plays: Vec<Play>,
}

/// One of a computer player's hands.
#[derive(Clone, Debug, Default)]
pub struct OtherHand {
    /// Where its cards are among all of that player's.
    pub places: Vec<usize>,
    /// The cards that it is to have, beyond two.
    hits: usize,
    pub(super) last_play: Option<Play>,
}

/// What a computer player's round is waiting for.
enum Need {
    Card,
    Play(Hand),
    Nothing,
}

impl OtherPlayer {
    pub fn hands(&self) -> Vec<OtherHand> {
        self.replay().0
    }

    /// Whether the dealer's total can still decide any of its hands.
    pub(super) fn is_live(&self) -> bool {
        let hands = self.hands();
        hands.iter().any(|hand| self.hand(hand, hands.len() > 1).is_live())
    }

    pub(super) fn hand(&self, hand: &OtherHand, is_split: bool) -> Hand {
        Hand {
            cards: Cards::of(Variant::Blackjack, hand.places.iter().map(|&place| self.cards[place])),
            is_split,
            is_surrendered: hand.last_play == Some(Play::Surrender),
            ..Hand::new(Variant::Blackjack, Chips::ZERO)
        }
    }

    fn replay(&self) -> (Vec<OtherHand>, Need) {
        let (mut places, mut plays) = (0..self.cards.len(), self.plays.iter());
        let (mut hands, mut turn) = (vec![OtherHand::default()], 0);
        while turn < hands.len() {
            let (held, hand) = (self.hand(&hands[turn], hands.len() > 1), &mut hands[turn]);
            let has_chosen = matches!(hand.last_play, Some(Play::Stay | Play::Double | Play::Surrender));
            if hand.places.len() < 2 + hand.hits {
                let Some(place) = places.next() else { return (hands, Need::Card) };
                hand.places.push(place);
            } else if has_chosen || held.total().points >= 21 || held.is_split_ace() {
                turn += 1;
            } else {
                let Some(&play) = plays.next() else { return (hands, Need::Play(held)) };
                hand.last_play = Some(play);
                hand.hits += usize::from(matches!(play, Play::Hit | Play::Double));
                if play == Play::Split {
                    let places = hand.places.split_off(1);
                    hands.push(OtherHand { places, ..OtherHand::default() });
                }
            }
        }
        (hands, Need::Nothing)
    }
}

impl Table {
    pub fn others(&self) -> &[OtherPlayer] {
        &self.others
    }

    /// Plays all their hands, if it is their turn. `choose` is given the seat, the hand and what is allowed.
    pub fn play_others(&mut self, mut choose: impl FnMut(usize, &Situation, &dyn Fn(Play) -> bool) -> Play) {
        if self.phase != Phase::OthersTurn {
            return;
        }
        for seat in 0..self.others.len() {
            loop {
                match self.others[seat].replay().1 {
                    Need::Card => self.draw(Seat::Other(seat)),
                    Need::Play(hand) => {
                        // They split only once, so that the table never needs more cards than the shoe has.
                        let allows = |play| {
                            self.cost_of(play, &hand).is_ok() && !(play == Play::Split && hand.is_split)
                        };
                        let play =
                            self.situation_of(&hand).map(|situation| choose(seat, &situation, &allows));
                        let play = play.filter(|&play| allows(play)).unwrap_or(Play::Stay);
                        self.others[seat].plays.push(play);
                    }
                    Need::Nothing => break,
                }
            }
        }
        self.give_turn(0);
    }

    // This returns at once at a table with no other players, which keeps simulations fast.
    #[inline(always)]
    pub(super) fn deal_to_others(&mut self) {
        if self.rules.others == 0 {
            return;
        }
        self.others.resize(self.rules.others.into(), OtherPlayer::default());
        (0..self.others.len()).for_each(|seat| self.draw(Seat::Other(seat)));
    }
}
