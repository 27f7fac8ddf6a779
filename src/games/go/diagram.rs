//! A position as an SVG figure in black and white, with its marks and with its last moves numbered.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use super::record::{Cursor, Mark, NodeId, Record};
use super::{Board, Colour, Grid, Move, Point};

/// The distance between lines, and the width of a line of the caption for each of its entries.
const PITCH: usize = 30;
const ENTRY_WIDTH: usize = 90;

/// Displays as the text of an SVG file.
pub struct Diagram {
    board: Board,
    numbers: Grid<Option<usize>>,
    marks: BTreeMap<Point, Mark>,
    /// The numbered moves that have no stone on the board, or whose stone has a mark instead, in order.
    unseen: Vec<(usize, Move)>,
}

impl Diagram {
    /// The position at `node`, with the moves from number `first` on numbered.
    pub fn of(record: &Record, node: NodeId, first: usize) -> Diagram {
        let (size, tree, mut cursor) = (record.size(), record.tree(), Cursor::new(record));
        let (mut numbers, mut moves) = (Grid::from_fn(size, |_| None), Vec::new());
        for node in Vec::from_iter(tree.ancestors(node)).into_iter().rev() {
            cursor.seek(record, node);
            let (properties, number) = (tree.properties(node), cursor.move_number());
            if properties.sets_stones() {
                let set = ["AB", "AW"].into_iter().flat_map(|name| properties.points(name, size));
                set.for_each(|point| numbers[point] = None);
            }
            if let Some((_, play)) = properties.played(size).filter(|_| number >= first) {
                moves.push((number, play));
                if let Move::Place(point) = play {
                    numbers[point] = Some(number);
                }
            }
        }
        let (board, marks) = (cursor.game().board().clone(), tree.properties(node).marks(size));
        marks.keys().for_each(|&point| numbers[point] = None);
        let is_seen = |&(number, play): &(usize, Move)| matches!(play, Move::Place(point) if numbers[point] == Some(number) && board.get(point).is_some());
        moves.retain(|played| !is_seen(played));
        Diagram { board, numbers, marks, unseen: moves }
    }

    /// The first and the last move that are numbered in the text of a diagram, if any is.
    pub fn numbered_in(svg: &str) -> Option<(usize, usize)> {
        let texts =
            svg.lines().filter_map(|line| line.split_once(r#"black">"#).or(line.split_once(r#"white">"#)));
        let numbers = texts.filter_map(|(_, text)| text.split([':', '<']).next()?.parse::<usize>().ok());
        numbers.clone().min().zip(numbers.max())
    }

    fn write_mark(&self, out: &mut Formatter, point: Point, mark: &Mark) -> fmt::Result {
        let (x, y, stone) = (at(point.x), at(point.y), self.board.get(point));
        let ink = if stone == Some(Colour::Black) { "white" } else { "black" };
        if stone.is_none() {
            // The lines would run through it.
            writeln!(out, r#"<rect x="{}" y="{}" width="22" height="22" fill="white"/>"#, x - 11, y - 11)?;
        }
        let outline = match mark {
            Mark::Triangle => "m0-9l8 14h-16z",
            Mark::Square => "m-7-7h14v14h-14z",
            Mark::Circle => "m-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
            Mark::Cross => "m-7-7l14 14m0-14l-14 14",
            Mark::Label(label) => {
                let size = (42 / label.chars().count().max(1)).clamp(7, 17);
                let (y, label) = (y + size * 3 / 8, escaped(label));
                return writeln!(
                    out,
                    r#"<text x="{x}" y="{y}" fill="{ink}" font-size="{size}">{label}</text>"#
                );
            }
        };
        writeln!(out, r#"<path d="M{x} {y}{outline}" fill="none" stroke="{ink}" stroke-width="2"/>"#)
    }

    fn write_grid(&self, out: &mut Formatter) -> fmt::Result {
        let size = self.board.size();
        let (first, right, bottom) = (at(0), at(size.width() - 1), at(size.height() - 1));
        write!(out, r#"<path stroke="black" stroke-linecap="square" d=""#)?;
        (0..size.width()).try_for_each(|x| write!(out, "M{} {first}V{bottom}", at(x)))?;
        (0..size.height()).try_for_each(|y| write!(out, "M{first} {}H{right}", at(y)))?;
        writeln!(out, r#""/>"#)?;
        for Point { x, y } in size.star_points() {
            writeln!(out, r#"<circle cx="{}" cy="{}" r="3"/>"#, at(x), at(y))?;
        }
        for (x, letter) in (0..).zip(size.column_letters()) {
            write_text(out, (at(x), PITCH / 2), "dimgray", letter)?;
        }
        (0..)
            .zip(size.row_numbers())
            .try_for_each(|(y, row)| write_text(out, (PITCH / 2, at(y)), "dimgray", row))
    }
}

impl Display for Diagram {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let size = self.board.size();
        let (width, caption) = (at(size.width()), at(size.height()));
        let columns = (width / ENTRY_WIDTH).max(1);
        let height = caption + self.unseen.len().div_ceil(columns) * PITCH * 2 / 3;
        let frame = format!(r#"width="{width}" height="{height}""#);
        write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" {frame} viewBox="0 0 {width} {height}""#)?;
        writeln!(out, r#" font-family="sans-serif" font-size="13" text-anchor="middle">"#)?;
        writeln!(out, r#"<rect {frame} fill="white"/>"#)?;
        self.write_grid(out)?;
        for (point, colour) in self.board.stones() {
            let (fill, ink) = if colour == Colour::Black { ("black", "white") } else { ("white", "black") };
            let (x, y) = (at(point.x), at(point.y));
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="14.5" fill="{fill}" stroke="black"/>"#)?;
            if let Some(number) = self.numbers[point] {
                write_text(out, (x, y), ink, number)?;
            }
        }
        self.marks.iter().try_for_each(|(&point, mark)| self.write_mark(out, point, mark))?;
        for (place, &(number, play)) in self.unseen.iter().enumerate() {
            let centre = (
                (2 * (place % columns) + 1) * width / (2 * columns),
                caption + place / columns * PITCH * 2 / 3,
            );
            write_text(out, centre, "black", format_args!("{number}: {}", size.move_name(play)))?;
        }
        writeln!(out, "</svg>")
    }
}

/// Where a line of the board lies, after a margin for the coordinates.
fn at(line: u8) -> usize {
    usize::from(line) * PITCH + PITCH * 3 / 2
}

/// Text as XML has to spell it. XML has no way to hold a control character.
fn escaped(text: &str) -> String {
    let spell = |letter: char| match letter {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        _ if letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}') => " ".into(),
        _ => letter.to_string(),
    };
    text.chars().map(spell).collect()
}

fn write_text(out: &mut Formatter, (x, y): (usize, usize), ink: &str, text: impl Display) -> fmt::Result {
    writeln!(out, r#"<text x="{x}" y="{}" fill="{ink}">{text}</text>"#, y + 5)
}
