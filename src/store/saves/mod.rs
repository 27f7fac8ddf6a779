//! The saves, and the form that each has on disk.
//!
//! Every later release has to read these forms, so they are the store's own and no rule's type has a derive.

mod blackjack;
mod by_system;
mod engines;
mod go;
mod go_progress;
mod looks;
mod players;
mod ratings;
mod settings;
mod tictactoe;
mod training;
mod values;

use std::io;

pub use blackjack::BlackjackSave;
pub use engines::EngineSetup;
pub use go::GoSave;
pub use looks::{BoardStyle, Felt, Theme};
pub use settings::{Language, Settings};
pub use tictactoe::TicTacToeSave;

use super::data_folder::DataFolder;
use super::document::{Document, DocumentError};

/// Something that is saved in a file of its own.
pub trait Save: Sized + Send + 'static {
    type Stored: Document;
    /// Whether there is one for all players, and not one each. A second window loads only these.
    const IS_SHARED: bool = false;

    fn to_stored(&self) -> Self::Stored;

    /// Refuses whatever play could not have led to.
    fn from_stored(stored: Self::Stored) -> Result<Self, DocumentError>;

    fn read(data: &DataFolder) -> Option<Self> {
        data.read(Self::from_stored)
    }

    fn write(&self, data: &DataFolder) -> io::Result<()> {
        data.write(&self.to_stored())
    }
}

fn require(holds: bool, what: &'static str) -> Result<(), DocumentError> {
    holds.then_some(()).ok_or(DocumentError::Invalid(what))
}
