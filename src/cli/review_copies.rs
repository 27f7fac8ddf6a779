//! Where `review --out` writes each record, and what it may replace there.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::Outcome;
use super::reviewer::Reviewer;
use crate::games::go::record::Collection;
use crate::games::go::review::without_reviews;
use crate::store::{self, FoundRecord, Held, WouldLose};

/// The folder for the reviewed copies.
pub struct Copies<'a> {
    pub folder: &'a Path,
    pub reviewer: &'a Reviewer,
    pub is_forced: bool,
}

impl Copies<'_> {
    /// Refuses whatever could not be written later, and makes the folder.
    pub fn prepare(&self, records: &[FoundRecord]) -> Outcome {
        let mut taken = HashSet::new();
        for record in records {
            let copy = self.path_for(record);
            // Windows and macOS take names that differ only in case for one.
            if !taken.insert(copy.as_os_str().to_ascii_lowercase()) {
                return Err(format!("two of the records would be written to {}", copy.display()).into());
            }
            self.check(record)?;
        }
        make_folder(self.folder)
    }

    pub fn write(&self, record: &FoundRecord) -> Outcome {
        // A review takes minutes, in which the file may have changed.
        self.check(record)?;
        let copy = self.path_for(record);
        make_folder(copy.parent().unwrap_or(self.folder))?;
        Ok(store::save_record(&copy, &record.games.to_sgf())?)
    }

    fn path_for(&self, record: &FoundRecord) -> PathBuf {
        let copy = self.folder.join(&record.name);
        if store::is_sgf(&copy) { copy } else { copy.with_extension("sgf") }
    }

    /// Only the same games may be replaced, and only a review that is no better than the new one.
    fn check(&self, record: &FoundRecord) -> Result<(), WouldLose> {
        if self.is_forced {
            return Ok(());
        }
        store::check_replacing_record(&self.path_for(record), |held| {
            let plain = |games: &Collection| without_reviews(games).to_sgf();
            if plain(held) != plain(&record.games) {
                return Err(Held::AnotherRecord);
            }
            let better = held.games().iter().find_map(|game| self.reviewer.better_judge_of(game));
            better.map_or(Ok(()), |judge| Err(Held::BetterReview(judge)))
        })
    }
}

fn make_folder(folder: &Path) -> Outcome {
    Ok(fs::create_dir_all(folder).map_err(|cause| format!("cannot make {}: {cause}", folder.display()))?)
}
