//! Finished Go games, each an SGF file that is named after the time when it was first kept.

use std::path::{Path, PathBuf};
use std::{fs, io};

use chrono::{NaiveDateTime, TimeDelta};

use super::document;
use super::file::replace;
use crate::games::go::record::Record;

pub const FOLDER: &str = "games";
const NAME: &str = "%Y-%m-%d_%H-%M-%S";

/// Whether a name stays within the archive on every system.
pub fn is_name(name: &str) -> bool {
    !name.is_empty() && !name.contains(['/', '\\', ':', '\0'])
}

pub fn path_of(folder: &Path, name: &str) -> PathBuf {
    folder.join(FOLDER).join(format!("{name}.sgf"))
}

/// The first second from `now` on that is later than `last` and names no file. It becomes `last`.
pub fn free_name(folder: &Path, now: NaiveDateTime, last: &mut Option<NaiveDateTime>) -> String {
    const SECOND: TimeDelta = TimeDelta::seconds(1);
    let name = |time: NaiveDateTime| time.format(NAME).to_string();
    let mut time = last.map_or(now, |last| now.max(last + SECOND));
    while path_of(folder, &name(time)).symlink_metadata().is_ok() {
        time += SECOND;
    }
    name(*last.insert(time))
}

/// Creates or replaces the game's file. A name that would leave the archive is an error.
pub fn write(folder: &Path, name: &str, game: &Record) -> io::Result<()> {
    if !is_name(name) {
        return Err(io::ErrorKind::InvalidFilename.into());
    }
    let path = path_of(folder, name);
    fs::create_dir_all(folder.join(FOLDER))?;
    document::is_there(&path)?;
    replace(&path, game.to_sgf().as_bytes())
}
