//! The Go problems and mistakes that are to come back, each an SGF file that is named after its id.
//!
//! They are apart from `go-progress.json`, so that counting those that are due reads none of them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::file::replace;
use super::{FileError, document, open_record};
use crate::games::go::problems::{Question, QuestionId};

pub const FOLDER: &str = "problems";

pub fn path_of(folder: &Path, id: QuestionId) -> PathBuf {
    folder.join(FOLDER).join(format!("{id}.sgf"))
}

/// `None` if its file has gone, or holds something else.
pub fn read(folder: &Path, id: QuestionId) -> io::Result<Option<Question>> {
    let path = path_of(folder, id);
    if !path.try_exists()? || !path.is_file() {
        return Ok(None);
    }
    match open_record(&path) {
        Err(FileError::Unreadable { cause, .. }) => Err(cause),
        opened => Ok(opened.ok().and_then(|kept| Question::restore(id, &kept))),
    }
}

pub fn write(folder: &Path, question: &Question) -> io::Result<()> {
    let path = path_of(folder, question.id());
    fs::create_dir_all(folder.join(FOLDER))?;
    document::is_there(&path)?;
    replace(&path, question.to_record().to_sgf().as_bytes())
}

pub fn remove(folder: &Path, id: QuestionId) -> io::Result<()> {
    let path = path_of(folder, id);
    if document::is_there(&path)? { fs::remove_file(path) } else { Ok(()) }
}
