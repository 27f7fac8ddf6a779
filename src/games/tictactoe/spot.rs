//! A place to move, on either board.

use super::grid::Cell;

/// A column and a row from the top left. The classic board has the first three of each, and Ultimate has nine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    small_board: Cell,
    cell: Cell,
}

impl Spot {
    pub fn new(column: u8, row: u8) -> Option<Spot> {
        Some(Spot::within(Cell::new(column / 3, row / 3)?, Cell::new(column % 3, row % 3)?))
    }

    pub fn within(small_board: Cell, cell: Cell) -> Spot {
        Spot { small_board, cell }
    }

    pub fn column(self) -> u8 {
        self.small_board.column() * 3 + self.cell.column()
    }

    pub fn row(self) -> u8 {
        self.small_board.row() * 3 + self.cell.row()
    }

    pub fn small_board(self) -> Cell {
        self.small_board
    }

    /// Its place in its small board, which is also the board that it sends the opponent to.
    pub fn cell(self) -> Cell {
        self.cell
    }

    pub(super) fn on_classic_board(cell: Cell) -> Spot {
        Spot::within(Cell::TOP_LEFT, cell)
    }

    /// `None` beyond the classic board.
    pub(super) fn classic_cell(self) -> Option<Cell> {
        (self.small_board == Cell::TOP_LEFT).then_some(self.cell)
    }
}
