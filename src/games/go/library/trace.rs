//! A game's main line as the stones that come and go, so that it can be replayed with no rules.

use std::sync::Arc;

use crate::games::go::board::Removal;
use crate::games::go::record::{Properties, Record, value};
use crate::games::go::{Board, Colour, Grid, Move, Point, Size};

/// Every change to the board, in order. A copy costs nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    size: Size,
    changes: Arc<[Change]>,
}

/// From the lowest bit: five each for the column and the row, and one for White. The constants name the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Change(u16);

impl Change {
    /// The column and the row together. A change that touches no point, such as a pass, has them all set.
    pub const CELL: u16 = (1 << 10) - 1;
    const WHITE: u16 = 1 << 10;
    const REMOVES: u16 = 1 << 11;
    const IS_MOVE: u16 = 1 << 12;
    /// It is the last of its node, so the board is then a position of the game.
    const SETTLES: u16 = 1 << 13;
    /// The stone is never taken off again.
    const STAYS: u16 = 1 << 14;

    fn new(colour: Colour, point: Option<Point>, flags: u16) -> Change {
        let white = if colour == Colour::White { Change::WHITE } else { 0 };
        Change(point.map_or(Change::CELL, cell_of) | white | flags)
    }

    pub fn cell(self) -> u16 {
        self.0 & Change::CELL
    }

    pub fn point(self) -> Option<Point> {
        (self.cell() != Change::CELL).then(|| point_in(self.cell()))
    }

    pub fn colour(self) -> Colour {
        if self.0 & Change::WHITE == 0 { Colour::Black } else { Colour::White }
    }

    pub fn removes(self) -> bool {
        self.0 & Change::REMOVES != 0
    }

    pub fn is_move(self) -> bool {
        self.0 & Change::IS_MOVE != 0
    }

    pub fn settles(self) -> bool {
        self.0 & Change::SETTLES != 0
    }

    pub fn stays(self) -> bool {
        self.0 & Change::STAYS != 0
    }
}

/// A point's place on a board of 32 lines, where shifting it is one addition.
pub(super) fn cell_of(point: Point) -> u16 {
    u16::from(point.y) << 5 | u16::from(point.x)
}

pub(super) fn point_in(cell: u16) -> Point {
    Point { x: (cell & 31) as u8, y: (cell >> 5 & 31) as u8 }
}

/// A trace while its record is replayed.
struct Tracer {
    board: Board,
    changes: Vec<Change>,
    /// For each stone, the change that put it there.
    placed: Grid<usize>,
}

impl Tracer {
    fn put(&mut self, point: Point, colour: Colour, flags: u16) {
        self.placed[point] = self.changes.len();
        self.changes.push(Change::new(colour, Some(point), flags | Change::STAYS));
        self.board.set(point, Some(colour));
    }

    fn take(&mut self, point: Point) {
        let Some(colour) = self.board.get(point) else { return };
        self.changes[self.placed[point]].0 &= !Change::STAYS;
        self.changes.push(Change::new(colour, Some(point), Change::REMOVES));
        self.board.set(point, None);
    }

    /// As a [`Cursor`](crate::games::go::record::Cursor) does: only a move onto a stone or off the board is passed over.
    fn enter(&mut self, node: &Properties) {
        let size = self.board.size();
        for (name, stone) in value::SET_UP.into_iter().take(if node.sets_stones() { 3 } else { 0 }) {
            for point in node.points(name, size) {
                self.take(point);
                stone.into_iter().for_each(|colour| self.put(point, colour, 0));
            }
        }
        match node.played(size) {
            Some((colour, Move::Place(point))) if self.board.get(point).is_none() => {
                let (Removal::Capture(stones) | Removal::Suicide(stones)) = self.board.removal(colour, point);
                self.put(point, colour, Change::IS_MOVE);
                stones.into_iter().for_each(|stone| self.take(stone));
            }
            _ => self.changes.extend(node.mover().map(|colour| Change::new(colour, None, Change::IS_MOVE))),
        }
        match self.changes.last_mut() {
            Some(last) => last.0 |= Change::SETTLES,
            None => self.changes.push(Change::new(Colour::Black, None, Change::SETTLES)),
        }
    }
}

impl Trace {
    pub fn of(record: &Record) -> Trace {
        let (size, tree) = (record.size(), record.tree());
        let changes = Vec::with_capacity(size.area());
        let mut tracer = Tracer { board: Board::new(size), changes, placed: Grid::filled(size, 0) };
        tree.main_line().for_each(|node| tracer.enter(tree.properties(node)));
        Trace { size, changes: tracer.changes.into() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.changes.iter().flat_map(|change| change.0.to_le_bytes()).collect()
    }

    /// `None` if a point is off the board.
    pub fn from_bytes(size: Size, bytes: &[u8]) -> Option<Trace> {
        let changes: Arc<[_]> =
            bytes.as_chunks().0.iter().map(|&two| Change(u16::from_le_bytes(two))).collect();
        let fits = |change: &Change| change.point().is_none_or(|point| size.contains(point));
        changes.iter().all(fits).then_some(Trace { size, changes })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Passes count.
    pub fn move_count(&self) -> usize {
        self.changes.iter().filter(|change| change.is_move()).count()
    }

    /// The board after so many moves, or at the end if there are fewer.
    pub fn board_after(&self, moves: usize) -> Board {
        let (mut board, mut played) = (Board::new(self.size), 0);
        for change in self.changes() {
            played += usize::from(change.is_move());
            if played > moves {
                break;
            }
            let stone = (!change.removes()).then_some(change.colour());
            change.point().into_iter().for_each(|point| board.set(point, stone));
        }
        board
    }

    pub(super) fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// Each stone that is played or set up, with the change that does it.
    pub(super) fn stones(&self) -> impl Iterator<Item = (Point, Change)> {
        self.changes
            .iter()
            .filter(|change| !change.removes())
            .filter_map(|&change| Some((change.point()?, change)))
    }
}
