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

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn stones_vary_a_little_and_tunes_not_at_all() {
        let rng = &mut StdRng::seed_from_u64(1);
        let [first, second] = [(); 2].map(|()| Sound("stone").variation(rng));
        assert!(first != second && (first.0 - second.0).abs() < 0.16);
        assert_eq!(Sound::of_result(Ordering::Greater).variation(rng), (1.0, 1.0));
    }
}
