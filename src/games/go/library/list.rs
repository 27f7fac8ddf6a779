//! The library's games as a list: each once, in any order, and narrowed by words.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::Entry;
use super::search::PositionIndex;

/// Games, the newest first. They are known by their places in that order.
#[derive(Default)]
pub struct Library {
    games: Vec<Entry>,
    /// All that each can be found by, in lower case.
    words: Vec<String>,
    /// For each [`Column`], so that sorting takes no time in a frame.
    orders: [Vec<u32>; Column::ALL.len()],
    pub(super) positions: PositionIndex,
}

/// What the list can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Date,
    Black,
    White,
    Event,
    Result,
}

impl Column {
    pub const ALL: [Column; 5] = [Column::Date, Column::Black, Column::White, Column::Event, Column::Result];

    fn text(self, game: &Entry) -> &str {
        match self {
            Column::Date => &game.date,
            Column::Black => &game.players.black,
            Column::White => &game.players.white,
            Column::Event => &game.event,
            Column::Result => &game.result,
        }
    }
}

impl Library {
    /// Of the copies of a game, the one that says most about it is kept.
    pub fn new(mut games: Vec<Entry>) -> Library {
        let blanks = |game: &Entry| Column::ALL.iter().filter(|column| column.text(game).is_empty()).count();
        games.sort_by_cached_key(blanks);
        let mut seen = FxHashSet::default();
        games.retain(|game| seen.insert(game.id));
        // Files of one day are often named by the time.
        games.sort_unstable_by(|one, other| {
            fn key(game: &Entry) -> impl Ord {
                let place = &game.location;
                Reverse((&game.date, place.file.as_os_str(), &place.member, place.span.start))
            }
            key(one).cmp(&key(other))
        });
        let words = |game: &Entry| {
            let details = Column::ALL.map(|column| column.text(game));
            [&details[..], &[&game.ranks.black, &game.ranks.white]].concat().join("\n").to_lowercase()
        };
        let words = Vec::from_iter(games.iter().map(words));
        let orders = Column::ALL.map(|column| {
            let mut order = Vec::from_iter(0..games.len() as u32);
            if column != Column::Date {
                let text =
                    |game: u32| words[game as usize].split('\n').nth(column as usize).unwrap_or_default();
                order.sort_by_cached_key(|&game| (text(game).is_empty(), text(game)));
            }
            order
        });
        Library { positions: PositionIndex::of(&games), games, words, orders }
    }

    pub fn games(&self) -> &[Entry] {
        &self.games
    }

    /// The places of the games that have each of `words` somewhere in their details, in either case.
    ///
    /// Dates run backwards and the rest forwards, and games with nothing in the column come last.
    pub fn list(&self, words: &str, column: Column) -> Vec<usize> {
        let is_listed = self.have_words(words);
        self.orders[column as usize]
            .iter()
            .map(|&game| game as usize)
            .filter(|&game| is_listed[game])
            .collect()
    }

    /// For each game, whether it has them all.
    pub(super) fn have_words(&self, words: &str) -> Vec<bool> {
        let words = words.to_lowercase();
        let words = Vec::from_iter(words.split_whitespace());
        self.words.iter().map(|text| words.iter().all(|word| text.contains(word))).collect()
    }

    /// Turns round a [`Library::list`], but for the games with nothing in the column.
    pub fn reverse(&self, list: &mut [usize], column: Column) {
        let filled = list.partition_point(|&game| !column.text(&self.games[game]).is_empty());
        list[..filled].reverse();
    }
}
