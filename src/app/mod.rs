//! The window: everything that knows Bevy.

pub mod blackjack;
pub mod go;
mod launch;
pub mod shell;
pub mod tictactoe;
mod welcome;

use bevy::prelude::*;

pub use launch::{Options, open, with_window, without_window};

fn plugin(app: &mut App) {
    app.add_plugins((shell::plugin, welcome::plugin, tictactoe::plugin, go::plugin, blackjack::plugin));
}
