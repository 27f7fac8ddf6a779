//! `go.json`: the records as SGF, and the state of the game or study around them.

mod changes;
mod clocks;
mod large;
mod lesson;
mod lines;
mod migrations;
mod place;
mod terms;

use std::io;

use serde::{Deserialize, Serialize};

use super::ratings::StoredRatings;
use super::values::{Word, words};
use super::{DataFolder, Document, DocumentError, Save, require};
use crate::games::go::go_match::{Computer, Ratings, Terms};
use crate::games::go::record::Collection;
use crate::games::go::review::Depth;
use crate::games::go::session::{Session, Snapshot};
use crate::store::archive;
use crate::store::document::Migration;
use crate::store::record_file::RecordFile;
use lines::Lines;
use place::StoredPlace;
use terms::{StoredComputer, StoredTerms};

words!(Depth { Quick = "quick", Usual = "usual", Deep = "deep", Deepest = "deepest" });

/// What `go.json` holds.
#[derive(Clone, Debug)]
pub struct GoSave {
    pub session: Snapshot,
    /// One whose path is not Unicode is forgotten.
    pub file: Option<RecordFile>,
    /// Those of the last game started.
    pub terms: Terms,
    pub computer: Option<Computer>,
    /// The game's name in the archive.
    pub kept_as: Option<String>,
    /// The game has just ended, and neither its copy in the archive nor these ratings may be on disk yet.
    pub ratings_to_write: Option<Ratings>,
    /// The index of the lesson to come back to.
    pub lesson: usize,
    pub shows_numbers: bool,
    pub warns_of_atari: bool,
    pub review_depth: Depth,
}

impl Default for GoSave {
    fn default() -> GoSave {
        GoSave {
            session: Session::default().snapshot(),
            file: None,
            terms: Terms::default(),
            computer: None,
            kept_as: None,
            ratings_to_write: None,
            lesson: 0,
            shows_numbers: false,
            warns_of_atari: false,
            review_depth: Depth::default(),
        }
    }
}

/// All of `go.json` but its version. The fields' names are the file's keys.
#[derive(Serialize, Deserialize)]
pub struct Stored {
    /// Names this writing of a large record.
    #[serde(skip_serializing_if = "Option::is_none")]
    stamp: Option<String>,
    state: State,
    sgf: Lines,
}

/// Everything but the records.
#[derive(Serialize, Deserialize)]
struct State {
    place: StoredPlace,
    computer: Option<StoredComputer>,
    file: Option<String>,
    may_overwrite: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    file_crc32: Option<u32>,
    kept_as: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ratings_to_write: Option<StoredRatings>,
    terms: StoredTerms,
    lesson: usize,
    shows_numbers: bool,
    warns_of_atari: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    review_depth: Option<Word<Depth>>,
}

impl Document for Stored {
    const FILE: &str = "go.json";
    const MIGRATIONS: &[Migration] = migrations::MIGRATIONS;
    const LIMIT: usize = 64 << 20;
}

impl Stored {
    /// One byte can open a node or a game, so size alone would let a file take gigabytes at every launch.
    fn fits_in_memory(&self) -> bool {
        const MOST_OPENINGS: usize = 10_000_000;
        self.sgf.0.bytes().filter(|byte| matches!(byte, b'(' | b';' | b'[')).nth(MOST_OPENINGS).is_none()
    }
}

impl Save for GoSave {
    type Stored = Stored;

    fn to_stored(&self) -> Stored {
        Stored { stamp: None, state: State::of(self), sgf: Lines(self.session.collection.to_sgf()) }
    }

    fn from_stored(stored: Stored) -> Result<GoSave, DocumentError> {
        require(stored.fits_in_memory(), "its size")?;
        stored.state.restore(Collection::restore(&stored.sgf.0).ok_or(DocumentError::Invalid("the SGF"))?)
    }

    fn read(data: &DataFolder) -> Option<GoSave> {
        large::read(data)
    }

    fn write(&self, data: &DataFolder) -> io::Result<()> {
        large::write(self, data)
    }
}

impl State {
    fn of(save: &GoSave) -> State {
        let file = save.file.as_ref().filter(|file| file.path.to_str().is_some());
        State {
            place: StoredPlace::of(&save.session),
            computer: save.computer.map(StoredComputer::of),
            file: file.map(|file| file.path.to_string_lossy().into_owned()),
            may_overwrite: file.is_some_and(|file| file.may_overwrite),
            file_crc32: file.and_then(|file| file.checksum),
            kept_as: save.kept_as.clone().filter(|name| archive::is_name(name)),
            ratings_to_write: save.ratings_to_write.as_ref().map(StoredRatings::of),
            terms: StoredTerms::of(&save.terms),
            lesson: lesson::number_of(save.lesson),
            shows_numbers: save.shows_numbers,
            warns_of_atari: save.warns_of_atari,
            review_depth: Some(save.review_depth).filter(|&depth| depth != Depth::default()).map(Word),
        }
    }

    fn restore(self, collection: Collection) -> Result<GoSave, DocumentError> {
        require(self.kept_as.as_deref().is_none_or(archive::is_name), "the name in the archive")?;
        Ok(GoSave {
            session: self
                .place
                .restore(collection)
                .ok_or(DocumentError::Invalid("the place in the record"))?,
            file: self.file.map(|path| RecordFile {
                path: path.into(),
                may_overwrite: self.may_overwrite,
                checksum: self.file_crc32,
            }),
            terms: self.terms.restore().ok_or(DocumentError::Invalid("a term of the game"))?,
            computer: self.computer.map(StoredComputer::restore),
            kept_as: self.kept_as,
            ratings_to_write: self.ratings_to_write.map(StoredRatings::restore).transpose()?,
            lesson: lesson::index_of(self.lesson),
            shows_numbers: self.shows_numbers,
            warns_of_atari: self.warns_of_atari,
            review_depth: self.review_depth.map(|word| word.0).unwrap_or_default(),
        })
    }
}
