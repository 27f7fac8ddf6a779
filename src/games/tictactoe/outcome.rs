//! The two sides, and what becomes of their moves and games.

use std::ops::Not;

/// A side, or what it writes in a cell. `!mark` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub const ALL: [Mark; 2] = [Mark::X, Mark::O];
}

impl Not for Mark {
    type Output = Mark;

    fn not(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Taken,
    /// The small board is already won.
    ClosedBoard,
    /// The last move sent the player to another small board, or the spot is beyond the classic board.
    WrongBoard,
    GameOver,
    ComputersTurn,
}

/// How a finished game, or a small board, came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win(Mark),
    Draw,
}

/// The games that each mark has won, and those drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

impl Score {
    pub fn wins(self, mark: Mark) -> u32 {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub fn games(self) -> u64 {
        [self.x, self.o, self.draws].map(u64::from).iter().sum()
    }

    /// With one more game counted, if it is finished.
    pub(super) fn with(mut self, outcome: Option<Outcome>) -> Score {
        match outcome {
            Some(Outcome::Win(Mark::X)) => self.x += 1,
            Some(Outcome::Win(Mark::O)) => self.o += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => {}
        }
        self
    }
}
