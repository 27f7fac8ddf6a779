//! The reasons for which a stone cannot be played or set up.

use crate::games::go::{Board, Point};

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Illegal {
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point is occupied")]
    Occupied,
    #[error("a ko cannot be retaken at once")]
    Ko,
    #[error("superko forbids repeating an earlier position")]
    Superko,
    #[error("suicide is not allowed")]
    Suicide,
}

pub(super) fn check_vacant(board: &Board, point: Point) -> Result<(), Illegal> {
    match board.get(point) {
        Some(_) => Err(Illegal::Occupied),
        None if board.size().contains(point) => Ok(()),
        None => Err(Illegal::OffBoard),
    }
}
