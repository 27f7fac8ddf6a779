//! What every scene shares. It knows no game: each registers a [`registry::Game`].
//!
//! Each layer uses only those before it: `core`, `input`, `ui`, `registry`, `overlays`.

pub mod core;
pub mod input;
pub mod overlays;
pub mod registry;
pub mod ui;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((core::plugin, input::plugin, ui::plugin, overlays::plugin));
}
