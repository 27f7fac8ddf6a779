//! `parlour library search`.

use std::path::PathBuf;

use serde::Serialize;

use super::list::Listed;
use super::{load, print};
use crate::cli::Outcome;
use crate::cli::records::{printable, warn};
use crate::games::go::engine::Stop;
use crate::games::go::library::{Continuation, Explorer, Hit};
use crate::games::go::problems::View;
use crate::games::go::{Colour, Point, Size};
use crate::store::{FileError, LibraryFolder, open_record};

/// People are shown so many of the next moves, and of the games.
const SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct SearchOptions {
    /// An SGF, GIB or NGF file with the position
    record: PathBuf,
    /// Take the position after this move of its main line [default: the last]
    #[arg(long = "move", value_name = "N")]
    move_number: Option<usize>,
    /// Two opposite corners of the part to look for [default: the whole board]
    #[arg(long, value_name = "A1:G7")]
    region: Option<String>,
}

/// Its fields are those of `--json`.
#[derive(Serialize)]
struct Findings<'a> {
    games: usize,
    next: Vec<Next>,
    found: Vec<FoundGame<'a>>,
    book: Option<Page>,
}

#[derive(Serialize)]
struct Next {
    point: String,
    colour: &'static str,
    games: usize,
    wins: usize,
}

#[derive(Serialize)]
struct FoundGame<'a> {
    #[serde(flatten)]
    game: Listed<'a>,
    #[serde(rename = "move")]
    move_number: usize,
    colours_swapped: bool,
}

#[derive(Serialize)]
struct Page {
    next: Vec<BookMove>,
    comment: String,
    colours_swapped: bool,
}

#[derive(Serialize)]
struct BookMove {
    point: String,
    colour: &'static str,
}

pub fn run(folder: &LibraryFolder, options: SearchOptions, json: bool) -> Outcome {
    let games = open_record(&options.record)?;
    let (record, size) = (&games.games()[0], games.games()[0].size());
    if games.games().len() > 1 {
        warn(format!(
            "{} holds {} games, and the first is taken",
            options.record.display(),
            games.games().len()
        ));
    }
    let moves =
        record.tree().main_line().filter(|&node| record.tree().properties(node).mover().is_some()).count();
    let explorer = match options.move_number {
        Some(number) => Explorer::after(record, number),
        None => record.tree().main_line().last().map(|end| Explorer::at(record, end)),
    };
    let mut explorer = explorer.ok_or(format!("--move is too high: the main line ends with move {moves}"))?;
    if let Some(region) = &options.region {
        explorer.region = parse_region(region, size)?;
    }
    let ((shelf, mut failures), (book, more)) = (load(folder)?, folder.book()?);
    failures.extend(more);
    failures.iter().map(FileError::to_string).for_each(warn);
    let found = shelf.library.search(&explorer.pattern(), &Stop::default());
    let next = |&Continuation { colour, point, games, wins, .. }| Next {
        point: size.point_name(point),
        colour: colour.name(),
        games,
        wins,
    };
    let game = |&Hit { game, move_number, swaps_colours, .. }: &Hit| FoundGame {
        game: Listed::of(&shelf.library.games()[game]),
        move_number,
        colours_swapped: swaps_colours,
    };
    let book_move =
        |(colour, point): (Colour, Point)| BookMove { point: size.point_name(point), colour: colour.name() };
    let findings = Findings {
        games: found.hits.len(),
        next: found.next.iter().map(next).collect(),
        found: found.hits.iter().map(game).collect(),
        book: explorer.page_in(&book).map(|page| Page {
            next: page.moves.into_iter().map(book_move).collect(),
            comment: page.comment,
            colours_swapped: page.swaps_colours,
        }),
    };
    print(json, &findings, |out| {
        writeln!(out, "Games with this position: {}", findings.games)?;
        for Next { point, colour, games, wins } in findings.next.iter().take(SHOWN) {
            writeln!(out, "  {colour} {point:3} {games:6} played, {wins:6} won")?;
        }
        if let Some(Page { next, comment, colours_swapped }) = &findings.book {
            let moves =
                Vec::from_iter(next.iter().map(|BookMove { point, colour }| format!("{colour} {point}")));
            let swapped = if *colours_swapped { ", which has the colours swapped" } else { "" };
            writeln!(out, "In the book{swapped}: {}", moves.join(", "))?;
            comment.lines().try_for_each(|line| writeln!(out, "  {}", printable(line)))?;
        }
        let mut newest = findings.found.iter().take(SHOWN);
        newest.try_for_each(|found| writeln!(out, "Move {:<3}  {}", found.move_number, found.game.line()))
    })
}

fn parse_region(text: &str, size: Size) -> Result<View, String> {
    let corners =
        text.split_once(':').map(|(one, other)| [one, other].map(|name| size.parse_point(name.trim())));
    let region = corners.and_then(|[one, other]| View::holding(&[one?, other?]));
    region.ok_or_else(|| {
        let last = size.point_name(Point { x: size.width() - 1, y: 0 });
        printable(format!(
            "--region {text} is not two points of the board, such as A1:{last}. There is no column I"
        ))
    })
}
