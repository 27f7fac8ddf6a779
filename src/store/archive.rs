//! Finished Go games, each an SGF file that is named after the time when it was first kept.

use std::path::{Path, PathBuf};
use std::{fs, io};

use chrono::{NaiveDateTime, TimeDelta};

use super::file::replace;
use super::{document, open_record};
use crate::games::go::record::{Field, Record};
use crate::games::go::{ByColour, Outcome, Size};

pub const FOLDER: &str = "games";
const NAME: &str = "%Y-%m-%d_%H-%M-%S";

/// A file of the archive, which has been listed but not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArchivedGame {
    /// Without `.sgf`.
    pub name: String,
    pub path: PathBuf,
}

/// What a list of past games shows of each.
#[derive(Clone, Debug, PartialEq)]
pub struct GameSummary {
    /// A name may be empty.
    pub players: ByColour<String>,
    pub size: Size,
    pub outcome: Option<Outcome>,
}

impl ArchivedGame {
    /// In local time. `None` for a file that the player has named.
    pub fn date(&self) -> Option<NaiveDateTime> {
        NaiveDateTime::parse_from_str(&self.name, NAME).ok()
    }

    /// Reads the file, so keep the answer. `None` if it holds no game.
    pub fn summary(&self) -> Option<GameSummary> {
        let collection = open_record(&self.path).ok()?;
        let game = collection.games().first()?;
        let players = ByColour::from_fn(|colour| game.detail(Field::name_of(colour)).unwrap_or_default());
        Some(GameSummary { players, size: game.size(), outcome: game.outcome() })
    }
}

/// The games kept under the data folder: the newest first, and last any that the player has named.
pub fn archived_games(folder: &Path) -> Vec<ArchivedGame> {
    let game = |entry: fs::DirEntry| {
        let name = entry.file_name().to_str()?.strip_suffix(".sgf")?.to_owned();
        (entry.file_type().ok()?.is_file() && !name.starts_with('.'))
            .then(|| ArchivedGame { name, path: entry.path() })
    };
    let mut games: Vec<_> =
        fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten().filter_map(game).collect();
    games.sort_by_cached_key(|game| (std::cmp::Reverse(game.date()), game.name.clone()));
    games
}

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
