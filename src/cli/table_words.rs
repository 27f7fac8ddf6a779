//! The words of the blackjack commands.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::games::blackjack::counting::System;
use crate::games::blackjack::{Play, Rank};

pub fn play_name(play: Play) -> &'static str {
    match play {
        Play::Stay => "stand",
        Play::Hit => "hit",
        Play::Double => "double",
        Play::Split => "split",
        Play::Surrender => "surrender",
    }
}

pub fn card(points: u8) -> &'static str {
    Rank::ALL[usize::from(points) - 1].index()
}

/// The parser of a `--count` option.
pub fn system_by_name() -> impl TypedValueParser<Value = System> {
    PossibleValuesParser::new(System::ALL.map(|system| system.name))
        .try_map(|name| System::ALL.into_iter().find(|system| system.name == name).ok_or("unknown system"))
}

/// What a system's bets and indices go by.
pub fn count_name(system: &System) -> &'static str {
    if system.imbalance == 0 { "True count" } else { "Running count" }
}
