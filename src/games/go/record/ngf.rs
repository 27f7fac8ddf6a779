//! WBaduk's NGF: a header whose lines are known by their order, then a move a line.

use super::lines::{self, GameBuilder};
use super::{Field, Place, Tree, Warning, Warnings, value};
use crate::games::go::{Colour, Move};

/// How far down a covering letter may push the header.
const SEARCHED_LINES: usize = 200;

/// The header's figures, as text.
struct Terms<'a> {
    size: &'a str,
    handicap: &'a str,
    komi: &'a str,
    moves: &'a str,
}

/// `None` if the text is no NGF.
pub fn read(text: &str) -> Option<(Tree, Warnings)> {
    let text = value::unify_line_ends(text);
    let top: Vec<_> = lines::numbered(&text).map(|(_, line)| line).take(SEARCHED_LINES).collect();
    let (terms, details, header) = (0..top.len()).find_map(|start| {
        let (terms, details, length) =
            plain_header(&top[start..]).or_else(|| tagged_header(&top[start..]))?;
        Some((terms, details, start..start + length))
    })?;
    let (expected, handicap): (usize, u16) = (terms.moves.parse().ok()?, terms.handicap.parse().ok()?);
    let komi = value::number(terms.komi)?;
    // Any twelve lines can have numbers in the right places. A record also has a move, or says it has none.
    if expected > 0 && !lines::numbered(&text).any(|(_, line)| line.starts_with("PM")) {
        return None;
    }

    let mut game = GameBuilder::new(&terms.size.parse::<u16>().ok()?.to_string());
    for (field, text) in details {
        game.set(field, &text);
    }
    // The half point of an even game's komi goes without saying.
    let half = if handicap == 0 && komi.fract() == 0.0 { 0.5 } else { 0.0 };
    game.set(Field::Komi, &(komi + half).to_string());
    if let Some(size) = value::read_size(terms.size) {
        game.set_handicap(size, handicap);
    }

    let (mut played, mut end) = (0, Place { line: header.end, column: 1 });
    for (place, line) in lines::numbered(&text).filter(|(place, _)| !header.contains(&(place.line - 1))) {
        if place.line <= header.start {
            game.ignore(place, line);
        } else if let Some((colour, mv)) = read_move(line) {
            game.play(colour, mv);
            game.ignore(place, lines::after_start(line));
            (played, end) = (played + 1, Place { column: line.chars().count() + 1, ..place });
        } else if let Some((_, comment)) = line.strip_prefix("IDB[").and_then(|rest| rest.split_once(']')) {
            game.comment(comment.trim_end_matches("[EndTxt]").trim());
        } else if line.starts_with("PM") {
            game.reject(place, line);
        } else {
            game.ignore(place, line);
        }
    }
    if played < expected {
        game.warnings.push(Warning::CutShort(end));
    }
    Some(game.finish())
}

/// The terms, the details, and the number of lines that they take.
type Header<'a> = (Terms<'a>, Vec<(Field, String)>, usize);

fn plain_header<'a>(header: &[&'a str]) -> Option<Header<'a>> {
    let header = header.get(..12)?;
    let &[event, size, white, black, place, handicap, _, komi, date, _, outcome, moves] = header else {
        return None;
    };
    size.parse::<u16>().ok()?;
    let mut details = vec![
        (Field::Event, event.into()),
        (Field::Place, place.into()),
        (Field::Date, lines::date(date)?),
        (Field::Result, result(outcome).unwrap_or_else(|| outcome.into())),
    ];
    for (colour, player) in [(Colour::Black, black), (Colour::White, white)] {
        let (name, rank) = player.rsplit_once(char::is_whitespace).unwrap_or((player, ""));
        details.extend([(Field::name_of(colour), name.into()), (Field::rank_of(colour), rank.into())]);
    }
    Some((Terms { size, handicap, komi, moves }, details, header.len()))
}

/// The layout of Chinese broadcasts, whose header lines start with `GI`.
fn tagged_header<'a>(header: &[&'a str]) -> Option<Header<'a>> {
    let header: Vec<_> = header.iter().map_while(|line| line.strip_prefix("GI")).map(str::trim).collect();
    let &[event, one, other, _, _, date, size, handicap, _, komi, moves, ..] = &header[..] else {
        return None;
    };
    // Nothing in this layout says which player has which colour.
    let details = vec![
        (Field::Event, event.into()),
        (Field::GameName, format!("{one} – {other}")),
        (Field::Date, lines::date(date).unwrap_or_default()),
    ];
    Some((Terms { size, handicap, komi, moves }, details, header.len()))
}

/// `PM`, two letters that number the move, its colour, and its coordinates counted from `B`.
fn read_move(line: &str) -> Option<(Colour, Move)> {
    let &[b'P', b'M', _, _, side, x, y, ..] = line.as_bytes() else { return None };
    let colour = Colour::BOTH.into_iter().find(|&colour| value::letter(colour).as_bytes() == [side])?;
    if [x, y] == *b"AA" {
        return Some((colour, Move::Pass));
    }
    Some((colour, lines::place(x.checked_sub(b'B')?, y.checked_sub(b'B')?)?))
}

/// Reads English such as `Black wins by 0.5!` and `White loses on time!`.
fn result(outcome: &str) -> Option<String> {
    let outcome = outcome.to_lowercase();
    let mut words = outcome.split_whitespace().map(|word| word.trim_end_matches(['!', '.']));
    let winner = match (words.next()?, words.next()?) {
        ("black", "wins" | "win") | ("white", "loses" | "lose") => Colour::Black,
        ("white", "wins" | "win") | ("black", "loses" | "lose") => Colour::White,
        _ => return None,
    };
    let margin = words.find_map(|word| match word {
        "resign" | "resignation" => Some("R".into()),
        "time" => Some("T".into()),
        _ => value::number(word).map(|points| points.to_string()),
    });
    Some(lines::win(winner, margin.unwrap_or_default()))
}
