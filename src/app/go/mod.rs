//! The Go scene: playing a person or an engine, counting, and studying records.
//!
//! Each of `play`, `edit`, `analysis`, `lessons`, `problems` and `files` reads its own messages, and none knows another.
//! They all stand on `state`, `seats`, `tab`, `view` and `engines`. The library, the panel, the tile and the autosave
//! stand on them.

mod analysis;
mod autosave;
mod edit;
mod engines;
mod errors;
mod files;
mod lessons;
mod library;
mod panel;
mod play;
mod problems;
mod seats;
mod state;
mod tab;
mod tile;
mod view;
mod words;

use bevy::prelude::*;

use crate::app::shell::core::{Layer, Picture, Piece};
use crate::app::shell::registry::{Game, Setting};
use crate::store::BoardStyle;
use state::GUIDE;

pub use engines::Engines;
pub use library::GoLibrary;
pub use play::Action as PlayAction;
pub use state::{Go, GoProgress, LIBRARY, POSITIONS, SCENE};
pub use view::{BoardCursor, BoardView, Prisoner, Stone, Territory};

pub const GAME: Game = Game {
    name: "go",
    plugin,
    scenes: &[SCENE, LIBRARY, POSITIONS],
    guides: &[GUIDE],
    settings: &[
        Setting {
            name: "board-style",
            values: &["board-kaya", "board-birch", "board-garden"],
            get: |settings| settings.board as usize,
            set: |settings, value| settings.board = BoardStyle::ALL[value],
        },
        Setting {
            name: "coordinates",
            values: Setting::OFF_OR_ON,
            get: |settings| settings.coordinates.into(),
            set: |settings, value| settings.coordinates = value == 1,
        },
        Setting {
            name: "confirm-stones",
            values: Setting::OFF_OR_ON,
            get: |settings| settings.confirm_stones.into(),
            set: |settings, value| settings.confirm_stones = value == 1,
        },
    ],
    picture: |square, _| vec![Piece::new(Picture::file("welcome/go"), square, Layer::Board)],
    tile: tile::tile,
};

fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, tab::plugin, view::plugin, engines::plugin));
    app.add_plugins((
        play::plugin,
        edit::plugin,
        analysis::plugin,
        lessons::plugin,
        problems::plugin,
        files::plugin,
    ));
    app.add_plugins((library::plugin, panel::plugin, autosave::plugin));
}
