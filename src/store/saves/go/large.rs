//! `go-state.json`, which spares a large record from being written again while it is only read.
//!
//! `go.json` is whole without it. It counts only while both have the same stamp, so no order of writes
//! and kills can pair a state with the wrong record.

use std::io;

use serde::{Deserialize, Serialize};

use super::{GoSave, State, Stored};
use crate::store::data_folder::LargeRecord;
use crate::store::locked;
use crate::store::saves::{DataFolder, Document, Save};

/// In bytes of SGF. Below this, a write costs little more than its sync.
const LARGE: usize = 128 << 10;

#[derive(Serialize, Deserialize)]
struct StateFile {
    stamp: String,
    state: State,
}

impl Document for StateFile {
    const FILE: &str = "go-state.json";
}

/// Reads `go.json`, and takes the state from `go-state.json` if their stamps match.
pub fn read(data: &DataFolder) -> Option<GoSave> {
    let (stamp, save) =
        data.read(|mut stored: Stored| Ok((stored.stamp.take(), GoSave::from_stored(stored)?)))?;
    let Some(stamp) = stamp else { return Some(save) };
    let collection = save.session.collection.clone();
    let later = data.read(|later: StateFile| {
        (later.stamp == stamp).then(|| later.state.restore(collection.clone())).transpose()
    });
    *locked(&data.large_record) = Some(LargeRecord { collection, stamp });
    Some(later.flatten().unwrap_or(save))
}

/// Writes only `go-state.json` if a large record is unchanged on disk, and else all of `go.json`.
pub fn write(save: &GoSave, data: &DataFolder) -> io::Result<()> {
    let (collection, mut on_disk) = (&save.session.collection, locked(&data.large_record));
    if let Some(LargeRecord { stamp, .. }) =
        on_disk.as_ref().filter(|large| large.collection.is_copy_of(collection))
        && data.path.join(Stored::FILE).is_file()
        && data.write(&StateFile { stamp: stamp.clone(), state: State::of(save) }).is_ok()
    {
        return Ok(());
    }
    *on_disk = None;
    let mut stored = save.to_stored();
    if !stored.fits_in_memory() {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    stored.stamp = (stored.sgf.0.len() > LARGE).then(|| format!("{:016x}", rand::random::<u64>()));
    data.write(&stored)?;
    *on_disk = stored.stamp.map(|stamp| LargeRecord { collection: collection.clone(), stamp });
    Ok(())
}
