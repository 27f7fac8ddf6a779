//! How the computer chooses, and what best play makes of a move.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::board::Board;
use crate::games::tictactoe::grid::Cell;
use crate::games::tictactoe::level::Level;
use crate::games::tictactoe::outcome::{Mark, Outcome};

/// One of this level's best moves, at random. `None` once the game is over.
pub fn choose(board: Board, level: Level, rng: &mut impl Rng) -> Option<Cell> {
    candidates(board, level).choose(rng).copied()
}

/// The cells that this level likes best, all equally.
fn candidates(board: Board, level: Level) -> Vec<Cell> {
    let (grid, mover) = (board.grid(), board.to_move());
    let rating = |(cell, next): (Cell, Board)| match level {
        Level::Perfect => -VALUES[&next],
        _ if grid.threats(mover).has(cell) => 2,
        Level::Classic if grid.threats(!mover).has(cell) => 1,
        _ => 0,
    };
    let best = board.moves().map(rating).max();
    board.moves().filter(|&choice| Some(rating(choice)) == best).map(|(cell, _)| cell).collect()
}

/// How the game ends for the player who makes a move, if both play their best afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Loss,
    Draw,
    Win,
}

/// The prospect of a move, if it is legal.
pub fn prospect(board: Board, cell: Cell) -> Option<Prospect> {
    Some(match VALUES[&board.play(cell).ok()?] {
        ..0 => Prospect::Win,
        0 => Prospect::Draw,
        1.. => Prospect::Loss,
    })
}

/// Every position's worth to the player to move: positive wins, and the sooner the larger.
static VALUES: LazyLock<HashMap<Board, i8>> = LazyLock::new(|| {
    let mut values = HashMap::new();
    for starter in Mark::ALL {
        solve(Board::new(starter), 10, &mut values);
    }
    values
});

fn solve(board: Board, stake: i8, values: &mut HashMap<Board, i8>) -> i8 {
    if let Some(&value) = values.get(&board) {
        return value;
    }
    let value = match board.outcome() {
        Some(Outcome::Win(_)) => -stake,
        _ => board.moves().map(|(_, next)| -solve(next, stake - 1, values)).max().unwrap_or(0),
    };
    values.insert(board, value);
    value
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy)]
    enum Rival {
        Random,
        /// Plays for the outcome whose chance is asked.
        Best,
    }

    /// The exact chance of `wanted`, when the computer plays `mark` at `level`.
    fn chance(board: Board, wanted: Outcome, level: Level, mark: Mark, rival: Rival) -> f64 {
        if let Some(outcome) = board.outcome() {
            return f64::from(outcome == wanted);
        }
        let computer_moves = board.to_move() == mark;
        let cells =
            if computer_moves { candidates(board, level) } else { board.moves().map(|m| m.0).collect() };
        let chances = cells.iter().map(|&cell| chance(board.play(cell).unwrap(), wanted, level, mark, rival));
        match rival {
            Rival::Best if !computer_moves => chances.fold(0.0, f64::max),
            _ => chances.sum::<f64>() / cells.len() as f64,
        }
    }

    fn chance_against_o(level: Level, winner: Mark, rival: Rival) -> f64 {
        chance(Board::new(Mark::X), Outcome::Win(winner), level, Mark::O, rival)
    }

    #[test]
    fn perfect_loses_no_game_as_either_side() {
        for board in Mark::ALL.map(Board::new) {
            for mark in Mark::ALL {
                assert_eq!(chance(board, Outcome::Win(!mark), Level::Perfect, mark, Rival::Best), 0.0);
            }
        }
    }

    #[test]
    fn classic_has_its_known_odds() {
        for (winner, rival, known) in [
            (Mark::O, Rival::Random, 529.0 / 756.0),
            (Mark::X, Rival::Random, 691.0 / 11340.0),
            (Mark::X, Rival::Best, 89.0 / 96.0),
        ] {
            assert!((chance_against_o(Level::Classic, winner, rival) - known).abs() < 1e-12);
        }
    }

    #[test]
    fn easy_loses_far_more_often_than_classic() {
        let loses = |level| chance_against_o(level, Mark::X, Rival::Random);
        assert!(loses(Level::Easy) > 4.0 * loses(Level::Classic));
    }

    #[test]
    fn only_the_centre_holds_against_a_corner() {
        let board = Board::new(Mark::X).play(Cell::new(0, 0).unwrap()).unwrap();
        let prospects: Vec<_> = Cell::all().map(|cell| prospect(board, cell)).collect();
        let mut known = vec![Some(Prospect::Loss); 9];
        (known[0], known[4]) = (None, Some(Prospect::Draw));
        assert_eq!(prospects, known);

        let after_an_edge = board.play(Cell::new(1, 0).unwrap()).unwrap();
        assert_eq!(prospect(after_an_edge, Cell::new(1, 1).unwrap()), Some(Prospect::Win));
    }
}
