//! One position, and the moves it allows.

use crate::games::tictactoe::grid::{Cell, Grid};
use crate::games::tictactoe::outcome::{Illegal, Mark, Outcome};

/// A position. Playing on it gives a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    grid: Grid,
    to_move: Mark,
}

impl Board {
    pub fn new(starter: Mark) -> Board {
        Board { grid: Grid::default(), to_move: starter }
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    pub fn to_move(self) -> Mark {
        self.to_move
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.grid.outcome()
    }

    pub fn play(self, cell: Cell) -> Result<Board, Illegal> {
        match (self.outcome(), self.grid.at(cell)) {
            (Some(_), _) => Err(Illegal::GameOver),
            (_, Some(_)) => Err(Illegal::Taken),
            _ => Ok(Board { grid: self.grid.with(cell, self.to_move), to_move: !self.to_move }),
        }
    }

    /// Each legal move, with the position it leads to.
    pub fn moves(self) -> impl Iterator<Item = (Cell, Board)> {
        Cell::all().filter_map(move |cell| Some((cell, self.play(cell).ok()?)))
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
        walk(Board::new(Mark::X), &mut positions, &mut games);
        assert_eq!(positions.len(), 5_478);
        assert_eq!(games.values().sum::<u32>(), 255_168);
        assert_eq!(games[&Outcome::Win(Mark::X)], 131_184);
        assert_eq!(games[&Outcome::Win(Mark::O)], 77_904);
        assert_eq!(games[&Outcome::Draw], 46_080);
    }

    #[test]
    fn a_taken_cell_and_a_finished_game_refuse_a_move() {
        let play = |cells: &[u8]| {
            cells.iter().try_fold(Board::new(Mark::X), |board, &cell| {
                board.play(Cell::new(cell % 3, cell / 3).unwrap())
            })
        };
        assert_eq!(play(&[4, 4]), Err(Illegal::Taken));
        assert_eq!(play(&[0, 3, 1, 4, 2, 5]), Err(Illegal::GameOver));
    }
}
