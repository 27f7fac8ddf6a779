//! A JSON file with a version: reading it, migrating it, writing it and setting it aside.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::file::{read_within, replace};

/// The contents of one file, less its version.
pub trait Document: Serialize + DeserializeOwned {
    const FILE: &str;
    /// The steps from each version to the next, starting at version 1. Steps are only ever added.
    const MIGRATIONS: &[Migration] = &[];
    /// The one that is written.
    const VERSION: u64 = 1 + Self::MIGRATIONS.len() as u64;
    /// In bytes. A larger file is neither read nor written.
    const LIMIT: usize = 1 << 20;
    /// JSON pointers to the lists and objects whose entries stand alone, so that a bad one need not spoil the rest.
    const LISTS: &[&str] = &[];
}

/// Rewrites a file's JSON as the next version has it.
pub type Migration = fn(&mut Value) -> Result<(), DocumentError>;

/// Why a file was not understood.
#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error(transparent)]
    Inaccessible(#[from] io::Error),
    #[error(transparent)]
    Malformed(#[from] serde_json::Error),
    #[error("{0} makes no sense")]
    Invalid(&'static str),
    #[error("format version {0} needs a newer Parlour")]
    Newer(u64),
}

impl From<DocumentError> for io::Error {
    fn from(error: DocumentError) -> io::Error {
        match error {
            DocumentError::Inaccessible(cause) => cause,
            other => io::Error::new(io::ErrorKind::InvalidData, other),
        }
    }
}

/// `None` if there is no such file.
pub fn bytes<D: Document>(path: &Path) -> Result<Option<Vec<u8>>, DocumentError> {
    if !is_there(path)? {
        return Ok(None);
    }
    read_within(path, D::LIMIT)?.ok_or(DocumentError::Invalid("its size")).map(Some)
}

/// Anything but a plain file is an error: opening a pipe would wait for ever.
pub fn is_there(path: &Path) -> io::Result<bool> {
    use io::ErrorKind::{InvalidInput, IsADirectory, NotADirectory, NotFound};
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(true),
        Ok(found) => Err(if found.is_dir() { IsADirectory } else { InvalidInput }.into()),
        Err(cause) if matches!(cause.kind(), NotFound | NotADirectory) => Ok(false),
        Err(cause) => Err(cause),
    }
}

/// A file's text, and whether any bytes made no sense. It is UTF-8, unless a byte-order mark says UTF-16.
pub fn text_of(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    (text, has_errors)
}

/// Reads any version up to the present one.
pub fn decode<D: Document>(bytes: &[u8]) -> Result<D, DocumentError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let (text, has_errors) = text_of(bytes);
    // The version is read alone, since the rest of a newer file may have any shape.
    match serde_json::from_str::<Header>(&text)?.version {
        version if version > D::VERSION => Err(DocumentError::Newer(version)),
        0 => Err(DocumentError::Invalid("its version")),
        _ if has_errors => Err(DocumentError::Invalid("its encoding")),
        version if version == D::VERSION => Ok(serde_json::from_str(&text)?),
        version => {
            let mut json = serde_json::from_str(&text)?;
            D::MIGRATIONS[version as usize - 1..].iter().try_for_each(|migrate| migrate(&mut json))?;
            Ok(serde_json::from_value(json)?)
        }
    }
}

/// Writes the present version.
pub fn encode<D: Document>(contents: &D) -> io::Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u64,
        #[serde(flatten)]
        contents: T,
    }
    let bytes = serde_json::to_vec_pretty(&Versioned { version: D::VERSION, contents })?;
    if bytes.len() > D::LIMIT { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// A failure leaves any earlier file as it was.
pub fn write(path: &Path, contents: &impl Document) -> io::Result<()> {
    replace(path, &encode(contents)?)
}

/// Moves a file to the first free name, and gives that. With a replacement, the old name is never left empty,
/// even if the program is killed.
pub fn set_aside(path: &Path, in_its_place: Option<&[u8]>) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u64| path.with_added_extension(format!("unread-{number}")));
    let free = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    match in_its_place {
        Some(bytes) => replace(&free, &fs::read(path)?).and_then(|()| replace(path, bytes))?,
        None => fs::rename(path, &free)?,
    }
    Ok(free)
}
