//! What a player can ask about records.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::shell::core::BoxedMessage;
use crate::games::go::go_match::Terms;
use crate::games::go::record::{NodeId, Record};
use crate::practice::PlayerId;
use crate::store::RecordFile;

/// Asks for a dialog.
#[derive(Message, Clone, Copy)]
pub enum OpenDialog {
    NewGame,
    NewGameAgainstComputer,
    TwoPlayers,
    CaptureGo,
    Open,
    OpenProblems,
    ExportDiagram,
    ShareReview,
    GamesInFile,
    Warnings,
}

/// Asks for another game on the board.
#[derive(Message, Clone)]
pub enum Load {
    /// With the other player, in a game between two.
    Start(Terms, Option<PlayerId>),
    /// A fair game on 9×9, for a player who has just done the lessons.
    FirstGame,
    /// Goes on from this position, against the computer.
    FromHere,
    /// Opens a file as a record, or as problems if that is plainly what it holds.
    Open(PathBuf),
    OpenRecord(PathBuf),
    /// Opens the problems in a file or a folder.
    OpenProblems(PathBuf),
    /// Opens a record that has been read, at a node. The message is sent once it is on the board.
    Ready(Box<Record>, NodeId, Option<RecordFile>, BoxedMessage),
    /// Reads the record's own file again, and gives up the changes made here.
    Reload,
    Paste,
}

/// Asks for the record to be written, or not to be.
#[derive(Message, Clone)]
pub enum Save {
    /// Asks for a name if it has no file that can safely be replaced.
    ToItsFile,
    AskForName,
    /// Asks first if the file is there.
    As(PathBuf),
    Over(PathBuf),
    Copy,
    /// Gives up the unsaved record for whatever is waiting to replace it.
    Discard,
    /// Gives up whatever is waiting, and goes back to the board.
    KeepPlaying,
}

/// Asks for another of the file's games.
#[derive(Message, Clone)]
pub struct SwitchGame(pub usize);
