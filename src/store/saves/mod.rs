//! The saves, and the form that each has on disk.
//!
//! Every later release has to read these forms, so they are the store's own and no rule's type has a derive.

mod blackjack;
mod go;
mod settings;
mod tictactoe;
mod values;

use std::io;

pub use blackjack::BlackjackSave;
pub use go::{GoSave, LargeRecord};
pub use settings::{Language, Settings};
pub use tictactoe::TicTacToeSave;

use super::document::{Document, Unread};
use super::home::Home;

/// Something that the vault keeps in a file of its own.
pub trait Save: Sized + Send + 'static {
    type Stored: Document;
    /// Whether a second window loads it too.
    const IS_FOR_EVERY_WINDOW: bool = false;

    fn to_stored(&self) -> Self::Stored;

    /// Refuses whatever play could not have led to.
    fn from_stored(stored: Self::Stored) -> Result<Self, Unread>;

    fn read(home: &Home) -> Option<Self> {
        home.read(Self::from_stored)
    }

    fn write(&self, home: &Home) -> io::Result<()> {
        home.write(&self.to_stored())
    }
}

fn require(holds: bool, what: &'static str) -> Result<(), Unread> {
    holds.then_some(()).ok_or(Unread::Senseless(what))
}
