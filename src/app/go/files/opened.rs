//! Reads a file as a record, or as problems.

use std::path::{Path, PathBuf};

use crate::games::go::problems::evident_problems;
use crate::games::go::record::{Collection, ReadError};
use crate::games::go::review::remove_notes;
use crate::store::{FileError, ProblemFiles, RecordFile, is_zip};

/// What the player has asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Either,
    Record,
    Problems,
}

pub enum Opened {
    Record(Collection, RecordFile),
    Problems(ProblemFiles, PathBuf),
    Pasted(Result<Collection, ReadError>),
}

impl Opened {
    pub fn pasted(text: &str) -> Opened {
        Opened::Pasted(Collection::from_text(text).map(without_notes))
    }

    pub fn read(path: &Path, wanted: Wanted) -> Result<Opened, FileError> {
        if wanted == Wanted::Problems || wanted == Wanted::Either && path.is_dir() {
            return Ok(Opened::Problems(ProblemFiles::open(path)?, path.into()));
        }
        let (games, file) = RecordFile::open(path).map(|(games, file)| (without_notes(games), file))?;
        let problems = if wanted == Wanted::Either { evident_problems(&games) } else { Vec::new() };
        if problems.is_empty() {
            return Ok(Opened::Record(games, file));
        }
        if is_zip(path) {
            // Reading the zip again as problems also lists the files in it that cannot be read.
            return Opened::read(path, Wanted::Problems);
        }
        Ok(Opened::Problems(ProblemFiles { problems, failures: Vec::new() }, file.path))
    }
}

/// The review shows its moments itself, and writes them out again when the record is saved.
fn without_notes(mut games: Collection) -> Collection {
    remove_notes(&mut games);
    games
}
