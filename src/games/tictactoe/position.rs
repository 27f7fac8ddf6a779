//! A position on either board, behind one set of methods.

use super::classic::{self, Prospect};
use super::grid::{Cell, Grid, Line};
use super::outcome::{Illegal, Mark, Outcome};
use super::spot::Spot;
use super::ultimate;

/// The board that is played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    #[default]
    Classic,
    /// Nine small boards in one.
    Ultimate,
}

impl Variant {
    pub const ALL: [Variant; 2] = [Variant::Classic, Variant::Ultimate];

    /// The number of columns, and of rows.
    pub fn side(self) -> u8 {
        match self {
            Variant::Classic => 3,
            Variant::Ultimate => 9,
        }
    }

    /// Every spot, in rows from the top left.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.side())
            .flat_map(move |row| (0..self.side()).filter_map(move |column| Spot::new(column, row)))
    }
}

/// The marks and the turn. Playing on it gives a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    Classic(classic::Board),
    Ultimate(ultimate::Board),
}

impl Position {
    pub fn new(variant: Variant, starter: Mark) -> Position {
        match variant {
            Variant::Classic => Position::Classic(classic::Board::new(starter)),
            Variant::Ultimate => Position::Ultimate(ultimate::Board::new(starter)),
        }
    }

    pub fn variant(self) -> Variant {
        match self {
            Position::Classic(_) => Variant::Classic,
            Position::Ultimate(_) => Variant::Ultimate,
        }
    }

    /// Every spot, free or not, in rows from the top left.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        self.variant().spots()
    }

    pub fn at(self, spot: Spot) -> Option<Mark> {
        self.grid_around(spot)?.at(spot.cell())
    }

    pub fn to_move(self) -> Mark {
        match self {
            Position::Classic(board) => board.to_move(),
            Position::Ultimate(board) => board.to_move(),
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Position::Classic(board) => board.outcome(),
            Position::Ultimate(board) => board.outcome(),
        }
    }

    /// The lines that won the game: of cells on the classic board, and of small boards in Ultimate.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> {
        match self {
            Position::Classic(board) => board.grid().winning_lines(),
            Position::Ultimate(board) => board.large().winning_lines(),
        }
    }

    /// How a small board came out, once it is closed. The classic board has no small ones.
    pub fn small_outcome(self, small_board: Cell) -> Option<Outcome> {
        match self {
            Position::Classic(_) => None,
            Position::Ultimate(board) => board.small(small_board).outcome(),
        }
    }

    /// Whether the next move may be in this small board. The classic board has no small ones.
    pub fn is_open(self, small_board: Cell) -> bool {
        matches!(self, Position::Ultimate(board) if board.is_open(small_board))
    }

    pub fn play(self, spot: Spot) -> Result<Position, Illegal> {
        Ok(match self {
            Position::Classic(board) => {
                Position::Classic(board.play(spot.classic_cell().ok_or(Illegal::WrongBoard)?)?)
            }
            Position::Ultimate(board) => Position::Ultimate(board.play(spot)?),
        })
    }

    /// What best play makes of a legal move. Only the classic board is solved.
    pub fn prospect(self, spot: Spot) -> Option<Prospect> {
        match self {
            Position::Classic(board) => classic::prospect(board, spot.classic_cell()?),
            Position::Ultimate(_) => None,
        }
    }

    /// The nine cells of which this spot is one.
    pub(super) fn grid_around(self, spot: Spot) -> Option<Grid> {
        match self {
            Position::Classic(board) => spot.classic_cell().map(|_| board.grid()),
            Position::Ultimate(board) => Some(board.small(spot.small_board())),
        }
    }
}
