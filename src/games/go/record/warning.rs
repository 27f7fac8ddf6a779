//! What can be wrong with a record that still opens.

use super::{Place, ReadError};
use crate::games::go::{Illegal, Komi};

/// Something that was repaired, assumed or skipped while a record was read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    #[error("{place}: some bytes are not {encoding}, and were replaced by \u{fffd}")]
    BytesDoNotFit { encoding: &'static str, place: Place },
    #[error("the record says that it is in {declared}, but was read as {used}")]
    WrongEncoding { declared: &'static str, used: &'static str },
    #[error("{0}: the record is cut short")]
    CutShort(Place),
    #[error("{0}: the game has no opening (")]
    MissingOpening(Place),
    #[error("{0}: skipped text that is not part of the record")]
    StrayText(Place),
    #[error("{0}: took a ] for text, though it has no backslash")]
    UnescapedBracket(Place),
    #[error("{0}: a value has no closing ], so it ends before the next move")]
    MissingBracket(Place),
    /// A game has at most one of these, as its first warning. `first` is where the first such text starts.
    #[error("{first}: text that looks like {count} {} was not read", if *count == 1 { "move" } else { "moves" })]
    UnreadMoves { first: Place, count: usize },
    /// A ko or a suicide is played as recorded. A move onto a stone or off the board is skipped.
    #[error("{at} ({vertex}) is illegal: {cause}")]
    IllegalMove { at: MoveLocation, vertex: String, cause: Illegal },
    #[error("{at}: ignored {property}[{value}], which makes no sense")]
    BadValue { at: MoveLocation, property: &'static str, value: String },
    #[error("the rules \"{0}\" are unknown: using Japanese rules")]
    UnknownRules(String),
    #[error("a komi of {0} is more than the whole board")]
    HugeKomi(Komi),
    #[error("this Fox record gives no komi: using the usual {0}")]
    AssumedKomi(Komi),
    /// `written` is the whole property, such as `KM[325]` or `KO[7.5]`.
    #[error("took {written} for a komi of {komi} points")]
    ConvertedKomi { written: String, komi: Komi },
    #[error("the record gives no handicap, but Black starts with {0} stones: using a handicap of {0}")]
    CountedHandicap(u16),
    #[error("the record does not place its {0} handicap stones: using the fixed points")]
    AssumedHandicap(u16),
    /// The game is still saved with the rest. `number` counts the file's games from 1.
    #[error("game {number} of the file cannot be shown: {cause}")]
    UnreadableGame { number: usize, cause: ReadError },
    /// One of a zip archive's files.
    #[error("{name} was left out: {cause}")]
    UnreadableFile { name: String, cause: ReadError },
    #[error("and {0} more warnings")]
    More(usize),
}

/// A place in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveLocation {
    /// The number of the move made there, or of the last one before it.
    pub move_number: usize,
    pub in_variation: bool,
}

impl MoveLocation {
    pub const START: MoveLocation = MoveLocation { move_number: 0, in_variation: false };
}

impl std::fmt::Display for MoveLocation {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.move_number {
            0 => write!(formatter, "before move 1")?,
            number => write!(formatter, "move {number}")?,
        }
        formatter.write_str(if self.in_variation { " of a variation" } else { "" })
    }
}

/// A game's first few warnings, and then a count of the rest.
#[derive(Clone, Debug, Default)]
pub struct Warnings(Vec<Warning>);

impl Warnings {
    /// How many are kept in full.
    pub const LIMIT: usize = 20;

    /// Beyond [`Warnings::LIMIT`], it only counts the warning.
    pub fn push(&mut self, warning: Warning) {
        let count = if let Warning::More(count) = warning { count } else { 1 };
        if let Some(Warning::More(more)) = self.0.last_mut() {
            *more += count;
        } else {
            self.0.push(if self.0.len() < Warnings::LIMIT { warning } else { Warning::More(count) });
        }
    }

    /// Adds to the count of moves that were not read. It stands first, so that the limit never hides it.
    pub(super) fn add_unread_moves(&mut self, place: Place, moves: usize) {
        if let Some(Warning::UnreadMoves { count, .. }) = self.0.first_mut() {
            *count += moves;
        } else if moves > 0 {
            let others =
                std::mem::replace(&mut self.0, vec![Warning::UnreadMoves { first: place, count: moves }]);
            others.into_iter().for_each(|warning| self.push(warning));
        }
    }
}

impl std::ops::Deref for Warnings {
    type Target = [Warning];

    fn deref(&self) -> &[Warning] {
        &self.0
    }
}
