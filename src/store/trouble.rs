//! What the player has to be told about the saves.

use std::io;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A file, such as `go.json`, was not understood and now has another name.
    SetAside { file: &'static str, kept_as: PathBuf, why: Why },
    /// Reported once a run. Later saves are still tried.
    CannotWrite { path: PathBuf, cause: io::ErrorKind },
    /// Another window keeps the saves, so this one keeps nothing.
    SecondWindow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Damaged,
    Newer,
}
