//! The Go library on disk: where its records are, an index of them, and the reviews of the player's games.
//!
//! The records are only ever read. The index is a cache of them, and is built again whenever it cannot be used.

mod adding;
mod columns;
mod index;
mod reading;
mod refresh;
mod sources;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub use refresh::Scan;
pub use sources::{Source, SourceKind};

use super::document::DocumentError;
use super::{FileError, RecordFile, archive, open_record, save_record};
use crate::games::go::library::{Book, Entry, GameId, Library, Losses};
use crate::games::go::record::{Collection, Record};
use crate::games::go::review::{Moments, copy_review, remove_notes};
use index::Index;

const REVIEWS: &str = "reviews";

/// The library of one data folder. Any number of windows and commands may use it at once.
#[derive(Clone)]
pub struct LibraryFolder {
    data: PathBuf,
}

/// All that the index holds.
#[derive(Default)]
pub struct Shelf {
    pub library: Library,
    pub losses: Losses,
    /// The copies of games that are in the library already.
    pub duplicates: usize,
    /// The files, or the games in them, that are no Go records.
    pub refused: Vec<FileError>,
    pub stamp: Stamp,
    /// Each that holds a game, in order.
    files: Vec<PathBuf>,
}

/// The games, unless they have not changed, and why each file that cannot be read just now cannot.
pub type Loaded = (Option<Shelf>, Vec<FileError>);

/// Differs once the index has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stamp([i64; 3]);

impl Shelf {
    /// Whether a file or a folder gave any game, if only a duplicate.
    fn has_games_in(&self, path: &Path) -> bool {
        let first = self.files.partition_point(|file| file.as_os_str() < path.as_os_str());
        let is_near =
            |file: &&PathBuf| columns::path_to_bytes(file).starts_with(columns::path_to_bytes(path));
        self.files[first..].iter().take_while(is_near).any(|file| file.starts_with(path))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cannot use {}: {cause}", path.display())]
    Sources { path: PathBuf, cause: DocumentError },
    #[error("cannot use the library's index {}: {cause}", path.display())]
    Index { path: PathBuf, cause: rusqlite::Error },
    #[error("{} no longer holds that game", .0.display())]
    Gone(PathBuf),
}

impl LibraryFolder {
    pub fn new(data: &Path) -> LibraryFolder {
        LibraryFolder { data: std::path::absolute(data).unwrap_or_else(|_| data.into()) }
    }

    /// Where the games that were played here are.
    pub fn archive(&self) -> PathBuf {
        self.data.join(archive::FOLDER)
    }

    /// The games as they were when the index was last brought up to date.
    pub fn load(&self) -> Result<Shelf, LibraryError> {
        self.with_index(|index| index.load(&self.data.join(REVIEWS)))
    }

    /// Brings the index up to date. `known` is the stamp of the games that the caller has.
    pub fn load_afresh(&self, scan: &Scan, known: Option<Stamp>) -> Result<Loaded, LibraryError> {
        let _turn = self.take_turn()?;
        self.refresh_and_load(scan, known)
    }

    /// Waits until no other window or command is changing the library, and keeps them waiting while the file is held.
    fn take_turn(&self) -> Result<File, FileError> {
        create_folder(&self.data)?;
        let path = self.data.join("library.lock");
        let file = File::options().append(true).read(true).create(true).open(&path);
        // Some network disks have no locks, and the library is better than none there.
        file.inspect(|file| _ = file.lock()).map_err(|cause| FileError::Unwritable { path, cause })
    }

    fn refresh_and_load(&self, scan: &Scan, known: Option<Stamp>) -> Result<Loaded, LibraryError> {
        // Damage may show only as the games are loaded, and then the new index has yet to be filled.
        let mut failures = self.refresh(scan)?;
        let stamp = self.with_index(|index| index.stamp())?;
        let mut shelf = (Some(stamp) != known).then(|| self.load()).transpose()?;
        if shelf.as_ref().is_some_and(|shelf| shelf.stamp != stamp) {
            (failures, shelf) = (self.refresh(scan)?, Some(self.load()?));
        }
        Ok((shelf, failures))
    }

    /// Empties the index, so that the next refresh reads every record again.
    pub fn forget_index(&self) -> Result<(), LibraryError> {
        let _turn = self.take_turn()?;
        self.with_index(Index::clear)
    }

    /// Every book that can be read, and why any other cannot.
    pub fn book(&self) -> Result<(Book, Vec<FileError>), LibraryError> {
        let (mut records, mut failures) = (Vec::new(), Vec::new());
        for source in self.sources()?.into_iter().filter(|source| source.kind == SourceKind::Book) {
            match open_record(&source.path) {
                Ok(book) => records.extend_from_slice(book.games()),
                Err(failure) => failures.push(failure),
            }
        }
        Ok((Book::new(records), failures))
    }

    /// A game's record, with the review that was kept of it if it has none of its own.
    ///
    /// Only a game that was played here comes with its file, since no other may be saved over.
    pub fn open(&self, game: &Entry) -> Result<(Record, Option<RecordFile>), LibraryError> {
        let (mut games, file) = reading::open(game, game.location.file.parent() == Some(&self.archive()))?;
        remove_notes(&mut games);
        let mut record = games.games()[0].clone();
        if Moments::of(&record).is_none()
            && let Some(reviewed) = self.kept_review(game.id)
        {
            copy_review(&reviewed.games()[0], &mut record);
        }
        Ok((record, file))
    }

    /// The copy that has its review, which may be turned another way than the one that is listed.
    pub fn open_reviewed(&self, game: &Entry) -> Result<Record, LibraryError> {
        match self.kept_review(game.id) {
            Some(reviewed) => Ok(reviewed.games()[0].clone()),
            None => Ok(self.open(game)?.0),
        }
    }

    /// Keeps a copy of a game with its review, in place of any earlier one.
    pub fn keep_review(&self, id: GameId, reviewed: &Record) -> Result<(), LibraryError> {
        create_folder(&self.data.join(REVIEWS))?;
        Ok(save_record(&self.review_path(id), &reviewed.to_sgf())?)
    }

    fn kept_review(&self, id: GameId) -> Option<Collection> {
        Some(self.review_path(id)).filter(|path| path.is_file()).and_then(|path| open_record(&path).ok())
    }

    fn review_path(&self, id: GameId) -> PathBuf {
        self.data.join(REVIEWS).join(format!("{id}.sgf"))
    }

    /// If the index turns out to be damaged, it is deleted, and the work is done on a new one.
    fn with_index<T>(&self, work: impl Fn(&mut Index) -> rusqlite::Result<T>) -> Result<T, LibraryError> {
        create_folder(&self.data)?;
        let path = self.data.join(index::FILE);
        let attempt = || work(&mut Index::open(&path)?);
        let again = |cause| {
            if index::is_damage(&cause) && fs::remove_file(&path).is_ok() { attempt() } else { Err(cause) }
        };
        attempt().or_else(again).map_err(|cause| LibraryError::Index { path: path.clone(), cause })
    }
}

fn create_folder(path: &Path) -> Result<(), FileError> {
    fs::create_dir_all(path).map_err(|cause: io::Error| FileError::Unwritable { path: path.into(), cause })
}
