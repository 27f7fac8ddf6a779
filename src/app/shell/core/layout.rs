//! Where things are in a scene, as its file in `scenes/` lays them out.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use serde::Deserialize;

use super::art::Picture;
use super::piece::{Layer, Piece};
use super::scene::Scene;
use super::stage::{self, Stage};
use super::step::Step;

/// The text of each scene's file.
#[derive(Resource, Default)]
pub struct SceneFiles(pub HashMap<Scene, String>);

/// One entry of a scene file: a named place, with or without a picture.
#[derive(Component, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    pub name: String,
    /// Left, top, width and height on the widest stage.
    rect: [f32; 4],
    /// Added to `rect` on the narrowest stage, which shares the widest one's centre.
    narrow: [f32; 4],
    /// Added to `rect` for each point by which a wider window passes either side of the stage.
    wide: [f32; 4],
    /// Reaches the window's edge wherever it touches the stage's.
    bleed: bool,
    /// A file in `assets/art`.
    art: String,
    layer: Layer,
}

impl Part {
    /// The parts of a scene, before there is an app to spawn them in.
    pub fn all_of(scene: Scene) -> Vec<Part> {
        ron::from_str(scene.file).unwrap_or_default()
    }

    /// Its picture, if it has one.
    pub fn piece(&self, rect: Rect) -> Option<Piece> {
        let picture = (!self.art.is_empty()).then(|| Picture::file(self.art.clone()))?;
        Some(Piece::new(picture, rect, self.layer))
    }

    /// Where it is on this stage.
    pub fn rect(&self, stage: &Stage) -> Rect {
        let [x, y, width, height] = std::array::from_fn(|i| {
            self.rect[i] + self.narrow[i] * stage.narrowness() + self.wide[i] * stage.overhang()
        });
        let origin = stage.rect.center_top() - vec2(stage::WIDEST / 2.0, 0.0);
        let rect = Rect::from_min_size(origin + vec2(x, y), vec2(width, height));
        if self.bleed { stage.bleed(rect) } else { rect }
    }
}

/// Where the current scene's parts are.
#[derive(SystemParam)]
pub struct Layout<'w, 's> {
    pub stage: Res<'w, Stage>,
    parts: Query<'w, 's, &'static Part>,
}

impl Layout<'_, '_> {
    /// Where the part of this name is.
    pub fn rect(&self, name: &str) -> Rect {
        self.find(name).unwrap_or_else(|| panic!("the embedded scene file has no part named {name}"))
    }

    /// The same, for a part that not every scene has.
    pub fn find(&self, name: &str) -> Option<Rect> {
        Some(self.parts.iter().find(|part| part.name == name)?.rect(&self.stage))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<SceneFiles>().add_systems(Update, place_parts.in_set(Step::Show));
}

/// Has a scene's parts spawned whenever it is entered.
pub fn add_scene(app: &mut App, scene: Scene) {
    app.world_mut().resource_mut::<SceneFiles>().0.insert(scene, scene.file.to_owned());
    app.add_systems(OnEnter(scene), spawn_parts);
}

fn spawn_parts(mut commands: Commands, scene: Res<State<Scene>>, files: Res<SceneFiles>) -> Result {
    for part in ron::from_str::<Vec<Part>>(&files.0[&scene])? {
        let mut entity = commands.spawn(DespawnOnExit(**scene));
        if let Some(piece) = part.piece(Rect::ZERO) {
            entity.insert(piece);
        }
        entity.insert(part);
    }
    Ok(())
}

fn place_parts(stage: Res<Stage>, mut parts: Query<(Ref<Part>, &mut Piece)>) {
    for (part, mut piece) in &mut parts {
        if stage.is_changed() || part.is_added() {
            piece.rect = part.rect(&stage);
        }
    }
}
