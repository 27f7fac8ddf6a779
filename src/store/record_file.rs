//! Opening and saving Go records.

use std::io;
use std::path::{Path, PathBuf};

use super::file::{clear_leftovers, read_within, replace};
use super::zip_file::{self, Member};
use crate::games::go::record::{Collection, MAX_BYTES, ReadError};

/// Why a record cannot be opened or saved.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot open {}: {cause}", path.display())]
    Refused { path: PathBuf, cause: ReadError },
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
}

impl FileError {
    pub fn path(&self) -> &Path {
        let (FileError::Unreadable { path, .. }
        | FileError::Refused { path, .. }
        | FileError::Unwritable { path, .. }) = self;
        path
    }
}

/// The file that the record on the board was opened from, or saved to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordFile {
    /// A whole one, since the next run may start in another folder.
    pub path: PathBuf,
    /// Replacing it loses nothing that was in it: it is SGF, and all of it was read for certain.
    pub may_overwrite: bool,
    /// The CRC-32 of what was read or written, if that is known.
    pub checksum: Option<u32>,
}

impl RecordFile {
    /// Reads an SGF, GIB or NGF file, or all those in a zip archive, whatever its name.
    pub fn open(path: &Path) -> Result<(Collection, RecordFile), FileError> {
        let bytes = read_bytes(path)?;
        let games = if zip_file::is_zip(&bytes) {
            let named = |(path, games): Member| (path.display().to_string(), games);
            zip_file::members(&bytes).and_then(|members| Collection::join(members.into_iter().map(named)))
        } else {
            Collection::from_bytes(&bytes)
        };
        let games = games.map_err(|cause| FileError::Refused { path: path.into(), cause })?;
        let may_overwrite = is_sgf(path) && games.loss_in_rewriting().is_none();
        Ok((games, RecordFile { may_overwrite, ..RecordFile::holding(path, &bytes) }))
    }

    /// Writes SGF text. A failure leaves any earlier file as it was.
    pub fn save(path: &Path, sgf: &str) -> Result<RecordFile, FileError> {
        replace(path, sgf.as_bytes()).map_err(|cause| FileError::Unwritable { path: path.into(), cause })?;
        if let Ok(file) = path.canonicalize()
            && let Some((folder, name)) = file.parent().zip(file.file_name())
        {
            clear_leftovers(folder, |target| name == target);
        }
        Ok(RecordFile::holding(path, sgf.as_bytes()))
    }

    /// Like `may_overwrite`, but it reads the file again if its encoding may have been guessed.
    pub fn is_safe_to_replace(&self) -> bool {
        let is_doubtful = || {
            self.path.is_file() && read_bytes(&self.path).is_ok_and(|bytes| str::from_utf8(&bytes).is_err())
        };
        self.may_overwrite
            && (!is_doubtful() || RecordFile::open(&self.path).is_ok_and(|(_, now)| now.may_overwrite))
    }

    /// Whether something else is there now than was read or written. A file that is gone has nothing to lose.
    pub fn has_changed(&self) -> bool {
        // Reading a pipe could take for ever.
        let bytes = self.path.is_file().then(|| read_within(&self.path, MAX_BYTES).ok().flatten()).flatten();
        self.path.exists() && bytes.is_none_or(|bytes| Some(crc32fast::hash(&bytes)) != self.checksum)
    }

    /// Whether `path` names this file, by whatever links.
    pub fn is_at(&self, path: &Path) -> bool {
        self.path.canonicalize().is_ok_and(|own| Some(own) == path.canonicalize().ok())
    }

    fn holding(path: &Path, bytes: &[u8]) -> RecordFile {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        RecordFile { path, may_overwrite: true, checksum: Some(crc32fast::hash(bytes)) }
    }
}

/// A file's contents, unless it is too large to be a record.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let bytes =
        read_within(path, MAX_BYTES).map_err(|cause| FileError::Unreadable { path: path.into(), cause })?;
    bytes.ok_or_else(|| FileError::Refused { path: path.into(), cause: ReadError::TOO_LARGE })
}

/// Whether it is named as an SGF file.
pub fn is_sgf(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sgf"))
}

/// [`RecordFile::open`], for a command that will not write the file back.
pub fn open_record(path: &Path) -> Result<Collection, FileError> {
    RecordFile::open(path).map(|(games, _)| games)
}

/// [`RecordFile::save`], for a command that will not write the file again.
pub fn save_record(path: &Path, sgf: &str) -> Result<(), FileError> {
    RecordFile::save(path, sgf).map(drop)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn is_too_large(path: &Path) -> bool {
        matches!(open_record(path), Err(FileError::Refused { cause: ReadError::TOO_LARGE, .. }))
    }

    #[test]
    fn a_file_over_the_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MAX_BYTES as u64 + 1).unwrap();
        assert!(is_too_large(file.path()));
    }

    #[cfg(unix)]
    #[test]
    fn an_endless_device_is_refused() {
        assert!(is_too_large(Path::new("/dev/zero")));
    }

    #[test]
    fn a_change_by_another_program_is_noticed_even_at_the_same_length() {
        let folder = tempfile::tempdir().unwrap();
        let saved = RecordFile::save(&folder.path().join("game.sgf"), "(;B[aa])").unwrap();
        assert_eq!((&RecordFile::open(&saved.path).unwrap().1, saved.has_changed()), (&saved, false));
        assert!(RecordFile { checksum: None, ..saved.clone() }.has_changed());
        fs::write(&saved.path, "(;B[bb])").unwrap();
        assert!(saved.has_changed());
        fs::remove_file(&saved.path).unwrap();
        assert!(!saved.has_changed());
    }

    #[test]
    fn saving_clears_what_a_kill_left_of_an_earlier_save_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let hidden =
            [".game.sgf.Ab3xYz", ".other.sgf.Ab3xYz", ".game.sgf.swp"].map(|name| folder.path().join(name));
        hidden.iter().for_each(|path| fs::write(path, "").unwrap());
        save_record(&folder.path().join("game.sgf"), "(;)").unwrap();
        assert_eq!(hidden.map(|path| path.exists()), [false, true, true]);
    }

    #[test]
    fn a_file_whose_encoding_is_guessed_is_not_safe_to_replace_whatever_was_saved_of_it() {
        let file = tempfile::Builder::new().suffix(".sgf").tempfile().unwrap();
        for (bytes, is_safe) in [(&b"(;PB[\xc9mile])"[..], false), (b"(;CA[latin1]PB[\xc9mile])", true)] {
            fs::write(&file, bytes).unwrap();
            assert_eq!(RecordFile::holding(file.path(), bytes).is_safe_to_replace(), is_safe);
        }
    }

    #[test]
    fn a_read_only_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sgf");
        save_record(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(matches!(save_record(&path, "new"), Err(FileError::Unwritable { .. })));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    }

    #[cfg(unix)]
    #[test]
    fn saving_through_a_link_changes_the_file_that_it_names() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("game.sgf"), folder.path().join("link.sgf"));
        save_record(&file, "old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        save_record(&link, "new").unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
