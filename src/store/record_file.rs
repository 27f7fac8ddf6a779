//! Opening and saving Go records.

use std::io;
use std::path::{Path, PathBuf};

use super::file::{read_within, replace};
use crate::games::go::record::{Collection, MAX_BYTES, ReadError};

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot open {}: {cause}", path.display())]
    Refused { path: PathBuf, cause: ReadError },
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
}

/// Reads an SGF, GIB or NGF file, whatever its name.
pub fn open_record(path: &Path) -> Result<Collection, FileError> {
    let bytes =
        read_within(path, MAX_BYTES).map_err(|cause| FileError::Unreadable { path: path.into(), cause })?;
    let collection = bytes.ok_or(ReadError::TooLarge).and_then(|bytes| Collection::from_bytes(&bytes));
    collection.map_err(|cause| FileError::Refused { path: path.into(), cause })
}

/// Writes SGF text. A failure leaves any earlier file as it was.
pub fn save_record(path: &Path, sgf: &str) -> Result<(), FileError> {
    replace(path, sgf.as_bytes()).map_err(|cause| FileError::Unwritable { path: path.into(), cause })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn is_too_large(path: &Path) -> bool {
        matches!(open_record(path), Err(FileError::Refused { cause: ReadError::TooLarge, .. }))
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
