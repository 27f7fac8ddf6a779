//! The Go scene: playing a person or an engine, counting, and studying records.
//!
//! Each of `play`, `edit`, `analysis`, `lessons`, `problems` and `files` reads its own messages, and none knows another.
//! They all stand on `state`, `tab`, `view` and `engines`. The panel, the tile and the autosave stand on them.

mod analysis;
mod autosave;
mod edit;
mod engines;
mod errors;
mod files;
mod lessons;
mod panel;
mod play;
mod problems;
mod reasons;
mod state;
mod tab;
mod tile;
mod view;
mod words;

use bevy::prelude::*;

use crate::app::shell::core::{Layer, Picture, Piece};
use crate::app::shell::registry::{Game, Switch};
use state::GUIDE;

pub use engines::Engines;
pub use play::Action as PlayAction;
pub use state::{Go, GoProgress, SCENE};
pub use view::BoardView;

pub const GAME: Game = Game {
    name: "go",
    plugin,
    scenes: &[SCENE],
    guides: &[GUIDE],
    switches: &[Switch { name: "confirm-stones", value: |settings| &mut settings.confirm_stones }],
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
    app.add_plugins((panel::plugin, autosave::plugin));
}
