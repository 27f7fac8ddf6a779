//! The message that asks for a sound.

use std::cmp::Ordering;

use bevy::prelude::*;
use rand::RngExt;

/// One of those in `assets/sounds.ron`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound(pub &'static str);

impl Sound {
    /// A speed and a loudness, since no two stones sound quite alike. A tune stays in tune.
    pub fn variation(self, rng: &mut impl rand::Rng) -> (f32, f32) {
        match self.0 {
            "win" | "draw" | "loss" | "tick" => (1.0, 1.0),
            _ => (rng.random_range(0.92..1.08), rng.random_range(0.8..1.0)),
        }
    }

    /// For a result, as the player's side compares with the other.
    pub fn of_result(result: Ordering) -> Sound {
        Sound(match result {
            Ordering::Greater => "win",
            Ordering::Equal => "draw",
            Ordering::Less => "loss",
        })
    }
}
