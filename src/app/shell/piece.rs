//! Pieces: sprites that are placed in stage points, and stay sharp at any scale.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use serde::Deserialize;

use super::Step;
use super::art::Picture;
use super::stage::Stage;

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

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_pieces.in_set(Step::Finish));
}

fn draw_pieces(
    stage: Res<Stage>,
    mut images: ResMut<Assets<Image>>,
    mut rendered: Local<HashMap<(u64, UVec2), Handle<Image>>>,
    mut pieces: Query<(Ref<Piece>, &mut Sprite, &mut Transform, &mut Visibility)>,
) -> Result {
    if stage.is_changed() {
        rendered.retain(|_, handle| pieces.iter().any(|(_, sprite, ..)| sprite.image == *handle));
    }
    for (piece, mut sprite, mut transform, mut visibility) in &mut pieces {
        if !piece.is_changed() && !stage.is_changed() {
            continue;
        }
        let Some(picture) = &piece.picture else {
            *visibility = Visibility::Hidden;
            continue;
        };
        // Whole pixels, so that each texel lands on one.
        let pixels = piece.rect * stage.scale;
        let size = Vec2::new(pixels.width(), pixels.height()).round().max(Vec2::ONE);
        let corner = (Vec2::new(pixels.center().x, pixels.center().y) - size / 2.0).round();
        let window = (Vec2::new(stage.window.width(), stage.window.height()) * stage.scale).round();
        let centre = (corner + size / 2.0 - window / 2.0) * Vec2::new(1.0, -1.0);

        // A turned sprite falls between pixels, and would blur with only one texel for each.
        let shown = size.as_uvec2() * if piece.turn == 0.0 { 1 } else { 2 };
        let texels = picture.drawing.resolution(shown).min(UVec2::splat(LARGEST_TEXTURE));
        sprite.image = match rendered.get(&(picture.key, texels)) {
            Some(handle) => handle.clone(),
            None => images.add(picture.render(texels)?),
        };
        rendered.insert((picture.key, texels), sprite.image.clone());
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
