//! Reading the library's files: all the games of one for the index, or one game to open it.

use std::fs::{self, File};
use std::io::{BufReader, Cursor};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::{LibraryError, Scan};
use crate::games::go::library::{Entry, GameId, GameLosses, Location};
use crate::games::go::record::{Collection, MAX_BYTES, ReadError, each_game, game_at};
use crate::games::threads;
use crate::store::file::read_within;
use crate::store::record_file::read_bytes;
use crate::store::zip_file::{self, Archive};
use crate::store::{FileError, RecordFile, is_zip};

/// The most that an archive may have, packed or unpacked. Its records are read a few at a time.
const LARGEST_ARCHIVE: u64 = 2 << 30;

/// So many bytes of an archive are unpacked before any is read. One file at a time would leave the heap full of holes.
const UNPACKED_AT_ONCE: u64 = 1 << 19;

/// A file is read again when this changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Version {
    pub length: i64,
    /// In nanoseconds.
    pub modified: i64,
}

/// What one file holds.
#[derive(Default)]
pub struct Contents {
    pub games: Vec<(Entry, Option<GameLosses>)>,
    /// Each with its path within the file, if that is an archive.
    pub refusals: Vec<(Option<PathBuf>, ReadError)>,
}

impl Version {
    pub fn of(path: &Path) -> Result<Version, FileError> {
        let found = fs::metadata(path).map_err(|cause| FileError::Unreadable { path: path.into(), cause })?;
        let modified = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Ok(Version {
            length: found.len().cast_signed(),
            modified: modified.unwrap_or_default().as_nanos() as i64,
        })
    }
}

impl Contents {
    /// It is an error only if the file cannot be read just now. If the scan is stopped, the games are not all there.
    pub fn read(path: &Path, scan: &Scan) -> Result<Contents, FileError> {
        let limit = if is_zip(path) { LARGEST_ARCHIVE } else { MAX_BYTES as u64 };
        let read = read_within(path, limit as usize)
            .map_err(|cause| FileError::Unreadable { path: path.into(), cause })?;
        let mut contents = Contents::default();
        match read {
            None => contents.refusals.push((None, ReadError::TooLarge(limit >> 20))),
            Some(bytes) if zip_file::is_zip(&bytes) => contents.add_archive(path, &bytes, scan),
            Some(bytes) => {
                contents.add_record(path, None, Ok(&bytes), &mut |part| scan.advance(part, bytes.len()), scan)
            }
        }
        Ok(contents)
    }

    fn add_archive(&mut self, path: &Path, bytes: &[u8], scan: &Scan) {
        let (archive, members) = match Archive::open(Cursor::new(bytes), LARGEST_ARCHIVE) {
            Ok((_, members)) if members.is_empty() => return self.refusals.push((None, ReadError::NoRecord)),
            Ok(opened) => opened,
            Err(cause) => return self.refusals.push((None, cause)),
        };
        let mut length = 0;
        let batches = Vec::from_iter(members.split_inclusive(|member| {
            length = if length >= UNPACKED_AT_ONCE { 0 } else { length } + member.length;
            length >= UNPACKED_AT_ONCE
        }));
        let shares = threads::share(batches.len() as u64, threads::cores(), |mine| {
            let (mut archive, mut contents) = (archive.clone(), Contents::default());
            let mut advance = |part| scan.advance(part / members.len() as f64, bytes.len());
            for batch in mine.take_while(|_| !scan.stop.is_set()).map(|number| batches[number as usize]) {
                let unpacked = Vec::from_iter(batch.iter().map(|member| archive.unpack(member)));
                for (member, bytes) in batch.iter().zip(unpacked) {
                    contents.add_record(path, Some(&member.path), bytes.as_deref(), &mut advance, scan);
                }
            }
            contents
        });
        for share in shares {
            self.games.extend(share.games);
            self.refusals.extend(share.refusals);
        }
    }

    /// `advance` is told of each further part of the record that has been read.
    fn add_record(
        &mut self,
        file: &Path,
        member: Option<&Path>,
        bytes: Result<&[u8], &ReadError>,
        advance: &mut dyn FnMut(f64),
        scan: &Scan,
    ) {
        let (member, mut done) = (member.map(PathBuf::from), 0.0);
        let outcome = bytes.map_err(Clone::clone).and_then(|bytes| {
            each_game(bytes, |(span, game)| {
                let part = (span.len() as f64 / bytes.len() as f64).min(1.0 - done);
                match game {
                    Ok(record) => {
                        let location = Location { file: file.into(), member: member.clone(), span };
                        self.games.push((Entry::of(&record, location), GameLosses::of(&record)));
                    }
                    Err(cause) => self.refusals.push((member.clone(), cause)),
                }
                done += part;
                advance(part);
                if scan.stop.is_set() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
        });
        advance(1.0 - done);
        self.refusals.extend(outcome.err().map(|cause| (member, cause)));
    }
}

/// The game alone. If `with_file`, and its file holds no other, that comes too.
pub fn open(game: &Entry, with_file: bool) -> Result<(Collection, Option<RecordFile>), LibraryError> {
    let is_it = |games: &Collection| matches!(games.games(), [only] if GameId::of(only) == game.id);
    if with_file
        && let Some((games, file)) =
            RecordFile::open(&game.location.file).ok().filter(|(games, _)| is_it(games))
    {
        return Ok((games, Some(file)));
    }
    let bytes = record_bytes(&game.location)?;
    let mut found = game_at(&bytes, game.location.span.clone()).filter(is_it);
    if found.is_none() {
        // The file has changed since it was listed, but may still have the game.
        let _ = each_game(&bytes, |(_, record)| {
            found = record.ok().map(Collection::from).filter(is_it);
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    }
    Ok((found.ok_or_else(|| LibraryError::Gone(game.location.path()))?, None))
}

fn record_bytes(location: &Location) -> Result<Vec<u8>, LibraryError> {
    let Some(member) = &location.member else { return Ok(read_bytes(&location.file)?) };
    let file = File::open(&location.file)
        .map_err(|cause| FileError::Unreadable { path: location.file.clone(), cause })?;
    let refused = |cause| FileError::Refused { path: location.path(), cause };
    let (mut archive, members) = Archive::open(BufReader::new(file), LARGEST_ARCHIVE).map_err(refused)?;
    let listed = members.iter().find(|listed| listed.path == *member);
    Ok(archive.unpack(listed.ok_or_else(|| LibraryError::Gone(location.path()))?).map_err(refused)?)
}
