//! The records in a zip archive.

use std::io::{Cursor, Read};
use std::path::{Component, Path, PathBuf};

use zip::ZipArchive;

use super::folder::{by_name, holds_records, is_dotfile};
use crate::games::go::record::{Collection, MAX_BYTES, ReadError};

/// A record's path within an archive, and its games.
pub type Member = (PathBuf, Result<Collection, ReadError>);

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The files that are named as records, in order of name. Unpacked, they may together be as large as one record.
pub fn members(bytes: &[u8]) -> Result<Vec<Member>, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(bad_zip)?;
    let (mut wanted, mut declared) = (Vec::new(), 0_u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(bad_zip)?;
        let path = inner_path(&entry.name().map_err(bad_zip)?);
        // macOS packs a hidden `._game.sgf` beside each file.
        if !entry.is_dir() && holds_records(&path) && !is_dotfile(&path) {
            declared = declared.saturating_add(entry.size());
            wanted.push((path, index));
        }
    }
    let mut room = MAX_BYTES as u64;
    if declared > room {
        return Err(ReadError::TooLarge);
    }
    wanted.sort_by(|(one, _), (other, _)| by_name(one.as_os_str(), other.as_os_str()));
    let read = |(path, index)| {
        // The sizes that an archive declares may be untrue.
        let mut bytes = Vec::new();
        let file = archive.by_index(index).map_err(bad_zip);
        let unpacked = file.and_then(|file| file.take(room + 1).read_to_end(&mut bytes).map_err(bad_zip));
        room = room.checked_sub(bytes.len() as u64).ok_or(ReadError::TooLarge)?;
        Ok((path, unpacked.and_then(|_| Collection::from_bytes(&bytes))))
    };
    wanted.into_iter().map(read).collect()
}

fn bad_zip(cause: impl ToString) -> ReadError {
    ReadError::BadZip(cause.to_string())
}

/// Without a root, a drive or `..`, so that it cannot lead out of a folder that it is joined to.
fn inner_path(name: &str) -> PathBuf {
    let name = name.replace('\\', "/").replace(':', "_");
    Path::new(&name).components().filter(|part| matches!(part, Component::Normal(_))).collect()
}
