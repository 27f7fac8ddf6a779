//! Adding to the library, for the window and the command alike.

use std::path::PathBuf;

use super::{LibraryError, LibraryFolder, Loaded, Scan, Source, SourceKind};
use crate::games::go::record::ReadError;
use crate::store::FileError;

impl LibraryFolder {
    /// Adds each of `paths` that gives a game or a book, and tells why any other was left out.
    ///
    /// If the scan is stopped, none is added. After a kill, the next refresh goes on with them.
    pub fn add_and_load(
        &self,
        paths: &[PathBuf],
        kind: Option<SourceKind>,
        scan: &Scan,
    ) -> Result<(Loaded, Vec<FileError>), LibraryError> {
        let (mut sources, mut left_out) = (Vec::new(), Vec::new());
        for path in paths {
            Source::of(path, kind)
                .map(|source| sources.push(source))
                .unwrap_or_else(|cause| left_out.push(cause));
        }
        let _turn = self.take_turn()?;
        let mut new = self.add(&sources)?;
        let (shelf, mut failures) = self.refresh_and_load(scan, None)?;
        let mut shelf = shelf.unwrap_or_default();
        if !scan.stop.is_set() {
            let is_empty =
                |source: &Source| source.kind == SourceKind::Games && !shelf.has_games_in(&source.path);
            let empty = Vec::from_iter(sources.into_iter().filter(is_empty).map(|source| source.path));
            if empty.is_empty() {
                return Ok(((Some(shelf), failures), left_out));
            }
            new.retain(|path| empty.contains(path));
            failures.append(&mut shelf.refused);
            for path in empty {
                let first = failures.extract_if(.., |failure| failure.path().starts_with(&path)).next();
                left_out.push(first.unwrap_or(FileError::Refused { path, cause: ReadError::NoRecord }));
            }
        }
        self.take_out(&new)?;
        Ok((self.refresh_and_load(&Scan::default(), None)?, left_out))
    }
}
