//! `library-index.sqlite`: each file that has been read, with its games.
//!
//! A file and its games are written in one transaction, so a kill leaves each file either whole or unread.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::types::Type;
use rusqlite::{Connection, Error, ErrorCode, Result, Row, TransactionBehavior, params};
use rustc_hash::FxHashMap;

use super::columns::{Cause, losses_from_text, losses_to_text, path_from_bytes, path_to_bytes};
use super::reading::{Contents, Version};
use super::{Shelf, Stamp};
use crate::games::go::library::{Entry, GameId, Library, Location, Trace};
use crate::games::go::{ByColour, Goal, Size};
use crate::store::FileError;

pub const FILE: &str = "library-index.sqlite";

/// Raise this with any change to the tables, or to how a record is read. An index of another version is emptied.
const VERSION: i32 = 1;

const TABLES: &str = "
    DROP TABLE IF EXISTS games;
    DROP TABLE IF EXISTS refusals;
    DROP TABLE IF EXISTS files;
    CREATE TABLE files (id INTEGER PRIMARY KEY AUTOINCREMENT, path BLOB NOT NULL UNIQUE, length, modified);
    CREATE TABLE games (
        file INTEGER NOT NULL REFERENCES files ON DELETE CASCADE, member, start, end, id,
        black, white, black_rank, white_rank, date, event, result, is_capture_go, width, height, trace, losses);
    CREATE INDEX games_by_file ON games (file);
    CREATE TABLE refusals (file INTEGER NOT NULL REFERENCES files ON DELETE CASCADE, member, cause);
    CREATE INDEX refusals_by_file ON refusals (file);";

pub struct Index(Connection);

/// Whether the file is no index, or holds what we never wrote.
pub fn is_damage(error: &Error) -> bool {
    match error.sqlite_error_code() {
        Some(code) => {
            matches!(code, ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown)
        }
        None => true,
    }
}

impl Index {
    pub fn open(path: &Path) -> Result<Index> {
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(Duration::from_secs(60))?;
        connection.execute_batch(
            "PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL; PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL",
        )?;
        let is_current = |connection: &Connection| {
            connection
                .pragma_query_value(None, "user_version", |row| row.get(0))
                .map(|found: i32| found == VERSION)
        };
        if !is_current(&connection)? {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // Another program may have got there first.
            if !is_current(&transaction)? {
                transaction.execute_batch(TABLES)?;
                transaction.pragma_update(None, "user_version", VERSION)?;
            }
            transaction.commit()?;
        }
        Ok(Index(connection))
    }

    pub fn clear(&mut self) -> Result<()> {
        self.0.execute_batch("DELETE FROM files")
    }

    /// A file that is read again gets a higher id than any before it. The sum tells one index from another.
    pub fn stamp(&self) -> Result<Stamp> {
        let figures = "SELECT count(*), ifnull(max(id), 0), ifnull(sum(modified % 1000000007), 0) FROM files";
        self.0.query_row(figures, [], |row| Ok(Stamp([row.get(0)?, row.get(1)?, row.get(2)?])))
    }

    /// By the bytes of their paths.
    pub fn files(&self) -> Result<FxHashMap<Vec<u8>, Version>> {
        let file = |row: &Row| Ok((row.get(0)?, Version { length: row.get(1)?, modified: row.get(2)? }));
        self.0.prepare("SELECT path, length, modified FROM files")?.query_map([], file)?.collect()
    }

    pub fn forget(&mut self, paths: impl Iterator<Item = Vec<u8>>) -> Result<()> {
        let transaction = self.0.transaction()?;
        let mut delete = transaction.prepare("DELETE FROM files WHERE path = ?")?;
        paths.into_iter().try_for_each(|path| delete.execute([path]).map(drop))?;
        drop(delete);
        transaction.commit()
    }

    /// Puts each in the place of what was known of its file.
    pub fn write(&mut self, files: &[(&Path, Version, Contents)]) -> Result<()> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut add_file = transaction.prepare("INSERT OR REPLACE INTO files VALUES (NULL, ?, ?, ?)")?;
        let mut add_game =
            transaction.prepare("INSERT INTO games VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)")?;
        let mut add_refusal = transaction.prepare("INSERT INTO refusals VALUES (?, ?, ?)")?;
        for (path, version, contents) in files {
            let file = add_file.insert(params![path_to_bytes(path), version.length, version.modified])?;
            for (game, losses) in &contents.games {
                let (Entry { location, players, ranks, .. }, size) = (game, game.trace.size());
                add_game.execute(params![
                    file,
                    location.member.as_deref().map(path_to_bytes),
                    location.span.start as u32,
                    location.span.end as u32,
                    game.id.0.cast_signed(),
                    players.black,
                    players.white,
                    ranks.black,
                    ranks.white,
                    game.date,
                    game.event,
                    game.result,
                    game.goal == Goal::FirstCapture,
                    size.width(),
                    size.height(),
                    game.trace.to_bytes(),
                    losses.as_ref().map(losses_to_text),
                ])?;
            }
            for (member, cause) in &contents.refusals {
                let cause = serde_json::json!(Cause(cause.clone())).to_string();
                add_refusal.execute(params![file, member.as_deref().map(path_to_bytes), cause])?;
            }
        }
        drop((add_file, add_game, add_refusal));
        transaction.commit()
    }

    /// The files in `reviews` only lend their losses to the games of others, and outrank a game's own.
    pub fn load(&mut self, reviews: &Path) -> Result<Shelf> {
        self.0.execute_batch("BEGIN")?;
        let (mut shelf, mut games) = (Shelf { stamp: self.stamp()?, ..Shelf::default() }, Vec::new());
        let mut query = self.0.prepare("SELECT games.*, path FROM games JOIN files ON file = files.id")?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let game = entry(row)?;
            let is_review = game.location.file.parent().is_some_and(|folder| folder.as_os_str() == reviews);
            if let Some(text) = row.get::<_, Option<String>>(16)?
                && (is_review || !shelf.losses.contains_key(&game.id))
            {
                shelf.losses.insert(game.id, losses_from_text(&text).ok_or_else(|| unsound(16))?);
            }
            games.extend((!is_review).then_some(game));
        }
        let refusal = |row: &Row| {
            let Cause(cause) = serde_json::from_str(&row.get::<_, String>(2)?).map_err(|_| unsound(2))?;
            Ok(FileError::Refused { path: location(row, 3, 0..0)?.path(), cause })
        };
        let all = "SELECT refusals.*, path FROM refusals JOIN files ON file = files.id ORDER BY path, member";
        shelf.refused = self.0.prepare(all)?.query_map([], refusal)?.collect::<Result<_>>()?;
        let copies = games.len();
        shelf.files = games.iter().map(|game| game.location.file.clone()).collect();
        shelf.files.sort_unstable_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
        self.0.execute_batch("END")?;
        shelf.library = Library::new(games);
        Ok(Shelf { duplicates: copies - shelf.library.games().len(), ..shelf })
    }
}

fn entry(row: &Row) -> Result<Entry> {
    let size = Size::new(row.get(13)?, row.get(14)?).ok_or_else(|| unsound(13))?;
    Ok(Entry {
        location: location(row, 17, row.get::<_, u32>(2)? as usize..row.get::<_, u32>(3)? as usize)?,
        id: GameId(row.get::<_, i64>(4)?.cast_unsigned()),
        players: ByColour { black: row.get(5)?, white: row.get(6)? },
        ranks: ByColour { black: row.get(7)?, white: row.get(8)? },
        date: row.get(9)?,
        event: row.get(10)?,
        result: row.get(11)?,
        goal: if row.get(12)? { Goal::FirstCapture } else { Goal::Territory },
        trace: Trace::from_bytes(size, row.get_ref(15)?.as_blob()?).ok_or_else(|| unsound(15))?,
    })
}

/// Both tables have the member second.
fn location(row: &Row, path_column: usize, span: std::ops::Range<usize>) -> Result<Location> {
    let member: Option<PathBuf> = row.get_ref(1)?.as_blob_or_null()?.map(path_from_bytes);
    Ok(Location { file: path_from_bytes(row.get_ref(path_column)?.as_blob()?), member, span })
}

fn unsound(column: usize) -> Error {
    Error::InvalidColumnType(column, "an unsound value".into(), Type::Blob)
}
