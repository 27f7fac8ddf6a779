//! Cards, seats and chips as the file spells them.

use serde::{Deserialize, Serialize};

use crate::games::blackjack::{Card, Chips, Rank, Seat, Suit};
use crate::store::saves::values::{WordForm, words};

/// Beyond any play, and small enough that sums of half chips stay exact.
const MOST_CHIPS: f64 = 1e13;

words!(Suit { Spades = "S", Hearts = "H", Diamonds = "D", Clubs = "C" });
words!(Rank {
    Ace = "A", Two = "2", Three = "3", Four = "4", Five = "5", Six = "6", Seven = "7",
    Eight = "8", Nine = "9", Ten = "10", Jack = "J", Queen = "Q", King = "K",
});

impl WordForm for Card {
    fn to_word(&self) -> String {
        self.rank.to_word() + &self.suit.to_word()
    }

    fn from_word(word: &str) -> Option<Card> {
        let (rank, suit) = word.split_at_checked(word.len().checked_sub(1)?)?;
        Some(Card { rank: Rank::from_word(rank)?, suit: Suit::from_word(suit)? })
    }
}

/// `D`, or a hand's number from 1.
impl WordForm for Seat {
    fn to_word(&self) -> String {
        match self {
            Seat::Dealer => "D".into(),
            Seat::Hand(index) => (index + 1).to_string(),
        }
    }

    fn from_word(word: &str) -> Option<Seat> {
        match word {
            "D" => Some(Seat::Dealer),
            number => number.parse::<usize>().ok()?.checked_sub(1).map(Seat::Hand),
        }
    }
}

/// Whole chips and halves.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Amount(pub Chips);

impl From<Amount> for f64 {
    fn from(Amount(chips): Amount) -> f64 {
        chips.to_f64()
    }
}

impl TryFrom<f64> for Amount {
    type Error = &'static str;

    fn try_from(chips: f64) -> Result<Amount, Self::Error> {
        let halves = Average::try_from(chips)?.0 * 2.0;
        (halves.fract() == 0.0)
            .then(|| Amount(Chips::from_halves(halves as i64)))
            .ok_or("less than half a chip")
    }
}

/// Chips on average, so any fraction of one.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Average(pub f64);

impl From<Average> for f64 {
    /// A statistic that JSON has no number for must not cost the player the table.
    fn from(Average(chips): Average) -> f64 {
        if chips.is_nan() { 0.0 } else { chips.clamp(-MOST_CHIPS, MOST_CHIPS) }
    }
}

impl TryFrom<f64> for Average {
    type Error = &'static str;

    fn try_from(chips: f64) -> Result<Average, Self::Error> {
        (chips.abs() <= MOST_CHIPS).then_some(Average(chips)).ok_or("too many chips")
    }
}
