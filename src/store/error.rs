//! What the player has to be told about the saves.

use std::io;
use std::path::PathBuf;

/// Why something is not being saved, or was not loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// A file, such as `go.json`, was not understood and now has another name.
    SetAside { file: &'static str, kept_as: PathBuf, why: Unreadable },
    /// Reported once a run. Later saves are still tried.
    CannotWrite { path: PathBuf, cause: io::ErrorKind },
    /// Another window keeps the saves, so this one keeps nothing.
    SecondWindow,
}

/// Why a file was set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// The rest was loaded, and has taken its place.
    SomeEntries,
    Newer,
}
