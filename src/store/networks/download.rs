//! Downloading a network. Nothing else in Parlour goes online.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use ureq::BodyReader;
use ureq::http::{StatusCode, header};

use super::agent::agent_for;
use super::file::sha256;
use super::folder::NetworkFolder;
use super::offers::Offer;
use crate::games::go::engine::Stop;

/// How far a download has come, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

/// Why a network was not downloaded. What has arrived is kept, and the next try goes on from there.
#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    #[error("the server cannot be reached ({0})")]
    Unreachable(ureq::Error),
    #[error("the server answered {0}")]
    Refused(StatusCode),
    #[error("the server sent a web page instead of the file: the connection may need you to log in")]
    WebPage,
    #[error("the connection broke off")]
    BrokenOff,
    #[error("the server sends far more than the network's size")]
    TooLarge,
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("what arrived does not have the expected SHA-256, and is kept as {}", kept_as.display())]
    WrongSum { kept_as: PathBuf },
    #[error("{} is there already, but does not have the expected SHA-256", .0.display())]
    Occupied(PathBuf),
    #[error("the download was cancelled")]
    Cancelled,
}

impl NetworkFolder {
    /// Gives the path of an offer's file, which is downloaded unless it is there.
    ///
    /// The file gets its name only once its SHA-256 is right.
    pub fn download(
        &self,
        offer: &Offer,
        stop: &Stop,
        on_progress: &mut dyn FnMut(Progress),
    ) -> Result<PathBuf, DownloadError> {
        let (path, partial) = (self.path_of(offer), self.partial_path_of(offer));
        let is_sound = |path: &Path| sha256(path, stop).is_ok_and(|sum| sum == offer.sha256);
        let _lock = self.lock(stop)?;
        if path.exists() {
            let is_sound = is_sound(&path);
            check(stop)?;
            return if is_sound { Ok(path) } else { Err(DownloadError::Occupied(path)) };
        }

        let unverified = path.with_added_extension("unverified");
        let had = fs::metadata(&partial).map_or(0, |found| found.len());
        let mut arrived = &partial;
        if let Some((body, progress)) = request(offer, had)? {
            // A server that starts from the beginning may be sending anything, so the part is kept until the checksum fits.
            if progress.done < had {
                arrived = &unverified;
            }
            receive(offer, body, progress, arrived, stop, on_progress)?;
        }

        let target = if is_sound(arrived) { &path } else { &unverified };
        check(stop)?;
        fs::rename(arrived, target)
            .map_err(|cause| DownloadError::Unwritable { path: target.clone(), cause })?;
        if *target == unverified {
            return Err(DownloadError::WrongSum { kept_as: unverified });
        }
        // A part that is left over only takes up room.
        let _ = fs::remove_file(&partial);
        Ok(path)
    }

    /// Waits until no other download writes here, in this process or another.
    fn lock(&self, stop: &Stop) -> Result<File, DownloadError> {
        let file = fs::create_dir_all(&self.path).and_then(|()| File::create(self.path.join("lock")));
        let file = file.map_err(|cause| DownloadError::Unwritable { path: self.path.clone(), cause })?;
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            check(stop)?;
            thread::sleep(Duration::from_millis(100));
        }
        check(stop).map(|()| file)
    }
}

fn check(stop: &Stop) -> Result<(), DownloadError> {
    stop.check().map_err(|_| DownloadError::Cancelled)
}

/// Writes `body` to `path`, after the bytes that `progress` counts as done.
fn receive(
    offer: &Offer,
    mut body: impl Read,
    mut progress: Progress,
    path: &Path,
    stop: &Stop,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<(), DownloadError> {
    let unwritable = |cause| DownloadError::Unwritable { path: path.into(), cause };
    let mut file = File::options()
        .create(true)
        .write(true)
        .append(progress.done > 0)
        .truncate(progress.done == 0)
        .open(path)
        .map_err(unwritable)?;
    let mut buffer = vec![0; 1 << 16];
    loop {
        on_progress(progress);
        let count = body.read(&mut buffer);
        check(stop)?;
        let bytes @ [_, ..] = &buffer[..count.map_err(|_| DownloadError::BrokenOff)?] else { break };
        progress.done += bytes.len() as u64;
        if progress.done > 2_000_000 * offer.megabytes {
            return Err(DownloadError::TooLarge);
        }
        file.write_all(bytes).map_err(unwritable)?;
    }
    file.sync_all().map_err(unwritable)
}

/// Asks for all but the first `had` bytes. Gives the body and where it starts, or `None` if there is no more.
fn request(offer: &Offer, had: u64) -> Result<Option<(BodyReader<'static>, Progress)>, DownloadError> {
    // Checking a certificate would panic.
    if SystemTime::now() < SystemTime::UNIX_EPOCH {
        return Err(DownloadError::Unreachable(ureq::Error::Tls("this computer's date is wrong")));
    }
    let address = offer.address();
    let mut request = agent_for(&address).map_err(DownloadError::Unreachable)?.get(&address);
    if had > 0 {
        request = request.header(header::RANGE, format!("bytes={had}-"));
    }
    let response = request.call().map_err(DownloadError::Unreachable)?;
    let done = match response.status() {
        StatusCode::OK => 0,
        StatusCode::PARTIAL_CONTENT => had,
        StatusCode::RANGE_NOT_SATISFIABLE if had > 0 => return Ok(None),
        status => return Err(DownloadError::Refused(status)),
    };
    let body = response.into_body();
    if body.mime_type().is_some_and(|kind| kind.eq_ignore_ascii_case("text/html")) {
        return Err(DownloadError::WebPage);
    }
    let total = body.content_length().map_or(1_000_000 * offer.megabytes, |rest| rest.saturating_add(done));
    Ok(Some((body.into_reader(), Progress { done, total })))
}
