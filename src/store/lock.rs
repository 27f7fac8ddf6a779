//! The right to write in the data folder, which one window has at a time.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use super::file::clear_leftovers;
use super::{archive, document, kept_questions, player_folders};

const FILE: &str = "lock";

/// The data folder's lock file, held. The system lets go of it when the process ends, in whatever way.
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
            Ok(()) => clear_all_leftovers(folder),
        }
        Ok(Some(Lock { _file: file }))
    }
}

fn clear_all_leftovers(data: &Path) {
    clear_leftovers(&data.join(archive::FOLDER), is_save);
    for folder in player_folders::ids(data).into_iter().map(|id| player_folders::path_of(data, id)) {
        clear_leftovers(&folder, is_save);
        clear_leftovers(&folder.join(kept_questions::FOLDER), is_save);
    }
}

fn is_save(name: &str) -> bool {
    name.ends_with(".json") || name.ends_with(".sgf")
}
