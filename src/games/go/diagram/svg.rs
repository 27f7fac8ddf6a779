//! A diagram as the text of an SVG file.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use super::{Crop, Diagram};
use crate::games::go::record::Mark;
use crate::games::go::{Colour, Point};

/// The distance between lines, and the width of a line of the caption for each of its entries.
const PITCH: usize = 30;
const ENTRY_WIDTH: usize = 90;

impl Diagram {
    fn write_mark(&self, out: &mut Formatter, point: Point, mark: &Mark) -> fmt::Result {
        let ((x, y), stone) = (self.centre(point), self.board.get(point));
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
        let (size, Crop { columns, rows }) = (self.board.size(), &self.crop);
        // Where the board goes on, its lines stick out.
        let ends = |shown: &Range<u8>, all: u8| {
            let beyond = |goes_on: bool| usize::from(goes_on) * PITCH / 2;
            (at(0) - beyond(shown.start > 0), at(shown.len() - 1) + beyond(shown.end < all))
        };
        let ((left, right), (top, bottom)) = (ends(columns, size.width()), ends(rows, size.height()));
        write!(out, r#"<path stroke="black" stroke-linecap="square" d=""#)?;
        (0..columns.len()).try_for_each(|x| write!(out, "M{} {top}V{bottom}", at(x)))?;
        (0..rows.len()).try_for_each(|y| write!(out, "M{left} {}H{right}", at(y)))?;
        writeln!(out, r#""/>"#)?;
        for point in size.star_points().into_iter().filter(|&point| self.crop.contains(point)) {
            let (x, y) = self.centre(point);
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="3"/>"#)?;
        }
        for (x, letter) in size.column_letters().skip(columns.start.into()).take(columns.len()).enumerate() {
            write_text(out, (at(x), PITCH / 2), "dimgray", letter)?;
        }
        let mut numbers = size.row_numbers().skip(rows.start.into()).take(rows.len()).enumerate();
        numbers.try_for_each(|(y, row)| write_text(out, (PITCH / 2, at(y)), "dimgray", row))
    }

    /// Where a point of the drawn part lies.
    fn centre(&self, Point { x, y }: Point) -> (usize, usize) {
        (at((x - self.crop.columns.start).into()), at((y - self.crop.rows.start).into()))
    }
}

impl Display for Diagram {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let size = self.board.size();
        let (width, caption) = (at(self.crop.columns.len()), at(self.crop.rows.len()));
        let columns = (width / ENTRY_WIDTH).max(1);
        let height = caption + self.unseen.len().div_ceil(columns) * PITCH * 2 / 3;
        let frame = format!(r#"width="{width}" height="{height}""#);
        write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" {frame} viewBox="0 0 {width} {height}""#)?;
        writeln!(out, r#" font-family="sans-serif" font-size="{}" text-anchor="middle">"#, self.type_size)?;
        writeln!(out, r#"<rect {frame} fill="white"/>"#)?;
        self.write_grid(out)?;
        for (point, colour) in self.board.stones().filter(|&(point, _)| self.crop.contains(point)) {
            let (fill, ink) = if colour == Colour::Black { ("black", "white") } else { ("white", "black") };
            let (x, y) = self.centre(point);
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
fn at(line: usize) -> usize {
    line * PITCH + PITCH * 3 / 2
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
