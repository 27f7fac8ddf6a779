//! The computer's three strengths.

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// Takes a win that is there, and never blocks.
    Easy,
    /// Wins if it can, else blocks, else plays anywhere. In Ultimate it looks a little way ahead.
    #[default]
    Classic,
    /// Never loses, and wins as soon as it can. In Ultimate it is strong, but can be beaten.
    Perfect,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Classic, Level::Perfect];
}
