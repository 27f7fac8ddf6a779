//! `go-state.json`, which spares a large record from being written whole for each step or small change.
//!
//! It counts only while `go.json` has the same stamp, so no order of writes and kills can pair it with the
//! wrong record.

use std::io;

use serde::{Deserialize, Serialize};

use super::changes::{self, ChangedGame};
use super::{GoSave, State, Stored};
use crate::store::data_folder::LargeRecord;
use crate::store::document::Migration;
use crate::store::locked;
use crate::store::saves::{DataFolder, Document, DocumentError, Save};

/// In bytes of SGF. Below this, a write costs little more than its sync.
const LARGE: usize = 128 << 10;

#[derive(Serialize, Deserialize)]
struct StateFile {
    stamp: String,
    state: State,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    changes: Vec<ChangedGame>,
}

impl Document for StateFile {
    const FILE: &str = "go-state.json";
    const MIGRATIONS: &[Migration] = Stored::MIGRATIONS;
}

/// Reads `go.json`, and takes the state and the changes from `go-state.json` if their stamps match.
pub fn read(data: &DataFolder) -> Option<GoSave> {
    let (stamp, allowance, save) = data.read(|mut stored: Stored| {
        Ok((stored.stamp.take(), stored.sgf.0.len(), GoSave::from_stored(stored)?))
    })?;
    let Some(stamp) = stamp else { return Some(save) };
    let collection = save.session.collection.clone();
    let restore = |StateFile { state, changes, .. }| {
        state.restore(changes::apply(&changes, &collection).ok_or(DocumentError::Invalid("a change"))?)
    };
    let later = data.read(|later: StateFile| (later.stamp == stamp).then(|| restore(later)).transpose());
    *locked(&data.large_record) = Some(LargeRecord { collection, stamp, allowance });
    Some(later.flatten().unwrap_or(save))
}

/// Writes only `go-state.json` while a large record is much as `go.json` has it, and else all of `go.json`.
pub fn write(save: &GoSave, data: &DataFolder) -> io::Result<()> {
    let (collection, mut on_disk) = (&save.session.collection, locked(&data.large_record));
    if let Some(large) = on_disk.as_mut().filter(|_| data.path.join(Stored::FILE).is_file())
        && let Some(changes) = changes::between(&large.collection, collection)
        && let Some(allowance) = large.allowance.checked_sub(changes::size(&changes))
        && data.write(&StateFile { stamp: large.stamp.clone(), state: State::of(save), changes }).is_ok()
    {
        large.allowance = allowance;
        return Ok(());
    }
    *on_disk = None;
    let mut stored = save.to_stored();
    if !stored.fits_in_memory() {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let allowance = stored.sgf.0.len();
    stored.stamp = (allowance > LARGE).then(|| format!("{:016x}", rand::random::<u64>()));
    data.write(&stored)?;
    *on_disk = stored.stamp.map(|stamp| LargeRecord { collection: collection.clone(), stamp, allowance });
    Ok(())
}
