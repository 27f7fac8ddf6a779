//! Sounds, which a view asks for by name as it shows what made them.

mod speaker;
mod tones;

use std::cmp::Ordering;

use bevy::prelude::*;

pub use speaker::plugin as speaker_plugin;
pub use tones::samples;

/// One of those in `assets/sounds.ron`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound(pub &'static str);

impl Sound {
    /// For a result, as the player's side compares with the other.
    pub fn of_result(result: Ordering) -> Sound {
        Sound(match result {
            Ordering::Greater => "win",
            Ordering::Equal => "draw",
            Ordering::Less => "loss",
        })
    }
}
