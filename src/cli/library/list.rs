//! `parlour library list`.

use serde::Serialize;

use super::print;
use crate::cli::Outcome;
use crate::cli::records::printable;
use crate::games::go::library::{Column, Entry};
use crate::store::Shelf;

/// One game. Its fields are those of `--json`, where a detail that the record lacks is `null`.
#[derive(Serialize)]
pub struct Listed<'a> {
    file: String,
    black: Option<&'a str>,
    black_rank: Option<&'a str>,
    white: Option<&'a str>,
    white_rank: Option<&'a str>,
    date: Option<&'a str>,
    event: Option<&'a str>,
    result: Option<&'a str>,
    size: [u8; 2],
    moves: usize,
}

impl<'a> Listed<'a> {
    pub fn of(game: &'a Entry) -> Listed<'a> {
        let (given, size) =
            (|text: &'a String| Some(&**text).filter(|text| !text.is_empty()), game.trace.size());
        Listed {
            file: game.location.path().display().to_string(),
            black: given(&game.players.black),
            black_rank: given(&game.ranks.black),
            white: given(&game.players.white),
            white_rank: given(&game.ranks.white),
            date: given(&game.date),
            event: given(&game.event),
            result: given(&game.result),
            size: [size.width(), size.height()],
            moves: game.trace.move_count(),
        }
    }

    /// For people.
    pub fn line(&self) -> String {
        let player = |name: Option<&str>, rank| {
            [name.or(Some("?")), rank].into_iter().flatten().collect::<Vec<_>>().join(" ")
        };
        let (black, white) = (player(self.black, self.black_rank), player(self.white, self.white_rank));
        let [date, result] = [self.date, self.result].map(Option::unwrap_or_default);
        let event = self.event.map(|event| format!("{event}  ")).unwrap_or_default();
        printable(format!("{date:10}  {black:20}  {white:20}  {result:9}  {event}{}", self.file))
    }
}

pub fn run(Shelf { library, .. }: &Shelf, words: &str, json: bool) -> Outcome {
    let games = Vec::from_iter(
        library.list(words, Column::Date).into_iter().map(|game| Listed::of(&library.games()[game])),
    );
    print(json, &games, |out| games.iter().try_for_each(|game| writeln!(out, "{}", game.line())))
}
