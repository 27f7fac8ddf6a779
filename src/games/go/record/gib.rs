//! Tygem's GIB: a header of `\[KEY=value\]` lines, then a move a line, always on 19×19.

use std::collections::HashMap;

use super::lines::{self, GameBuilder};
use super::{Field, Place, Tree, Warning, Warnings, value};
use crate::games::go::{Colour, Move, Size};

const HEADER_START: &str = r"\HS";
const GAME_START: &str = r"\GS";
const GAME_END: &str = r"\GE";

/// Whether a GIB header starts before any SGF value could.
pub fn opens(text: &str) -> bool {
    let top = text.split_once('[').map_or(text, |(top, _)| top);
    top.split(['\r', '\n']).any(|line| line.trim() == HEADER_START)
}

/// `None` if the text is no GIB.
pub fn read(text: &str) -> Option<(Tree, Warnings)> {
    let text = value::unify_line_ends(text);
    let mut end = lines::numbered(&text).find(|&(_, line)| line == HEADER_START)?.0;
    let mut game = GameBuilder::new("19");
    describe(&mut game, &Header::read(&text));
    let mut section = Section::Header;
    for (place, line) in lines::numbered(&text) {
        match (section, line) {
            (Section::Header, GAME_START) => section = Section::Moves,
            (Section::Moves, GAME_END) => section = Section::AfterEnd,
            (Section::Moves, _) => match step(&mut game, line) {
                Some(rest) => game.ignore(place, rest),
                None => game.reject(place, line),
            },
            _ if Header::entry(line).is_some() => {}
            _ => game.ignore(place, line),
        }
        end = Place { column: line.chars().count() + 1, ..place };
    }
    if section != Section::AfterEnd {
        game.warnings.push(Warning::CutShort(end));
    }
    Some(game.finish())
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Header,
    Moves,
    AfterEnd,
}

/// Reads a line, and gives the text that may hold further moves. `None` for a handicap or a move that is garbled.
fn step<'a>(game: &mut GameBuilder, line: &'a str) -> Option<&'a str> {
    let words: Vec<_> = line.split_whitespace().take(6).collect();
    match words[..] {
        ["INI", _, _, stones, ..] => game.set_handicap(Size::FULL, stones.parse().ok()?),
        ["STO", _, _, side @ ("1" | "2"), x, y] => {
            let colour = if side == "1" { Colour::Black } else { Colour::White };
            game.play(colour, lines::place(x.parse().ok()?, y.parse().ok()?)?);
        }
        ["SKI", ..] => game.play(game.to_play(), Move::Pass),
        _ if line.starts_with("INI") || line.starts_with("STO") => return None,
        _ => return Some(line),
    }
    Some(lines::after_start(line))
}

struct Header<'a>(HashMap<&'a str, &'a str>);

impl<'a> Header<'a> {
    fn read(text: &'a str) -> Header<'a> {
        Header(lines::numbered(text).filter_map(|(_, line)| Header::entry(line)).collect())
    }

    fn entry(line: &str) -> Option<(&str, &str)> {
        line.strip_prefix(r"\[")?.strip_suffix(r"\]")?.split_once('=')
    }

    fn get(&self, key: &str) -> &'a str {
        self.0.get(key).map_or("", |text| text.trim())
    }

    /// A figure from the summary line, or else from the tag line that older files have alone.
    fn figure(&self, in_summary: &str, in_tag: &str) -> Option<f64> {
        let find = |key, prefix: &str| {
            self.get(key).split(',').find_map(|item| value::number(item.trim().strip_prefix(prefix)?))
        };
        find("GAMEINFOMAIN", in_summary).or_else(|| find("GAMETAG", in_tag))
    }
}

fn describe(game: &mut GameBuilder, header: &Header) {
    for (colour, key) in [(Colour::Black, "GAMEBLACKNAME"), (Colour::White, "GAMEWHITENAME")] {
        let player = header.get(key);
        let (name, rank) =
            player.strip_suffix(')').and_then(|open| open.rsplit_once('(')).unwrap_or((player, ""));
        game.set(Field::name_of(colour), name);
        game.set(Field::rank_of(colour), rank);
    }
    game.set(Field::Event, header.get("GAMENAME"));
    game.set(Field::Place, header.get("GAMEPLACE"));
    game.set(Field::Date, &lines::date(header.get("GAMEDATE")).unwrap_or_default());
    let notes = ["GAMECONDITION", "GAMETIME", "GAMECOMMENT"].map(|key| header.get(key));
    game.set(Field::GameComment, &notes.join("\n"));
    // Komi and margins are in tenths of a point.
    if let Some(tenths) = header.figure("GONGJE:", "G").or_else(|| value::number(header.get("GAMEGONGJE"))) {
        game.set(Field::Komi, &(tenths / 10.0).to_string());
    }
    game.set(Field::Result, &result(header).unwrap_or_else(|| header.get("GAMERESULT").into()));
}

fn result(header: &Header) -> Option<String> {
    let points = || header.figure("ZIPSU:", "Z").map(|tenths| tenths / 10.0);
    Some(match header.figure("GRLT:", "W")? {
        0.0 => lines::win(Colour::Black, points()?),
        1.0 => lines::win(Colour::White, points()?),
        3.0 => lines::win(Colour::Black, "R"),
        4.0 => lines::win(Colour::White, "R"),
        7.0 => lines::win(Colour::Black, "T"),
        8.0 => lines::win(Colour::White, "T"),
        _ => return None,
    })
}
