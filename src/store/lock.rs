//! The right to write in the data folder, which one window has at a time.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use super::{archive, document};

const FILE: &str = "lock";

/// The system lets go of it when the process ends, in whatever way.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// `None` if another window has it.
    pub fn take(folder: &Path) -> io::Result<Option<Lock>> {
        fs::create_dir_all(folder)?;
        let path = folder.join(FILE);
        document::is_there(&path)?;
        let opened = File::options().write(true).create(true).truncate(false).open(&path);
        let file = opened.or_else(|cause| File::open(&path).or(Err(cause)))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            // Some network disks have no locks. Saving there is better than not, and each write is still whole.
            Err(TryLockError::Error(_)) => {}
            Ok(()) => [folder, &folder.join(archive::FOLDER)].into_iter().for_each(clear_leftovers),
        }
        Ok(Some(Lock { _file: file }))
    }
}

fn clear_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_leftover) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// An atomic write that is cut off leaves a file such as `.go.json.Ab3xYz`.
fn is_leftover(name: &str) -> bool {
    name.strip_prefix('.').and_then(|name| name.rsplit_once('.')).is_some_and(|(target, random)| {
        let is_random = random.len() == 6 && random.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_random && (target.ends_with(".json") || target.ends_with(".sgf"))
    })
}
