//! Tic-tac-toe: the board, its opponents, and a series of games with a score.

mod board;
mod opponent;
mod series;

pub use board::{Board, Cell, Illegal, Line, Mark, Outcome};
pub use opponent::{Level, Prospect, prospect};
pub use series::{Computer, Score, Series};
