//! The work on the library's files, which is done on a thread of its own.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::store::{FileError, LibraryError, LibraryFolder, Loaded, Scan, Shelf, Source, SourceKind, Stamp};

/// What a player can ask of the library's files.
#[derive(Message, Clone)]
pub enum ShelfAction {
    /// Looks for new and changed files.
    Refresh,
    /// With no kind, each is taken for what it seems to be.
    Add(Vec<PathBuf>, Option<SourceKind>),
    Remove(PathBuf),
    Rebuild,
    /// Stops the reading, and takes back what was being added.
    Cancel,
}

/// What the job tells the window.
pub enum News {
    /// With the commonest names.
    Games(Box<Shelf>, Vec<(String, usize)>),
    /// With why each file that cannot be read just now cannot.
    Sources(Vec<Source>, Vec<FileError>),
    /// The kinds of source that were added, how many games they brought, and why any path was left out.
    Added(Vec<SourceKind>, usize, Vec<FileError>),
    /// The list of sources was damaged, and is kept under this name.
    SetAside(PathBuf),
}

/// `shown` has the stamp and the number of the games that the window has, if it has any.
pub fn run(
    action: ShelfAction,
    folder: &LibraryFolder,
    scan: &Scan,
    shown: Option<(Stamp, usize)>,
    tell: &mut dyn FnMut(News),
) -> Result<(), LibraryError> {
    let with_names = |shelf: Shelf| {
        let names = shelf.library.commonest_names();
        News::Games(Box::new(shelf), names)
    };
    folder.set_damaged_sources_aside().into_iter().for_each(|path| tell(News::SetAside(path)));
    let (stamp, before) = match shown {
        Some(shown) => shown,
        // What the index has is shown while the files are looked through.
        None => {
            let shelf = folder.load()?;
            let shown = (shelf.stamp, shelf.library.games().len());
            tell(with_names(shelf));
            shown
        }
    };
    let mut added = None;
    let (shelf, failures): Loaded = match action {
        ShelfAction::Add(paths, kind) => {
            let sources = folder.sources()?;
            let (loaded, left_out) = folder.add_and_load(&paths, kind, scan)?;
            let new = folder.sources()?.into_iter().filter(|source| !sources.contains(source));
            let more =
                loaded.0.as_ref().map_or(0, |shelf| shelf.library.games().len().saturating_sub(before));
            added = (!scan.stop.is_set())
                .then(|| News::Added(new.map(|source| source.kind).collect(), more, left_out));
            loaded
        }
        ShelfAction::Remove(path) => {
            folder.remove(&[path]).and_then(|()| folder.load_afresh(scan, Some(stamp)))?
        }
        ShelfAction::Rebuild => folder.forget_index().and_then(|()| folder.load_afresh(scan, None))?,
        ShelfAction::Refresh | ShelfAction::Cancel => folder.load_afresh(scan, Some(stamp))?,
    };
    shelf
        .map(with_names)
        .into_iter()
        .chain([News::Sources(folder.sources()?, failures)])
        .chain(added)
        .for_each(tell);
    Ok(())
}
