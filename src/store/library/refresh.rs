//! Bringing the index up to date: reading the files that are new or changed, and forgetting those that are gone.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;

use walkdir::WalkDir;

use super::columns::path_to_bytes;
use super::index::Index;
use super::reading::{Contents, Version};
use super::{LibraryError, LibraryFolder, REVIEWS, Source, SourceKind};
use crate::games::go::engine::Stop;
use crate::games::threads;
use crate::store::found_records::record_files;
use crate::store::{FileError, archive, document, kept_questions, player_folders};

/// So many games go into the index at once. A kill loses no more than that, or the one file that has more.
const BATCH: usize = 4000;
/// Progress is counted in so many parts of a byte, since each file of an archive is a small part of it.
const PARTS: f64 = 1024.0;

/// A refresh as other threads see it.
#[derive(Default)]
pub struct Scan {
    /// What has been read by then stays in the index.
    pub stop: Stop,
    to_read: AtomicU64,
    read: AtomicU64,
}

impl Scan {
    /// From 0 to 1. `None` until it has found something to read.
    pub fn progress(&self) -> Option<f32> {
        let [read, all] = [&self.read, &self.to_read].map(|count| count.load(Ordering::Relaxed) as f32);
        (all > 0.0).then(|| (read / PARTS as f32 / all).min(1.0))
    }

    /// Notes that this part of a file of so many bytes has been read.
    pub(super) fn advance(&self, part: f64, bytes: usize) {
        self.read.fetch_add((part * bytes as f64 * PARTS) as u64, Ordering::Relaxed);
    }
}

impl LibraryFolder {
    /// Gives why each file or folder that cannot be read just now cannot. Those are tried again the next time.
    pub(super) fn refresh(&self, scan: &Scan) -> Result<Vec<FileError>, LibraryError> {
        let (paths, mut failures) = self.walk(&self.sources()?, &scan.stop);
        let versions = threads::each(paths.len() as u64, |number| {
            (!scan.stop.is_set()).then(|| Version::of(&paths[number as usize]))
        });
        if scan.stop.is_set() {
            return Ok(Vec::new());
        }
        let mut files = Vec::new();
        for (path, version) in paths.iter().zip(versions.into_iter().flatten()) {
            version
                .map(|version| files.push((&**path, version)))
                .unwrap_or_else(|failure| failures.push(failure));
        }
        failures.extend(self.with_index(|index| {
            let mut known = index.files()?;
            let is_new =
                |&(path, version): &(&Path, Version)| known.remove(path_to_bytes(path)) != Some(version);
            let new = Vec::from_iter(files.iter().copied().filter(is_new));
            index.forget(known.into_keys())?;
            read_into(index, &new, scan)
        })?);
        Ok(failures)
    }

    /// Each file that may hold games, once.
    fn walk(&self, sources: &[Source], stop: &Stop) -> (Vec<PathBuf>, Vec<FileError>) {
        let (books, games): (Vec<_>, Vec<_>) =
            sources.iter().partition(|source| source.kind == SourceKind::Book);
        let own = [self.archive(), self.data.join(REVIEWS)];
        let (mut paths, mut failures) = (Vec::new(), Vec::new());
        // The data folder has other records, such as the problems that are due, and may lie within a source.
        let data = self.data.canonicalize().unwrap_or_default();
        let is_ours = |path: &Path| {
            [kept_questions::FOLDER, REVIEWS, archive::FOLDER, player_folders::FOLDER]
                .iter()
                .any(|folder| path.strip_prefix(&data).is_ok_and(|rest| rest.starts_with(folder)))
        };
        for root in games.iter().map(|source| &source.path).chain(own.iter().filter(|folder| folder.is_dir()))
        {
            let may_hold_ours = !own.contains(root) && (data.starts_with(root) || root.starts_with(&data));
            let unreadable = |cause| FileError::Unreadable { path: root.clone(), cause };
            if !root.is_dir() {
                match document::is_there(root) {
                    Ok(_) => paths.push(root.clone()),
                    Err(cause) => failures.push(unreadable(cause)),
                }
                continue;
            }
            for file in record_files(WalkDir::new(root), None).take_while(|_| !stop.is_set()) {
                match file {
                    Ok(path) if may_hold_ours && is_ours(&path) => {}
                    Ok(path) => paths.push(path),
                    Err(failure) => failures.push(failure),
                }
            }
        }
        paths.retain(|path| books.iter().all(|book| book.path.as_os_str() != path.as_os_str()));
        paths.sort_unstable_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
        paths.dedup_by(|one, other| one.as_os_str() == other.as_os_str());
        (paths, failures)
    }
}

/// Reads on every core, while this thread writes.
fn read_into(index: &mut Index, files: &[(&Path, Version)], scan: &Scan) -> rusqlite::Result<Vec<FileError>> {
    scan.read.store(0, Ordering::Relaxed);
    scan.to_read
        .store(files.iter().map(|(_, version)| version.length.cast_unsigned()).sum(), Ordering::Relaxed);
    let (sender, batches) = mpsc::sync_channel(1);
    let read = move |mine: &mut dyn Iterator<Item = u64>| {
        let (mut batch, mut games, mut failures) = (Vec::new(), 0, Vec::new());
        for (path, version) in mine.map(|number| files[number as usize]) {
            match Contents::read(path, scan) {
                _ if scan.stop.is_set() => break,
                Ok(contents) => {
                    games += contents.games.len().max(1);
                    batch.push((path, version, contents));
                }
                Err(failure) => failures.push(failure),
            }
            if games >= BATCH {
                games = 0;
                // The writer has failed.
                let Ok(()) = sender.send(std::mem::take(&mut batch)) else { break };
            }
        }
        sender.send(batch).ok();
        failures
    };
    thread::scope(|scope| {
        let readers = scope.spawn(move || threads::share(files.len() as u64, threads::cores(), read));
        batches.into_iter().filter(|batch| !batch.is_empty()).try_for_each(|batch| index.write(&batch))?;
        Ok(readers.join().unwrap_or_default().into_iter().flatten().collect())
    })
}
