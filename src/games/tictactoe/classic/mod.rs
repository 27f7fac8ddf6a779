//! The game on one board of nine cells, which is solved.

mod board;
mod opponent;

pub use board::Board;
pub use opponent::{Prospect, choose, prospect};
