//! Where `review --out` writes each record and each page, and what it may replace there.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::Outcome;
use super::reviewer::Reviewer;
use crate::games::go::record::Collection;
use crate::games::go::review::{with_notes, without_reviews};
use crate::store::{self, FileError, FoundRecord, Held, WouldLose};
use crate::words::Catalogue;
use crate::words::moments::Voice;
use crate::words::page::{is_review_page, review_page};

/// The folder for the reviewed copies.
pub struct Copies<'a> {
    pub folder: &'a Path,
    pub reviewer: &'a Reviewer,
    pub text: &'a Catalogue,
    /// Whether each game also gets a web page.
    pub has_pages: bool,
    pub is_forced: bool,
}

impl Copies<'_> {
    /// Refuses whatever could not be written later, and makes the folder.
    pub fn prepare(&self, records: &[FoundRecord]) -> Outcome {
        let mut taken = HashSet::new();
        for record in records {
            for path in [self.path_for(record)].into_iter().chain(self.pages_for(record)) {
                // Windows and macOS take names that differ only in case for one.
                if !taken.insert(path.as_os_str().to_ascii_lowercase()) {
                    return Err(format!("two of the records would be written to {}", path.display()).into());
                }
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
        let voice = |size| Voice { text: self.text, size, listener: None };
        store::save_record(
            &copy,
            &with_notes(&record.games, |moment, size| voice(size).note(moment)).to_sgf(),
        )?;
        for (path, game) in self.pages_for(record).into_iter().zip(record.games.games()) {
            if let Some(page) = review_page(game, self.text) {
                store::replace(&path, page.as_bytes())
                    .map_err(|cause| FileError::Unwritable { path, cause })?;
            }
        }
        Ok(())
    }

    fn path_for(&self, record: &FoundRecord) -> PathBuf {
        let copy = self.folder.join(&record.name);
        if store::is_sgf(&copy) { copy } else { copy.with_extension("sgf") }
    }

    /// One for each game, if pages are wanted. They are numbered if the record has several games.
    fn pages_for(&self, record: &FoundRecord) -> Vec<PathBuf> {
        let (copy, games) = (self.path_for(record), record.games.games().len());
        let page = |number: usize| {
            let mut name = copy.file_stem().unwrap_or_default().to_owned();
            name.push(if games == 1 { ".html".into() } else { format!("-{number}.html") });
            copy.with_file_name(name)
        };
        if self.has_pages { (1..=games).map(page).collect() } else { Vec::new() }
    }

    /// Only the same games may be replaced, and only a review that is no better than the new one.
    /// A page may be replaced only if Parlour wrote it.
    fn check(&self, record: &FoundRecord) -> Result<(), WouldLose> {
        if self.is_forced {
            return Ok(());
        }
        for page in self.pages_for(record) {
            store::check_replacing(&page, |held| {
                is_review_page(held).then_some(()).ok_or(Held::SomethingElse)
            })?;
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
