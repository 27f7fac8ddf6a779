//! What a game tells the shell about itself.

use bevy::prelude::*;
use bevy_egui::egui;

use super::core::{Players, Text};
use super::ui::Avatar;
use crate::app::shell::core::{BoxedMessage, Piece, Scene};
use crate::app::shell::ui::{Button, Guide};
use crate::practice::{Pastime, PlayerId};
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
    pub settings: &'static [Setting],
    /// The picture on its tile, within a square.
    pub picture: fn(egui::Rect, &store::Settings) -> Vec<Piece>,
    /// Its buttons on Welcome, as things stand.
    pub tile: fn(&World) -> Tile,
}

/// Every game, in the order of Welcome.
#[derive(Resource, Clone, Copy, Deref)]
pub struct Games(pub &'static [Game]);

/// A setting with a few values, which are known by their places in `values`.
pub struct Setting {
    /// The message that names it.
    pub name: &'static str,
    /// The message that names each.
    pub values: &'static [&'static str],
    pub get: fn(&store::Settings) -> usize,
    pub set: fn(&mut store::Settings, usize),
}

impl Setting {
    pub const OFF_OR_ON: &[&str] = &["off", "on"];
}

/// What a game's tile on Welcome says and offers.
pub struct Tile {
    /// How far the player has come.
    pub progress: String,
    /// A click anywhere on the tile presses this too.
    pub main: Button<Entry>,
    /// Two to a row.
    pub others: Vec<Button<Entry>>,
    pub in_footer: Vec<Button<Entry>>,
    /// The scenes that have a game to continue.
    pub under_way: Vec<Scene>,
}

/// A way into a game.
#[derive(Clone, Default)]
pub struct Entry {
    pub scene: Option<Scene>,
    /// What the game is to do first.
    pub message: Option<BoxedMessage>,
    /// The player whose saves hold the game, if that is another.
    pub host: Option<PlayerId>,
}

impl Entry {
    /// To the table as it stands.
    pub fn to(scene: Scene) -> Entry {
        Entry { scene: Some(scene), ..default() }
    }

    pub fn with(scene: Scene, message: impl Into<BoxedMessage>) -> Entry {
        Entry { message: Some(message.into()), ..Entry::to(scene) }
    }

    /// To a dialog over Welcome, which leads on or comes back.
    pub fn asking(message: impl Into<BoxedMessage>) -> Entry {
        Entry { message: Some(message.into()), ..default() }
    }

    /// The way back to a game that another player began with this one, if there is one.
    pub fn as_guest(
        world: &World,
        pastime: Pastime,
        scene: Scene,
        name: &'static str,
    ) -> Option<Button<Entry>> {
        let (host, text) = (world.resource::<Players>().host(pastime)?, world.resource::<Text>());
        let label = text.with(name, [("name", Avatar::player(host, text).name.into())]);
        let entry = Entry { host: Some(host.id), ..Entry::to(scene) };
        Some(Button::new(name, entry).label(label))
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
