//! One position, and the moves it allows.

use std::ops::Not;

/// A side, or what it writes in a cell. X moves first, and `!mark` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    X,
    O,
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

/// One of the nine cells, in rows from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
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
}

/// Three cells in a row, from one end to the other.
pub type Line = [Cell; 3];

const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// How a finished game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win(Mark),
    Draw,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Taken,
    GameOver,
    ComputersTurn,
}

/// A position, from which the turn follows. Playing on it gives a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board([Option<Mark>; 9]);

impl Board {
    pub fn at(self, cell: Cell) -> Option<Mark> {
        self.0[usize::from(cell.0)]
    }

    pub fn to_move(self) -> Mark {
        if self.0.iter().flatten().count().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    /// The completed lines: the last move can make two at once.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> {
        LINES.into_iter().map(|line| line.map(Cell)).filter(move |&[a, b, c]| {
            self.at(a).is_some() && self.at(a) == self.at(b) && self.at(b) == self.at(c)
        })
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self.winning_lines().next() {
            Some([cell, ..]) => self.at(cell).map(Outcome::Win),
            None => self.0.iter().all(Option::is_some).then_some(Outcome::Draw),
        }
    }

    pub fn play(self, cell: Cell) -> Result<Board, Illegal> {
        match (self.outcome(), self.at(cell)) {
            (Some(_), _) => Err(Illegal::GameOver),
            (_, Some(_)) => Err(Illegal::Taken),
            _ => Ok(self.with(cell, self.to_move())),
        }
    }

    /// Each legal move, with the position it leads to.
    pub fn moves(self) -> impl Iterator<Item = (Cell, Board)> {
        Cell::all().filter_map(move |cell| Some((cell, self.play(cell).ok()?)))
    }

    /// Whether `mark` on this free cell would make three in a row.
    pub(super) fn would_win(self, cell: Cell, mark: Mark) -> bool {
        self.with(cell, mark).outcome() == Some(Outcome::Win(mark))
    }

    fn with(mut self, cell: Cell, mark: Mark) -> Board {
        self.0[usize::from(cell.0)] = Some(mark);
        self
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::*;

    fn walk(board: Board, positions: &mut HashSet<Board>, games: &mut HashMap<Outcome, u32>) {
        positions.insert(board);
        if let Some(outcome) = board.outcome() {
            *games.entry(outcome).or_default() += 1;
        }
        for (_, next) in board.moves() {
            walk(next, positions, games);
        }
    }

    #[test]
    fn the_game_tree_has_the_known_size() {
        let (mut positions, mut games) = Default::default();
        walk(Board::default(), &mut positions, &mut games);
        assert_eq!(positions.len(), 5_478);
        assert_eq!(games.values().sum::<u32>(), 255_168);
        assert_eq!(games[&Outcome::Win(Mark::X)], 131_184);
        assert_eq!(games[&Outcome::Win(Mark::O)], 77_904);
        assert_eq!(games[&Outcome::Draw], 46_080);
    }

    #[test]
    fn a_taken_cell_and_a_finished_game_refuse_a_move() {
        let play =
            |cells: &[u8]| cells.iter().try_fold(Board::default(), |board, &cell| board.play(Cell(cell)));
        assert_eq!(play(&[4, 4]), Err(Illegal::Taken));
        assert_eq!(play(&[0, 3, 1, 4, 2, 5]), Err(Illegal::GameOver));
    }
}
