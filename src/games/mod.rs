//! The rules of the games: no Bevy, no files, no wall clock, and randomness is passed in.

pub mod blackjack;
pub mod go;
pub mod threads;
pub mod tictactoe;
