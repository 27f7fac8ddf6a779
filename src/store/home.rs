//! The data folder: what may be read and written there, and what went wrong.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{io, mem};

use super::document::{self, Document, Unread};
use super::lock::Lock;
use super::saves::LargeRecord;
use super::{Trouble, Why, locked};

pub struct Home {
    pub folder: PathBuf,
    /// The record in `go.json`, if it is too large to write again for nothing.
    pub large_record: Mutex<Option<LargeRecord>>,
    /// Never held while a file is read or written, since frames ask for it.
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    right: Right,
    /// For each file that has been looked at: whether it may be written over.
    verdicts: HashMap<&'static str, Result<(), io::ErrorKind>>,
    troubles: Vec<Trouble>,
    has_failed: bool,
}

#[derive(Default)]
enum Right {
    /// The folder could not be written, so far.
    #[default]
    Unclaimed,
    Ours {
        _lock: Lock,
    },
    AnotherWindows,
}

impl Home {
    pub fn open(folder: &Path) -> Home {
        let home = Home { folder: folder.into(), large_record: Mutex::default(), state: Mutex::default() };
        if let Err(cause) = home.claim() {
            home.report_failure(folder, cause.kind());
        }
        home
    }

    pub fn is_ours(&self) -> bool {
        matches!(locked(&self.state).right, Right::Ours { .. })
    }

    pub fn is_another_windows(&self) -> bool {
        matches!(locked(&self.state).right, Right::AnotherWindows)
    }

    /// Succeeds if this window may write.
    pub fn claim(&self) -> io::Result<()> {
        if matches!(locked(&self.state).right, Right::Unclaimed) {
            let (lock, mut state) = (Lock::take(&self.folder)?, locked(&self.state));
            state.troubles.extend(lock.is_none().then_some(Trouble::SecondWindow));
            state.right = lock.map_or(Right::AnotherWindows, |_lock| Right::Ours { _lock });
        }
        if self.is_ours() { Ok(()) } else { Err(io::ErrorKind::ResourceBusy.into()) }
    }

    /// A file that is there but not understood is set aside or, failing that, barred from being written.
    pub fn read<D: Document, T>(&self, understand: impl FnOnce(D) -> Result<T, Unread>) -> Option<T> {
        let path = self.folder.join(D::FILE);
        let (found, verdict) = match document::read(&path).transpose()?.and_then(understand) {
            Ok(found) => (Some(found), Ok(())),
            Err(Unread::Inaccessible(cause)) => (None, Err(cause.kind())),
            Err(Unread::Newer(_)) => (None, self.set_aside(D::FILE, Why::Newer)),
            Err(_) => (None, self.set_aside(D::FILE, Why::Damaged)),
        };
        if let Err(cause) = verdict {
            self.report_failure(&path, cause);
        }
        locked(&self.state).verdicts.entry(D::FILE).or_insert(verdict);
        found
    }

    /// Call after [`Home::claim`].
    pub fn write<D: Document>(&self, contents: &D) -> io::Result<()> {
        if !locked(&self.state).verdicts.contains_key(D::FILE) {
            self.read(|_: D| Ok(()));
        }
        let verdict = *locked(&self.state).verdicts.entry(D::FILE).or_insert(Ok(()));
        verdict?;
        document::write(&self.folder.join(D::FILE), contents)
    }

    pub fn report_failure(&self, path: &Path, cause: io::ErrorKind) {
        let mut state = locked(&self.state);
        if !matches!(state.right, Right::AnotherWindows) && !mem::replace(&mut state.has_failed, true) {
            state.troubles.push(Trouble::CannotWrite { path: path.into(), cause });
        }
    }

    pub fn take_troubles(&self) -> Vec<Trouble> {
        mem::take(&mut locked(&self.state).troubles)
    }

    fn set_aside(&self, file: &'static str, why: Why) -> Result<(), io::ErrorKind> {
        let renamed = self.claim().and_then(|()| document::set_aside(&self.folder.join(file)));
        let kept_as = renamed.map_err(|cause| cause.kind())?;
        locked(&self.state).troubles.push(Trouble::SetAside { file, kept_as, why });
        Ok(())
    }
}
