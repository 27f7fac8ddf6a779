//! How well the built-in engine plays.

use super::Effort;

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

    pub fn from_number(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.number() == number)
    }
}

/// A level, or full attention with any effort.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    pub(super) effort: Effort,
    /// How far chance reorders the moves that come to mind. At 1, each comes first in proportion to its prior.
    pub(super) whim: f32,
    /// The chance that any one move does not come to mind at all.
    pub(super) oversight: f32,
}

impl From<Effort> for Strength {
    fn from(effort: Effort) -> Strength {
        Strength { effort, whim: 0.0, oversight: 0.0 }
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Strength {
        let (playouts, whim, oversight) = match level {
            Level::FirstDay => (0, 1.1, 0.6),
            Level::Beginner => (0, 0.7, 0.15),
            Level::Novice => (24, 0.5, 0.05),
            Level::Casual => (120, 0.3, 0.0),
            Level::Club => (600, 0.0, 0.0),
            Level::Strong => (3_000, 0.0, 0.0),
            Level::Strongest => (15_000, 0.0, 0.0),
        };
        Strength { effort: Effort::Playouts(playouts), whim, oversight }
    }
}
