//! The records in a zip archive.

use std::io::{Cursor, Read, Seek};
use std::path::{Component, Path, PathBuf};

use zip::ZipArchive;

use super::folder::{by_name, holds_records, is_dotfile};
use crate::games::go::record::{Collection, MAX_BYTES, ReadError};

/// A record's path within an archive, and its games.
pub type Member = (PathBuf, Result<Collection, ReadError>);

/// An archive that has been listed. A copy shares the list.
#[derive(Clone)]
pub struct Archive<R>(ZipArchive<R>);

/// One of an archive's files.
pub struct Listed {
    pub path: PathBuf,
    /// Once it is unpacked, as the archive declares it.
    pub length: u64,
    index: usize,
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

impl<R: Read + Seek> Archive<R> {
    /// With the files that are named as records, in order of name. Unpacked, they may together have `limit` bytes.
    pub fn open(reader: R, limit: u64) -> Result<(Archive<R>, Vec<Listed>), ReadError> {
        let archive = ZipArchive::new(reader).map_err(bad_zip)?;
        let (mut wanted, mut declared) = (Vec::new(), 0_u64);
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(bad_zip)?;
            let path = inner_path(&entry.name().map_err(bad_zip)?);
            // macOS packs a hidden `._game.sgf` beside each file.
            if !entry.is_dir() && holds_records(&path) && !is_dotfile(&path) {
                declared = declared.saturating_add(entry.size());
                wanted.push(Listed { path, length: entry.size(), index });
            }
        }
        if declared > limit {
            return Err(ReadError::TooLarge(limit >> 20));
        }
        wanted.sort_by(|one, other| by_name(one.path.as_os_str(), other.path.as_os_str()));
        Ok((Archive(archive), wanted))
    }

    /// The length that was declared may be untrue, and no more than that is unpacked.
    pub fn unpack(&mut self, file: &Listed) -> Result<Vec<u8>, ReadError> {
        if file.length > MAX_BYTES as u64 {
            return Err(ReadError::TOO_LARGE);
        }
        let (packed, mut bytes) = (self.0.by_index(file.index).map_err(bad_zip)?, Vec::new());
        packed.take(file.length + 1).read_to_end(&mut bytes).map_err(bad_zip)?;
        if bytes.len() as u64 > file.length {
            Err(bad_zip("a file is longer than it says"))
        } else {
            Ok(bytes)
        }
    }
}

/// Every record of an archive. Unpacked, they may together be as large as one record.
pub fn members(bytes: &[u8]) -> Result<Vec<Member>, ReadError> {
    let (mut archive, files) = Archive::open(Cursor::new(bytes), MAX_BYTES as u64)?;
    let read = |file: Listed| {
        let games = archive.unpack(&file).and_then(|bytes| Collection::from_bytes(&bytes));
        (file.path, games)
    };
    Ok(files.into_iter().map(read).collect())
}

fn bad_zip(cause: impl ToString) -> ReadError {
    ReadError::BadZip(cause.to_string())
}

/// Without a root, a drive or `..`, so that it cannot lead out of a folder that it is joined to.
fn inner_path(name: &str) -> PathBuf {
    let name = name.replace('\\', "/").replace(':', "_");
    Path::new(&name).components().filter(|part| matches!(part, Component::Normal(_))).collect()
}
