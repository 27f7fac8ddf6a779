//! The message that asks for a sound.

use std::cmp::Ordering;

use bevy::prelude::*;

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
