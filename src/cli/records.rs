//! What the commands that read Go records share.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::games::go::Game;
use crate::games::go::record::Record;
use crate::store::{FileError, FoundRecord, FoundRecords};

/// The records of some files, folders, archives and patterns, with a warning for each that is left out.
pub fn open(paths: &[PathBuf], skipped_folder: Option<&Path>) -> Result<Vec<FoundRecord>, FileError> {
    let FoundRecords { records, left_out } = FoundRecords::open(paths, skipped_folder)?;
    left_out.iter().for_each(warn);
    Ok(records)
}

/// Each game's last position, in an order that does not depend on the shell or its locale.
pub fn final_positions(paths: &[PathBuf]) -> Result<Vec<Game>, FileError> {
    let mut records = open(paths, None)?;
    records.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(records.iter().flat_map(|record| record.games.games()).map(Record::final_position).collect())
}

/// The games' warnings, each with the number of its game.
pub fn warnings(games: &[Record]) -> impl Iterator<Item = String> {
    games.iter().zip(1..).flat_map(|(game, number)| {
        game.warnings().iter().map(move |warning| format!("game {number}: {warning}"))
    })
}

/// A control character in a name must not reach the terminal.
pub fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}

pub fn warn(warning: impl Display) {
    // The results matter more than a closed standard error.
    let _ = writeln!(io::stderr(), "parlour: warning: {}", printable(warning));
}
