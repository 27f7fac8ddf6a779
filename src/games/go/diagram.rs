//! A position as an SVG figure in black and white, with its last moves numbered.

use std::fmt::{self, Display, Formatter};

use super::record::{Cursor, NodeId, Record};
use super::{Board, Colour, Grid, Move, Point};

/// The distance between lines, and the width of a line of the caption for each of its entries.
const PITCH: usize = 30;
const ENTRY_WIDTH: usize = 90;

/// Displays as the text of an SVG file.
pub struct Diagram {
    board: Board,
    numbers: Grid<Option<usize>>,
    /// The numbered moves that have no stone on the board, in order.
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
        let board = cursor.game().board().clone();
        let is_seen = |&(number, play): &(usize, Move)| matches!(play, Move::Place(point) if numbers[point] == Some(number) && board.get(point).is_some());
        moves.retain(|played| !is_seen(played));
        Diagram { board, numbers, unseen: moves }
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

fn write_text(out: &mut Formatter, (x, y): (usize, usize), ink: &str, text: impl Display) -> fmt::Result {
    writeln!(out, r#"<text x="{x}" y="{}" fill="{ink}">{text}</text>"#, y + 5)
}
