//! What a game tells the shell about itself.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::app::shell::core::{BoxedMessage, Piece, Scene};
use crate::app::shell::ui::{Button, Guide};
use crate::store;

/// All that Welcome, Settings and How to play know of a game.
pub struct Game {
    /// The message that names it on Welcome.
    pub name: &'static str,
    /// Adds its resources and systems, and loads its save.
    pub plugin: fn(&mut App),
    pub scenes: &'static [Scene],
    pub guides: &'static [Guide],
    /// Its rows in Settings.
    pub switches: &'static [Switch],
    /// The picture on its tile, within a square.
    pub picture: fn(egui::Rect, &store::Settings) -> Vec<Piece>,
    /// Its buttons on Welcome, as things stand.
    pub tile: fn(&World) -> Tile,
}

/// Every game, in the order of Welcome.
#[derive(Resource, Clone, Copy, Deref)]
pub struct Games(pub &'static [Game]);

/// A setting that is on or off.
pub struct Switch {
    /// The message that names it.
    pub name: &'static str,
    pub value: fn(&mut store::Settings) -> &mut bool,
}

/// A game's buttons on Welcome.
pub struct Tile {
    pub rows: [Vec<Button<Entry>>; 2],
    pub in_footer: Option<Button<Entry>>,
    /// The scenes that have a game to continue.
    pub under_way: Vec<Scene>,
}

/// A way into a scene, with anything that its game is to do first.
pub struct Entry {
    pub scene: Scene,
    pub message: Option<BoxedMessage>,
}

impl Entry {
    /// To the table as it stands.
    pub fn to(scene: Scene) -> Entry {
        Entry { scene, message: None }
    }

    pub fn with(scene: Scene, message: impl Into<BoxedMessage>) -> Entry {
        Entry { scene, message: Some(message.into()) }
    }
}

impl Games {
    /// Welcome, and then each game's scenes.
    pub fn scenes(self) -> impl Iterator<Item = Scene> + Clone {
        [Scene::WELCOME].into_iter().chain(self.0.iter().flat_map(|game| game.scenes).copied())
    }

    pub fn guides(self) -> impl Iterator<Item = Guide> {
        self.0.iter().flat_map(|game| game.guides).copied()
    }
}
