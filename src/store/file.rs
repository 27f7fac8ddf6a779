//! Reading a file of bounded size, and replacing one in a single step.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// `None` for a file of more than `limit` bytes.
pub(super) fn read_within(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limit as u64 {
        return Ok(None);
    }
    // A pipe or a device has no length to ask for, and may never end.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then_some(bytes))
}

/// A failure leaves any earlier file as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over the path would replace a device or a link, and would ignore that a file is read-only.
    let target = match fs::metadata(path) {
        Ok(found) if !found.is_file() => return fs::write(path, bytes),
        Ok(found) if found.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        Ok(_) => fs::canonicalize(path)?,
        Err(_) => path.into(),
    };
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Deletes what a kill left of replacing any of these files: a hidden one such as `.go.json.Ab3xYz`.
///
/// On Linux the new file has no name until it is whole, so there a kill seldom leaves one.
pub(super) fn clear_leftovers(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    let is_leftover = |name: &str| {
        name.strip_prefix('.').and_then(|name| name.rsplit_once('.')).is_some_and(|(target, random)| {
            random.len() == 6 && random.bytes().all(|byte| byte.is_ascii_alphanumeric()) && is_ours(target)
        })
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_leftover) {
            fs::remove_file(entry.path()).ok();
        }
    }
}
