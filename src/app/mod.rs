//! The window: everything that knows Bevy.

pub mod blackjack;
pub mod go;
mod launch;
pub mod shell;
pub mod tictactoe;
mod welcome;

pub use launch::{GAMES, open, with_window, without_window};
