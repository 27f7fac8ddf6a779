//! The data folder: what may be read and written there, and what went wrong.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::{fs, io, mem};

use super::document::{self, Document, DocumentError};
use super::lock::Lock;
use super::{SaveError, Unreadable, locked, player_folders, salvage};
use crate::games::go::record::Collection;
use crate::practice::PlayerId;

/// The data folder as one window holds it, or one player's part of that.
pub struct DataFolder {
    pub path: PathBuf,
    /// The record in `go.json`, if it is so large that only its changes are written.
    pub large_record: Mutex<Option<LargeRecord>>,
    /// For each file that has been looked at: whether it may be written over.
    writable: Mutex<HashMap<&'static str, Result<(), io::ErrorKind>>>,
    is_retired: AtomicBool,
    /// The whole data folder, which has the lock.
    root: PathBuf,
    /// One for all the parts. Never held while a file is read or written, since frames ask for it.
    state: Arc<Mutex<State>>,
}

/// The records as `go.json` has them, and its stamp.
pub struct LargeRecord {
    pub collection: Collection,
    pub stamp: String,
    /// How many more bytes of changes may be written before it is cheaper to write the whole record again.
    pub allowance: usize,
}

#[derive(Default)]
struct State {
    access: Access,
    errors: Vec<SaveError>,
    has_failed: bool,
}

#[derive(Default)]
enum Access {
    /// The folder could not be written, so far.
    #[default]
    Unclaimed,
    Ours {
        _lock: Lock,
    },
    HeldElsewhere,
}

impl DataFolder {
    /// Tries to take the folder's lock. A failure is kept for [`DataFolder::take_errors`].
    pub fn open(folder: &Path) -> DataFolder {
        let data = DataFolder::new(folder.into(), folder.into(), Arc::default());
        if let Err(cause) = data.claim() {
            data.report_failure(folder, cause.kind());
        }
        data
    }

    /// The part that has a player's own files. It shares this one's lock and errors.
    pub fn part_of(&self, player: PlayerId) -> DataFolder {
        DataFolder::new(player_folders::path_of(&self.root, player), self.root.clone(), self.state.clone())
    }

    fn new(path: PathBuf, root: PathBuf, state: Arc<Mutex<State>>) -> DataFolder {
        let (large_record, writable, is_retired) = Default::default();
        DataFolder { path, large_record, writable, is_retired, root, state }
    }

    /// Says that its player has been removed, so that no late write brings their files back.
    pub fn retire(&self) {
        self.is_retired.store(true, Ordering::SeqCst);
    }

    pub fn is_retired(&self) -> bool {
        self.is_retired.load(Ordering::SeqCst)
    }

    /// Whether this window holds the lock.
    pub fn is_ours(&self) -> bool {
        matches!(locked(&self.state).access, Access::Ours { .. })
    }

    /// Whether another window held the lock when this one tried for it.
    pub fn is_held_elsewhere(&self) -> bool {
        matches!(locked(&self.state).access, Access::HeldElsewhere)
    }

    /// Succeeds if this window may write.
    pub fn claim(&self) -> io::Result<()> {
        if matches!(locked(&self.state).access, Access::Unclaimed) {
            let (lock, mut state) = (Lock::take(&self.root)?, locked(&self.state));
            state.errors.extend(lock.is_none().then_some(SaveError::SecondWindow));
            state.access = lock.map_or(Access::HeldElsewhere, |_lock| Access::Ours { _lock });
        }
        if self.is_ours() { Ok(()) } else { Err(io::ErrorKind::ResourceBusy.into()) }
    }

    /// A file that is there but not understood is set aside or, failing that, barred from being written.
    /// If only some of its entries are bad, the rest are kept.
    pub fn read<D: Document, T>(&self, understand: impl Fn(D) -> Result<T, DocumentError>) -> Option<T> {
        let path = self.path.join(D::FILE);
        let load = |bytes: &[u8]| document::decode(bytes).and_then(&understand);
        let (found, verdict) = match document::bytes::<D>(&path)
            .transpose()?
            .map(|bytes| (load(&bytes), bytes))
        {
            Ok((Ok(found), _)) => (Some(found), Ok(())),
            Err(DocumentError::Inaccessible(cause)) => (None, Err(cause.kind())),
            Ok((Err(DocumentError::Newer(_)), _)) => (None, self.set_aside(D::FILE, Unreadable::Newer, None)),
            Ok((Err(_), bytes))
                if let Some(sound) = salvage::sound_part(&bytes, |stored| understand(stored).is_ok()) =>
            {
                (load(&sound).ok(), self.set_aside(D::FILE, Unreadable::SomeEntries, Some(&sound)))
            }
            _ => (None, self.set_aside(D::FILE, Unreadable::Damaged, None)),
        };
        if let Err(cause) = verdict {
            self.report_failure(&path, cause);
        }
        locked(&self.writable).entry(D::FILE).or_insert(verdict);
        found
    }

    /// Call after [`DataFolder::claim`].
    pub fn write<D: Document>(&self, contents: &D) -> io::Result<()> {
        if !locked(&self.writable).contains_key(D::FILE) {
            self.read(|_: D| Ok(()));
        }
        let verdict = *locked(&self.writable).entry(D::FILE).or_insert(Ok(()));
        verdict?;
        fs::create_dir_all(&self.path)?;
        document::write(&self.path.join(D::FILE), contents)
    }

    /// Keeps the run's first failure for the player. A second window keeps none.
    pub fn report_failure(&self, path: &Path, cause: io::ErrorKind) {
        let mut state = locked(&self.state);
        if !matches!(state.access, Access::HeldElsewhere) && !mem::replace(&mut state.has_failed, true) {
            state.errors.push(SaveError::CannotWrite { path: path.into(), cause });
        }
    }

    pub fn take_errors(&self) -> Vec<SaveError> {
        mem::take(&mut locked(&self.state).errors)
    }

    fn set_aside(
        &self,
        file: &'static str,
        why: Unreadable,
        in_its_place: Option<&[u8]>,
    ) -> Result<(), io::ErrorKind> {
        let renamed = self.claim().and_then(|()| document::set_aside(&self.path.join(file), in_its_place));
        let kept_as = renamed.map_err(|cause| cause.kind())?;
        locked(&self.state).errors.push(SaveError::SetAside { file, kept_as, why });
        Ok(())
    }
}
