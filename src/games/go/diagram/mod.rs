//! A position as an SVG figure in black and white, with its marks and with its last moves numbered.

mod crop;
mod svg;

use std::collections::BTreeMap;

use super::record::{Cursor, Mark, NodeId, Record};
use super::{Board, Grid, Line, Move, Point};
use crop::Crop;

/// The usual type leaves room on a stone for three digits. A line needs fewer, and is printed small.
const USUAL_TYPE: usize = 13;
const LINE_TYPE: usize = 18;

/// Displays as the text of an SVG file.
pub struct Diagram {
    board: Board,
    numbers: Grid<Option<usize>>,
    marks: BTreeMap<Point, Mark>,
    /// The numbered moves that have no stone on the board, or whose stone has a mark instead, in order.
    unseen: Vec<(usize, Move)>,
    /// The part of the board that is drawn.
    crop: Crop,
    type_size: usize,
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
        Diagram { board, numbers, marks, unseen: moves, crop: Crop::whole(size), type_size: USUAL_TYPE }
    }

    /// A whole board with these marks, and no numbers.
    pub fn marked(board: Board, marks: BTreeMap<Point, Mark>) -> Diagram {
        let (numbers, crop) = (Grid::from_fn(board.size(), |_| None), Crop::whole(board.size()));
        Diagram { board, numbers, marks, unseen: Vec::new(), crop, type_size: USUAL_TYPE }
    }

    /// The end of a line, with its moves numbered from 1. Only the part of the board around `place` is drawn.
    pub fn of_line(line: &Line, place: &[Point]) -> Diagram {
        let mut diagram = Diagram::marked(line.game().board().clone(), BTreeMap::new());
        diagram.crop = Crop::around(diagram.board.size(), place);
        diagram.type_size = LINE_TYPE;
        for (index, &play) in line.shown().iter().enumerate() {
            let is_seen = |&point: &Point| diagram.crop.contains(point) && diagram.board.get(point).is_some();
            match play.point().filter(is_seen).filter(|_| !line.shown()[index + 1..].contains(&play)) {
                Some(point) => diagram.numbers[point] = Some(index + 1),
                None => diagram.unseen.push((index + 1, play)),
            }
        }
        diagram
    }

    /// How many columns of the board are drawn.
    pub fn columns(&self) -> usize {
        self.crop.columns.len()
    }

    /// The first and the last move that are numbered in the text of a diagram, if any is.
    pub fn numbered_in(svg: &str) -> Option<(usize, usize)> {
        let texts =
            svg.lines().filter_map(|line| line.split_once(r#"black">"#).or(line.split_once(r#"white">"#)));
        let numbers = texts.filter_map(|(_, text)| text.split([':', '<']).next()?.parse::<usize>().ok());
        numbers.clone().min().zip(numbers.max())
    }
}
