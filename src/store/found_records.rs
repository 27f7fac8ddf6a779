//! The records that a command is given: as files, folders, zip archives or patterns.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::folder::{by_name, holds_records, is_hidden};
use super::record_file::{FileError, read_bytes};
use super::zip_file;
use crate::games::go::record::{Collection, ReadError};

/// One file's games.
pub struct FoundRecord {
    /// For people. That of a file in an archive goes on from the archive's.
    pub path: PathBuf,
    /// The file's name or, if it was found in a folder or an archive, its path within that.
    pub name: PathBuf,
    pub games: Collection,
}

#[derive(Default)]
pub struct FoundRecords {
    pub records: Vec<FoundRecord>,
    /// Why each other record of a folder or an archive could not be read.
    pub left_out: Vec<FileError>,
}

impl FoundRecords {
    /// Reads them all, in the order given. It is an error if one of `paths` gives no record.
    ///
    /// A folder is searched to any depth, but not into `skipped`, where the command puts its own results.
    pub fn open(paths: &[PathBuf], skipped: Option<&Path>) -> Result<FoundRecords, FileError> {
        let (mut found, skipped) =
            (FoundRecords::default(), skipped.and_then(|path| path.canonicalize().ok()));
        for path in paths.iter().flat_map(|path| expand_pattern(path)) {
            let (records, left_out) = (found.records.len(), found.left_out.len());
            if path.is_dir() {
                found.add_folder(&path, skipped.as_deref());
            } else {
                found.add_file(&path, path.file_name().unwrap_or_default().as_ref(), Path::new(""))?;
            }
            if found.records.len() == records {
                let first_failure = found.left_out.drain(left_out..).next();
                return Err(first_failure.unwrap_or(FileError::Refused { path, cause: ReadError::NoRecord }));
            }
        }
        Ok(found)
    }

    fn add_folder(&mut self, folder: &Path, skipped: Option<&Path>) {
        let walk = WalkDir::new(folder).sort_by(|one, other| by_name(one.file_name(), other.file_name()));
        for file in record_files(walk, skipped) {
            let added = file.and_then(|path| {
                let name = path.strip_prefix(folder).unwrap_or(&path);
                self.add_file(&path, name, &name.with_extension(""))
            });
            self.left_out.extend(added.err());
        }
    }

    /// If it is an archive, the names of its records go on from `name_as_folder`.
    fn add_file(&mut self, path: &Path, name: &Path, name_as_folder: &Path) -> Result<(), FileError> {
        let (bytes, refused) = (read_bytes(path)?, |cause| FileError::Refused { path: path.into(), cause });
        if !zip_file::is_zip(&bytes) {
            let games = Collection::from_bytes(&bytes).map_err(refused)?;
            self.records.push(FoundRecord { path: path.into(), name: name.into(), games });
            return Ok(());
        }
        for (inner, games) in zip_file::members(&bytes).map_err(refused)? {
            let (path, name) = (path.join(&inner), name_as_folder.join(&inner));
            match games {
                Ok(games) => self.records.push(FoundRecord { path, name, games }),
                Err(cause) => self.left_out.push(FileError::Refused { path, cause }),
            }
        }
        Ok(())
    }
}

/// The files that are named as records or archives, to any depth. Hidden ones and those in `skipped` are left out.
pub(super) fn record_files(
    walk: WalkDir,
    skipped: Option<&Path>,
) -> impl Iterator<Item = Result<PathBuf, FileError>> {
    let is_skipped = move |entry: &DirEntry| {
        skipped.is_some()
            && entry.file_type().is_dir()
            && entry.path().canonicalize().ok().as_deref() == skipped
    };
    let walk = walk.min_depth(1).follow_links(true).into_iter();
    walk.filter_entry(move |entry| !is_hidden(entry.path()) && !is_skipped(entry)).filter_map(|entry| {
        match entry {
            // Reading a pipe could take for ever.
            Ok(entry) => {
                (entry.file_type().is_file() && holds_records(entry.path())).then(|| Ok(entry.into_path()))
            }
            Err(error) => {
                let path = error.path().map(PathBuf::from).unwrap_or_default();
                // A link back to a folder above it leads to nothing new.
                error.into_io_error().map(|cause| Err(FileError::Unreadable { path, cause }))
            }
        }
    })
}

/// Windows's shells leave `*.sgf` to the program. A path that exists, or that matches nothing, stays as it is.
pub fn expand_pattern(path: &Path) -> Vec<PathBuf> {
    let like_a_shell = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let pattern = path.to_str().filter(|_| !path.exists());
    let matches = pattern.and_then(|pattern| glob::glob_with(pattern, like_a_shell).ok());
    let matches = Vec::from_iter(matches.into_iter().flatten().flatten());
    if matches.is_empty() { vec![path.into()] } else { matches }
}
