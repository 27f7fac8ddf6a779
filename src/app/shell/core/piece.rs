//! Pieces: sprites that are placed in stage points, and stay sharp at any scale.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::tasks::ComputeTaskPool;
use bevy_egui::egui::Rect;
use serde::Deserialize;

use super::art::Picture;
use super::stage::Stage;
use super::step::Step;
use super::task::Task;
use super::wake::Waker;

/// No graphics adapter that Bevy runs on allows less.
const LARGEST_TEXTURE: u32 = 8192;

/// From the bottom up. All of egui lies over these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Layer {
    Backdrop,
    Furniture,
    #[default]
    Board,
    Pieces,
    Marks,
}

/// A picture at a place on the stage. Views set these, and the shell turns them into sprites.
#[derive(Component, Clone, PartialEq)]
#[require(Sprite)]
pub struct Piece {
    /// `None` hides the piece.
    pub picture: Option<Picture>,
    pub rect: Rect,
    pub layer: Layer,
    /// Its place within the layer, from the bottom.
    pub order: u8,
    /// Degrees clockwise.
    pub turn: f32,
    /// Scales the sprite without rendering its picture again, for animations.
    pub stretch: Vec2,
    pub opacity: f32,
}

impl Piece {
    pub fn new(picture: Picture, rect: Rect, layer: Layer) -> Piece {
        Piece { picture: Some(picture), rect, layer, ..default() }
    }

    /// Whole ones, so that each texel lands on one.
    fn pixels(&self, stage: &Stage) -> Vec2 {
        (Vec2::new(self.rect.width(), self.rect.height()) * stage.scale).round().max(Vec2::ONE)
    }

    fn keyed_picture(&self, stage: &Stage) -> Option<(Key, Picture)> {
        let picture = self.picture.clone()?;
        // A turned sprite falls between pixels, and would blur with only one texel for each.
        let shown = self.pixels(stage).as_uvec2() * if self.turn == 0.0 { 1 } else { 2 };
        Some(((picture.key, picture.drawing.resolution(shown).min(UVec2::splat(LARGEST_TEXTURE))), picture))
    }
}

impl Default for Piece {
    fn default() -> Piece {
        Piece {
            picture: None,
            rect: Rect::ZERO,
            layer: Layer::default(),
            order: 0,
            turn: 0.0,
            stretch: Vec2::ONE,
            opacity: 1.0,
        }
    }
}

/// A picture at a size.
type Key = (u64, UVec2);

/// Pictures that are being rendered while the graphics adapter starts.
#[derive(Resource)]
pub struct PreloadedArt(Task<(Key, Image)>);

impl PreloadedArt {
    pub fn of(pieces: Vec<Piece>, stage: Stage) -> PreloadedArt {
        let render = |(key, picture): (Key, Picture)| Some((key, picture.render(key.1).ok()?));
        let pictures: HashMap<_, _> = pieces.iter().filter_map(|piece| piece.keyed_picture(&stage)).collect();
        let job = move |answer: &mut dyn FnMut(_)| pictures.into_iter().filter_map(render).for_each(answer);
        PreloadedArt(Task::spawn(&Waker::new(|| true), job))
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_pieces.in_set(Step::Finish));
}

fn draw_pieces(
    stage: Res<Stage>,
    mut images: ResMut<Assets<Image>>,
    mut rendered: Local<HashMap<Key, Handle<Image>>>,
    preloaded_art: Option<ResMut<PreloadedArt>>,
    mut pieces: Query<(Ref<Piece>, &mut Sprite, &mut Transform, &mut Visibility)>,
) -> Result {
    if stage.is_changed() {
        rendered.retain(|_, handle| pieces.iter().any(|(_, sprite, ..)| sprite.image == *handle));
    }
    if let Some(mut preloaded_art) = preloaded_art {
        rendered.extend(
            std::iter::from_fn(|| preloaded_art.0.wait()).map(|(key, image)| (key, images.add(image))),
        );
    }
    let is_stale = |piece: &Ref<Piece>| piece.is_changed() || stage.is_changed();
    let wanted = pieces
        .iter()
        .filter(|(piece, ..)| is_stale(piece))
        .filter_map(|(piece, ..)| piece.keyed_picture(&stage));
    let missing: HashMap<_, _> = wanted.filter(|(key, _)| !rendered.contains_key(key)).collect();
    if !missing.is_empty() {
        // A whole scene's art is rendered on entering it, so the work is spread over every core.
        let drawn = ComputeTaskPool::get().scope(|scope| {
            for (key, picture) in missing {
                scope.spawn(async move { (key, picture.render(key.1)) });
            }
        });
        for (key, image) in drawn {
            rendered.insert(key, images.add(image?));
        }
    }

    for (piece, mut sprite, mut transform, mut visibility) in
        pieces.iter_mut().filter(|(piece, ..)| is_stale(piece))
    {
        let Some((key, _)) = piece.keyed_picture(&stage) else {
            *visibility = Visibility::Hidden;
            continue;
        };
        let (size, middle) = (piece.pixels(&stage), piece.rect.center() * stage.scale);
        let corner = (Vec2::new(middle.x, middle.y) - size / 2.0).round();
        let window = (Vec2::new(stage.window.width(), stage.window.height()) * stage.scale).round();
        let centre = (corner + size / 2.0 - window / 2.0) * Vec2::new(1.0, -1.0);
        sprite.image = rendered[&key].clone();
        sprite.custom_size = Some(size);
        sprite.color = Color::WHITE.with_alpha(piece.opacity);
        *visibility = Visibility::Visible;
        *transform = Transform {
            translation: centre.extend(f32::from(piece.layer as u8) + f32::from(piece.order) / 256.0),
            rotation: Quat::from_rotation_z(-piece.turn.to_radians()),
            scale: piece.stretch.extend(1.0),
        };
    }
    Ok(())
}
