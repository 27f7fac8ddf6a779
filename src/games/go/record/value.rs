//! SGF's notation for text, numbers, points and colours.

use crate::games::go::{Colour, Move, Point, Size};

/// Where the first unescaped `]` is.
pub fn closing_bracket(text: &str) -> Option<usize> {
    let mut escaped = false;
    text.bytes().position(|byte| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })
}

/// If a value ends in the start of a move, as `Good;W[cc` does, the length of its own text.
///
/// Such a value has lost its `]`: to a backslash, to a wrong encoding or to a slip of the hand.
pub fn length_before_move(raw: &str) -> Option<usize> {
    let (before, point) = raw.rsplit_once('[')?;
    let before = before.strip_suffix(['B', 'W'])?;
    let text = before.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, ';' | '(' | ')'));
    let is_point = matches!(point.as_bytes(), [] | [b'a'..=b'z', b'a'..=b'z']);
    (is_point && (text.ends_with(']') || before[text.len()..].contains(';'))).then_some(text.len())
}

/// Text as it is written between brackets.
pub fn escape(text: &str) -> String {
    unify_line_ends(text).replace('\\', r"\\").replace(']', r"\]")
}

/// Drops the escapes, and with them any line break that was escaped only to fold a long line.
pub fn unescape(raw: &str) -> String {
    if !raw.contains(['\\', '\r']) {
        return raw.into();
    }
    let raw = unify_line_ends(raw);
    let mut characters = raw.chars();
    let mut text = String::with_capacity(raw.len());
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&escaped| escaped != '\n')),
            _ => text.push(character),
        }
    }
    text
}

/// Turns CRLF and CR into LF.
pub fn unify_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A finite number, with a decimal point or a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// The name of a side's move property, which also stands for the side in values.
pub fn letter(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "B",
        Colour::White => "W",
    }
}

/// The side whose move property has this name.
pub fn mover(name: &str) -> Option<Colour> {
    Colour::BOTH.into_iter().find(|&colour| letter(colour) == name)
}

/// Two letters, `a` to `z` and then `A` to `Z`. The point may be off the board.
pub fn read_point(raw: &str) -> Option<Point> {
    let mut coordinates = raw.chars().filter(|letter| !letter.is_whitespace()).map(|letter| match letter {
        'a'..='z' => Some(letter as u8 - b'a'),
        'A'..='Z' => Some(letter as u8 - b'A' + 26),
        _ => None,
    });
    let point = Point { x: coordinates.next()??, y: coordinates.next()?? };
    coordinates.next().is_none().then_some(point)
}

/// The reverse of [`read_point`].
pub fn write_point(point: Point) -> String {
    [point.x, point.y].map(|coordinate| char::from(b'a' + coordinate)).iter().collect()
}

/// The top left and bottom right corners of `aa:cc`, or of a single point.
pub fn rectangle(raw: &str) -> Option<(Point, Point)> {
    let (one, other) = raw.split_once(':').unwrap_or((raw, raw));
    let (one, other) = (read_point(one)?, read_point(other)?);
    let from = Point { x: one.x.min(other.x), y: one.y.min(other.y) };
    Some((from, Point { x: one.x.max(other.x), y: one.y.max(other.y) }))
}

/// `tt` is the old way to write a pass, on any board too small to have that point.
pub fn read_move(raw: &str, size: Size) -> Option<Move> {
    match read_point(raw) {
        Some(point) if size.contains(point) => Some(Move::Place(point)),
        _ => matches!(raw.trim(), "" | "tt" | "pass").then_some(Move::Pass),
    }
}

/// A pass is the empty value.
pub fn write_move(mv: Move) -> String {
    match mv {
        Move::Place(point) => write_point(point),
        Move::Pass => String::new(),
    }
}

/// `19`, or `19:13` for columns and rows.
pub fn read_size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once([':', 'x', 'X', '×']).unwrap_or((text, text));
    Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?)
}

pub fn write_size(size: Size) -> String {
    match (size.width(), size.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    }
}

/// Enough of a file's text to find it by, and safe to print.
pub fn excerpt(text: &str) -> String {
    text.chars().filter(|character| !character.is_control()).take(40).collect()
}

/// Set-up properties, with the stone that each leaves on its points.
pub const SET_UP: [(&str, Option<Colour>); 3] =
    [("AE", None), ("AB", Some(Colour::Black)), ("AW", Some(Colour::White))];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_escaped_line_break_is_dropped() {
        assert_eq!(unescape("fol\\\r\nded\r\nnew\rline \\\\\n\\]"), "folded\nnew\nline \\\n]");
    }

    #[test]
    fn tt_is_a_point_on_a_board_that_has_it() {
        assert_eq!(read_move("tt", Size::FULL), Some(Move::Pass));
        assert_eq!(read_move("tt", Size::new(21, 21).unwrap()), Some(Move::Place(Point { x: 19, y: 19 })));
        assert_eq!(read_move("ta", Size::FULL), None);
    }
}
