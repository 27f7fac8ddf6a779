//! Three by three cells, and the lines through them. Every board is made of these.

use std::ops::{BitAnd, BitOr, Not};

use super::outcome::{Mark, Outcome};

/// One of nine cells, or of nine small boards, in rows from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    pub const TOP_LEFT: Cell = Cell(0);
    pub const CENTRE: Cell = Cell(4);

    pub fn new(column: u8, row: u8) -> Option<Cell> {
        (column < 3 && row < 3).then(|| Cell(row * 3 + column))
    }

    pub fn all() -> impl Iterator<Item = Cell> {
        (0..9).map(Cell)
    }

    pub fn column(self) -> u8 {
        self.0 % 3
    }

    pub fn row(self) -> u8 {
        self.0 / 3
    }

    pub fn is_corner(self) -> bool {
        self.column() != 1 && self.row() != 1
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// Three cells in a row, from one end to the other.
pub type Line = [Cell; 3];

const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A set of cells, with a bit for each. As an iterator it gives them in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(u16);

/// For each set, every cell that has the other two of some line in the set.
static THIRD_CELLS: [Cells; 512] = {
    let mut table = [Cells::NONE; 512];
    let mut entry = 0;
    while entry < table.len() * LINES.len() {
        let (set, [a, b, c]) = (entry / LINES.len(), LINES[entry % LINES.len()]);
        let line: u16 = 1 << a | 1 << b | 1 << c;
        match (line & set as u16).count_ones() {
            2 => table[set].0 |= line & !(set as u16),
            3 => table[set].0 |= line,
            _ => {}
        }
        entry += 1;
    }
    table
};

impl Cells {
    pub const NONE: Cells = Cells(0);
    const ALL: Cells = Cells(0x1ff);

    pub fn only(cell: Cell) -> Cells {
        Cells(1 << cell.0)
    }

    pub fn has(self, cell: Cell) -> bool {
        self & Cells::only(cell) != Cells::NONE
    }

    fn third_cells(self) -> Cells {
        THIRD_CELLS[usize::from(self.0)]
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let first = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl Not for Cells {
    type Output = Cells;

    fn not(self) -> Cells {
        Cells(self.0 ^ Cells::ALL.0)
    }
}

/// The marks on nine cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid([Cells; 2]);

impl Grid {
    pub fn of(self, mark: Mark) -> Cells {
        self.0[mark as usize]
    }

    pub fn at(self, cell: Cell) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.of(mark).has(cell))
    }

    pub fn free(self) -> Cells {
        !(self.of(Mark::X) | self.of(Mark::O))
    }

    /// The free cells on which `mark` would make three in a row.
    pub fn threats(self, mark: Mark) -> Cells {
        self.of(mark).third_cells() & self.free()
    }

    pub fn with(mut self, cell: Cell, mark: Mark) -> Grid {
        self.0[mark as usize] = self.of(mark) | Cells::only(cell);
        self
    }

    pub fn winner(self) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.of(mark).third_cells() & self.of(mark) != Cells::NONE)
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.winner().map(Outcome::Win).or((self.free() == Cells::NONE).then_some(Outcome::Draw))
    }

    /// The completed lines: the last move can make several at once.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> {
        LINES.into_iter().map(|line| line.map(Cell)).filter(move |&[a, b, c]| {
            self.at(a).is_some() && self.at(a) == self.at(b) && self.at(b) == self.at(c)
        })
    }
}
