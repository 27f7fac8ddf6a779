//! What the library knows of one game.

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;

use super::Trace;
use super::trace::{Change, cell_of};
use crate::games::go::record::{Field, Record};
use crate::games::go::{ByColour, Colour, Goal, Outcome, Symmetry, split_mix};

/// Different games can have the same few stones. With so many, they are the same game whatever else is said.
const TELLING_STONES: usize = 40;
/// A longer detail is cut, so that a list's work does not grow with what a file puts there.
const LONGEST_DETAIL: usize = 120;

/// One game. A detail that its record lacks is empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: GameId,
    pub location: Location,
    pub players: ByColour<String>,
    pub ranks: ByColour<String>,
    /// As [`Record::date`] gives it.
    pub date: String,
    pub event: String,
    /// In the record's own words.
    pub result: String,
    pub goal: Goal,
    pub trace: Trace,
}

/// Where a game's record is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Location {
    pub file: PathBuf,
    /// Its path within the file, if that is a zip archive.
    pub member: Option<PathBuf>,
    /// Its part of the text.
    pub span: Range<usize>,
}

/// The same for every copy of a game, however it is turned, and whatever its comments and passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

impl Entry {
    pub fn of(record: &Record, location: Location) -> Entry {
        let tidy = |text: Option<String>| {
            let line = text.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
            line.chars().take(LONGEST_DETAIL).collect::<String>()
        };
        let detail = |field| tidy(record.detail(field));
        let mut entry = Entry {
            id: GameId(0),
            location,
            players: ByColour::from_fn(|colour| detail(Field::name_of(colour))),
            ranks: ByColour::from_fn(|colour| detail(Field::rank_of(colour))),
            date: record.date().unwrap_or_default(),
            event: tidy(record.detail(Field::Event).or_else(|| record.detail(Field::GameName))),
            result: detail(Field::Result),
            goal: record.goal(),
            trace: Trace::of(record),
        };
        entry.id = entry.find_id();
        entry
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.result.parse().ok()
    }

    /// Kept reviews are named after this, so it may never change.
    fn find_id(&self) -> GameId {
        let size = self.trace.size();
        let stones = Vec::from_iter(self.trace.stones());
        let set_up = stones.iter().take_while(|(_, change)| !change.is_move()).count();
        let turned = |symmetry: Symmetry| {
            let number = |&(point, change): &(_, Change)| {
                cell_of(symmetry.apply(point)) << 1 | u16::from(change.colour() == Colour::White)
            };
            let mut numbers = Vec::from_iter(stones.iter().map(number));
            numbers[..set_up].sort_unstable();
            numbers
        };
        let numbers = Symmetry::all(size).map(turned).min().unwrap_or_default();
        let details = [&self.players.black, &self.players.white, &self.date, &self.result];
        let details = details.into_iter().filter(|_| numbers.len() < TELLING_STONES);
        let bytes = details.flat_map(|text| text.bytes().chain([0])).chain([size.width(), size.height()]);
        let all = numbers.iter().copied().chain(bytes.map(u16::from));
        GameId(
            all.fold(0, |hash, number| {
                split_mix::mix(hash.wrapping_add(split_mix::STEP) ^ u64::from(number))
            }),
        )
    }
}

impl GameId {
    pub fn of(record: &Record) -> GameId {
        Entry::of(record, Location::default()).id
    }
}

impl Location {
    /// For people. That of a file in an archive goes on from the archive's.
    pub fn path(&self) -> PathBuf {
        self.member.as_deref().map_or(self.file.clone(), |member| self.file.join(member))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
