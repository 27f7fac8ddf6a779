//! Ultimate tic-tac-toe: nine small boards, of which three in a row win.

mod board;
mod opponent;
mod search;

pub use board::Board;
pub use opponent::choose;
