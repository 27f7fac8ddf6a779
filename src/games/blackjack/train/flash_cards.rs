//! Every question of each topic, with its answer for the player's own table, system and ramp.

use std::ops::RangeInclusive;

use super::super::coach::Preferences;
use super::super::counting::{Departure, Indices, PlayersRamp};
use super::super::odds::{Chart, Row};
use super::super::{Action, Play};

/// The cards of the shoe that decks are judged in.
pub const SHOE_CARDS: usize = 6 * 52;
const HALF_DECK: usize = 26;

/// What a drill of flash cards is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Hard,
    Soft,
    Pairs,
    Surrender,
    Decks,
    TrueCount,
    Indices,
    Betting,
}

/// What a flash card shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    /// Cards by their points, and the count if it matters.
    Hand {
        hand: [u8; 2],
        dealer: u8,
        count: Option<i32>,
    },
    /// How many decks are left?
    Decks {
        discarded: usize,
    },
    TrueCount {
        running: i32,
        discarded: usize,
    },
    /// How many units does the ramp bet?
    Bet {
        count: i32,
    },
}

/// What a player can say to a flash card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Choice(Action),
    Number(f64),
}

/// One question of a drill.
#[derive(Clone, Debug, PartialEq)]
pub struct FlashCard {
    pub prompt: Prompt,
    /// Empty if the answer is a number.
    pub choices: Vec<Action>,
    pub answer: Answer,
    /// The index that is asked about: this choice is right from this count up.
    pub index: Option<(Action, i32)>,
}

/// What the answers come from.
pub struct Course<'a> {
    pub preferences: &'a Preferences,
    pub chart: &'a Chart,
    /// Only their own topic needs them.
    pub indices: Option<&'a Indices>,
}

impl Prompt {
    /// Its name in the saved progress, which must not change.
    pub fn key(self) -> String {
        match self {
            Prompt::Hand { hand: [first, second], dealer, count } => {
                let count = count.map(|count| format!(" at {count}")).unwrap_or_default();
                format!("{first},{second} against {dealer}{count}")
            }
            Prompt::Decks { discarded } => format!("{discarded} gone"),
            Prompt::TrueCount { running, discarded } => format!("{running} with {discarded} gone"),
            Prompt::Bet { count } => format!("at {count}"),
        }
    }
}

impl Course<'_> {
    /// There are none for a play that the table lacks, or for the true count of a system that has none.
    pub fn cards(&self, topic: Topic) -> Vec<FlashCard> {
        let (Preferences { rules, system, .. }, trays) =
            (self.preferences, (1..12).map(|half| half * HALF_DECK));
        let number = |prompt, answer| FlashCard {
            prompt,
            choices: Vec::new(),
            answer: Answer::Number(answer),
            index: None,
        };
        match topic {
            Topic::Hard => self.strategy(|row, _| matches!(row, Row::Hard(8..=17))),
            Topic::Soft => self.strategy(|row, _| matches!(row, Row::Soft(13..))),
            Topic::Pairs => self.strategy(|row, _| matches!(row, Row::Pair(_))),
            Topic::Surrender => self.strategy(|row, dealer| {
                rules.surrender && matches!((row, dealer), (Row::Hard(14..=17) | Row::Pair(7 | 8), 1 | 8..))
            }),
            Topic::Decks => trays
                .map(|discarded| number(Prompt::Decks { discarded }, (SHOE_CARDS - discarded) as f64 / 52.0))
                .collect(),
            Topic::TrueCount => trays
                .flat_map(|discarded| (-9..=15).map(move |running| (running, discarded)))
                .filter(|&(running, _)| running != 0 && system.is_balanced())
                .map(|(running, discarded)| {
                    let count = system.count(running, SHOE_CARDS - discarded);
                    number(Prompt::TrueCount { running, discarded }, count.into())
                })
                .collect(),
            Topic::Indices => self.indices().into_iter().flat_map(around_index).collect(),
            Topic::Betting => around_steps(&self.preferences.ramp())
                .map(|count| number(Prompt::Bet { count }, self.preferences.units_at(count).into()))
                .collect(),
        }
    }

    /// Insurance and the departures that are worth most, each as a card at its own index.
    pub fn indices(&self) -> Vec<FlashCard> {
        let card = |hand, dealer, choices: [Action; 2], index| FlashCard {
            prompt: Prompt::Hand { hand, dealer, count: Some(index) },
            choices: choices.into(),
            answer: Answer::Choice(choices[0]),
            index: Some((choices[0], index)),
        };
        let Some(Indices { insurance, departures, .. }) = self.indices.map(Indices::taught) else {
            return Vec::new();
        };
        let insured = insurance.map(|index| card([10, 9], 1, [true, false].map(Action::Insure), index));
        let departed =
            departures.iter().map(|&Departure { row, dealer, play, instead_of, index, .. }| {
                card(hand_of(row), dealer, [play, instead_of].map(Action::Play), index)
            });
        insured.into_iter().chain(departed).collect()
    }

    fn strategy(&self, is_asked: impl Fn(Row, u8) -> bool) -> Vec<FlashCard> {
        let (rules, chart) = (&self.preferences.rules, self.chart);
        let cells =
            chart.rows().iter().flat_map(|&row| chart.columns().iter().map(move |&dealer| (row, dealer)));
        let card = |(row, dealer): (Row, u8)| {
            let hand = hand_of(row);
            let total = hand[0] + hand[1] + if hand[0] == 1 { 10 } else { 0 };
            let is_offered = |play: &Play| match play {
                Play::Hit | Play::Stay => true,
                Play::Double => rules.doubling.allows(total),
                Play::Split => matches!(row, Row::Pair(_)),
                Play::Surrender => rules.surrender,
            };
            let best = chart.cell(row, dealer).iter().copied().find(is_offered).unwrap_or(Play::Stay);
            FlashCard {
                prompt: Prompt::Hand { hand, dealer, count: None },
                choices: Play::ALL.into_iter().filter(is_offered).map(Action::Play).collect(),
                answer: Answer::Choice(Action::Play(best)),
                index: None,
            }
        };
        cells.filter(|&(row, dealer)| is_asked(row, dealer)).map(card).collect()
    }
}

/// The counts from a little below a ramp's second step to just above its last.
fn around_steps(ramp: &PlayersRamp) -> RangeInclusive<i32> {
    ramp.steps()[1].from - 3..=ramp.steps()[PlayersRamp::STEPS - 1].from + 1
}

/// The same card at two counts below its index, and at two from it up.
fn around_index(card: FlashCard) -> Vec<FlashCard> {
    let (Prompt::Hand { hand, dealer, count: Some(index) }, &[from_index, below]) =
        (card.prompt, &card.choices[..])
    else {
        return Vec::new();
    };
    let at = |count| FlashCard {
        prompt: Prompt::Hand { hand, dealer, count: Some(count) },
        answer: Answer::Choice(if count >= index { from_index } else { below }),
        ..card.clone()
    };
    (index - 2..index + 2).map(at).collect()
}

/// Two cards that make a row's hand.
fn hand_of(row: Row) -> [u8; 2] {
    match row {
        Row::Hard(total @ 12..) => [10, total - 10],
        Row::Hard(total) => [total - 2, 2],
        Row::Soft(total) => [1, total - 11],
        Row::Pair(points) => [points; 2],
    }
}
