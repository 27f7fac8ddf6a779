//! Whether a command may write to a path without being forced to: only if nothing there would be lost.

use std::path::{Path, PathBuf};

use super::record_file::read_bytes;
use crate::games::go::record::{Collection, RewriteLoss};

/// A file that a command will not replace.
#[derive(Debug, thiserror::Error)]
#[error("{} is not replaced, since {why}. Write elsewhere, or give --force", path.display())]
pub struct WouldLose {
    pub path: PathBuf,
    pub why: Held,
}

/// What a file holds that the new one would not.
#[derive(Debug, thiserror::Error)]
pub enum Held {
    #[error("it holds something else")]
    SomethingElse,
    #[error("it holds another record, or this one with other notes")]
    AnotherRecord,
    #[error("it holds a review by {0}, which may be better")]
    BetterReview(String),
    #[error(transparent)]
    MoreThanWasRead(#[from] RewriteLoss),
}

/// Succeeds if `path` holds nothing, or if `may_go` says that its contents can be made again.
pub fn check_replacing(path: &Path, may_go: impl FnOnce(&[u8]) -> Result<(), Held>) -> Result<(), WouldLose> {
    // A pipe or a device keeps nothing. A folder fails when it is written to.
    if !path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
        return Ok(());
    }
    let verdict = read_bytes(path).or(Err(Held::SomethingElse)).and_then(|bytes| may_go(&bytes));
    verdict.map_err(|why| WouldLose { path: path.into(), why })
}

/// The same for a record. `may_go` is shown the games that are there, and they must be all that is there.
pub fn check_replacing_record(
    path: &Path,
    may_go: impl FnOnce(&Collection) -> Result<(), Held>,
) -> Result<(), WouldLose> {
    check_replacing(path, |bytes| {
        let held = Collection::from_bytes(bytes).or(Err(Held::SomethingElse))?;
        may_go(&held)?;
        match held.loss_in_rewriting() {
            // A warning of an illegal move, say, outlasts saving.
            Some(loss) if held.to_sgf().as_bytes() != bytes => Err(loss.into()),
            _ => Ok(()),
        }
    })
}
