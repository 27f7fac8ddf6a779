//! How well the built-in engine plays.

use crate::games::go::engine::Effort;

/// The opponents on offer, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    FirstDay,
    Beginner,
    Novice,
    Casual,
    Club,
    Strong,
    Strongest,
}

impl Level {
    pub const ALL: [Level; 7] = [
        Level::FirstDay,
        Level::Beginner,
        Level::Novice,
        Level::Casual,
        Level::Club,
        Level::Strong,
        Level::Strongest,
    ];

    /// Counted from 1.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The inverse of [`Level::number`].
    pub fn from_number(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.number() == number)
    }
}

/// How hard the engine searches and how noisy its priors are: a level, or any effort without noise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    pub(super) effort: Effort,
    /// How far chance reorders the root moves. At 1, each comes first in proportion to its prior.
    pub(super) temperature: f32,
    /// The chance that any one root move is overlooked.
    pub(super) dropout: f32,
}

impl From<Effort> for Strength {
    fn from(effort: Effort) -> Strength {
        Strength { effort, temperature: 0.0, dropout: 0.0 }
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Strength {
        let (playouts, temperature, dropout) = match level {
            Level::FirstDay => (0, 1.1, 0.6),
            Level::Beginner => (0, 0.7, 0.15),
            Level::Novice => (24, 0.5, 0.05),
            Level::Casual => (120, 0.3, 0.0),
            Level::Club => (600, 0.0, 0.0),
            Level::Strong => (3_000, 0.0, 0.0),
            Level::Strongest => (15_000, 0.0, 0.0),
        };
        Strength { effort: Effort::Playouts(playouts), temperature, dropout }
    }
}
