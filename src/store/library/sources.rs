//! `library.json`: the folders, files and books that have been added.

use std::io::Cursor;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{LibraryError, LibraryFolder, create_folder};
use crate::games::go::library::Book;
use crate::games::go::record::{MAX_BYTES, each_game};
use crate::store::document::{self, Document, DocumentError};
use crate::store::record_file::read_bytes;
use crate::store::zip_file::{self, Archive};
use crate::store::{FileError, open_record};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    pub kind: SourceKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SourceKind {
    /// A folder, a zip archive or a record.
    Games,
    /// A joseki dictionary.
    Book,
}

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    sources: Vec<Source>,
}

impl Document for Stored {
    const FILE: &str = "library.json";
    const LIMIT: usize = 64 << 20;
}

impl Source {
    /// Where Debian's `goban-original-games` puts its professionals' games.
    const DEBIAN_GAMES: &str = "/usr/share/goban";

    /// What `path` is to the library. Unless its `kind` is given, it is a book only if it is plainly one.
    pub(super) fn of(path: &Path, kind: Option<SourceKind>) -> Result<Source, FileError> {
        let path = path.canonicalize().map_err(|cause| FileError::Unreadable { path: path.into(), cause })?;
        // Reading a pipe could take for ever.
        if !path.is_dir() {
            document::is_there(&path).map_err(|cause| FileError::Unreadable { path: path.clone(), cause })?;
        }
        if kind == Some(SourceKind::Book) {
            open_record(&path)?;
        }
        let guess = || if is_evident_book(&path) { SourceKind::Book } else { SourceKind::Games };
        Ok(Source { kind: kind.unwrap_or_else(guess), path })
    }

    /// A collection that is installed on this machine, and has not been added.
    pub fn on_offer(added: &[Source]) -> Option<PathBuf> {
        let is_new =
            |path: &PathBuf| path.is_dir() && !added.iter().any(|source| path.starts_with(&source.path));
        Some(Source::DEBIAN_GAMES.into()).filter(is_new)
    }
}

/// A dictionary often comes as the one record of an archive.
fn is_evident_book(path: &Path) -> bool {
    let (mut is_book, mut bytes) = (false, read_bytes(path).unwrap_or_default());
    if zip_file::is_zip(&bytes)
        && let Ok((mut archive, files)) = Archive::open(Cursor::new(&bytes), MAX_BYTES as u64)
        && let [only] = &files[..]
    {
        bytes = archive.unpack(only).unwrap_or_default();
    }
    let _ = each_game(&bytes, |(_, game)| {
        is_book = game.is_ok_and(|game| Book::is_evident(&game));
        ControlFlow::Break(())
    });
    is_book
}

impl LibraryFolder {
    /// In the order in which they were added.
    pub fn sources(&self) -> Result<Vec<Source>, LibraryError> {
        let path = self.data.join(Stored::FILE);
        let read =
            || document::bytes::<Stored>(&path)?.map(|bytes| document::decode::<Stored>(&bytes)).transpose();
        let stored = read().map_err(|cause| LibraryError::Sources { path: path.clone(), cause })?;
        Ok(stored.unwrap_or_default().sources)
    }

    /// Gives the paths of those that are new. The next refresh reads them.
    pub(super) fn add(&self, added: &[Source]) -> Result<Vec<PathBuf>, LibraryError> {
        let mut sources = self.sources()?;
        let known = FxHashSet::from_iter(sources.iter().map(|source| source.path.clone()));
        let mut paths = FxHashSet::default();
        let added = Vec::from_iter(added.iter().filter(|source| paths.insert(&source.path)));
        sources.retain(|source| !paths.contains(&source.path));
        sources.extend(added.iter().copied().cloned());
        self.write_sources(sources)?;
        Ok(added.into_iter().map(|source| source.path.clone()).filter(|path| !known.contains(path)).collect())
    }

    /// The next refresh forgets their games. Their files and reviews stay.
    pub fn remove(&self, paths: &[PathBuf]) -> Result<(), LibraryError> {
        let _turn = self.take_turn()?;
        self.take_out(paths)
    }

    pub(super) fn take_out(&self, paths: &[PathBuf]) -> Result<(), LibraryError> {
        let (mut sources, paths) = (self.sources()?, FxHashSet::from_iter(paths));
        sources.retain(|source| !paths.contains(&source.path));
        self.write_sources(sources)
    }

    /// Makes way for a new list, if this one is damaged. Gives the name that it is kept under.
    pub fn set_damaged_sources_aside(&self) -> Option<PathBuf> {
        let Err(LibraryError::Sources { path, cause }) = self.sources() else { return None };
        matches!(cause, DocumentError::Malformed(_) | DocumentError::Invalid(_))
            .then(|| document::set_aside(&path, None).ok())?
    }

    fn write_sources(&self, sources: Vec<Source>) -> Result<(), LibraryError> {
        create_folder(&self.data)?;
        let path = self.data.join(Stored::FILE);
        Ok(document::write(&path, &Stored { sources })
            .map_err(|cause| FileError::Unwritable { path, cause })?)
    }
}
