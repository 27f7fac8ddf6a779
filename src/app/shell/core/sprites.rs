//! Turns pieces into sprites, which stay sharp at any scale.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::tasks::ComputeTaskPool;

use super::art::{Picture, Skins};
use super::piece::{Layer, Piece, Pose};
use super::stage::Stage;
use super::step::Step;
use super::task::Task;
use super::wake::Waker;

/// No graphics adapter that Bevy runs on allows less.
const LARGEST_TEXTURE: u32 = 8192;

/// A picture at a size.
type Key = (u64, UVec2, Skins);

impl Piece {
    /// Whole ones, so that each texel lands on one.
    fn pixels(&self, stage: &Stage) -> Vec2 {
        (Vec2::new(self.rect.width(), self.rect.height()) * stage.scale).round().max(Vec2::ONE)
    }

    fn keyed_picture(&self, pose: &Pose, stage: &Stage, skins: Skins) -> Option<(Key, Picture)> {
        let picture = pose.picture.as_ref().or(self.picture.as_ref()).filter(|_| self.layer != Layer::Air)?;
        // A turned sprite falls between pixels, and would blur with only one texel for each.
        let shown = self.pixels(stage).as_uvec2() * if self.turn == 0.0 { 1 } else { 2 };
        let pixels = picture.drawing.resolution(shown).min(UVec2::splat(LARGEST_TEXTURE));
        Some(((picture.key, pixels, skins), picture.clone()))
    }
}

/// Pictures that are being rendered while the graphics adapter starts.
#[derive(Resource)]
pub struct PreloadedArt(Task<(Key, Image)>);

impl PreloadedArt {
    pub fn of(pieces: Vec<Piece>, stage: Stage) -> PreloadedArt {
        let render = |(key, picture): (Key, Picture)| Some((key, picture.render(key.1, key.2).ok()?));
        let keyed = |piece: &Piece| piece.keyed_picture(&Pose::REST, &stage, default());
        let pictures: HashMap<_, _> = pieces.iter().filter_map(keyed).collect();
        let job = move |answer: &mut dyn FnMut(_)| pictures.into_iter().filter_map(render).for_each(answer);
        PreloadedArt(Task::spawn(&Waker::new(|| true), job))
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_pieces.in_set(Step::Finish));
}

type Drawn<'a> = (Ref<'a, Piece>, Ref<'a, Pose>, &'a mut Sprite, &'a mut Transform, &'a mut Visibility);

fn draw_pieces(
    stage: Res<Stage>,
    skins: Res<Skins>,
    mut images: ResMut<Assets<Image>>,
    mut rendered: Local<HashMap<Key, Handle<Image>>>,
    preloaded_art: Option<ResMut<PreloadedArt>>,
    mut pieces: Query<Drawn>,
) -> Result {
    let is_all_stale = stage.is_changed() || skins.is_changed();
    if is_all_stale {
        rendered.retain(|_, handle| pieces.iter().any(|(_, _, sprite, ..)| sprite.image == *handle));
    }
    if let Some(mut preloaded_art) = preloaded_art {
        rendered.extend(
            std::iter::from_fn(|| preloaded_art.0.wait()).map(|(key, image)| (key, images.add(image))),
        );
    }

    let is_stale =
        |piece: &Ref<Piece>, pose: &Ref<Pose>| is_all_stale || piece.is_changed() || pose.is_changed();
    let wanted = pieces
        .iter()
        .filter(|(piece, pose, ..)| is_stale(piece, pose))
        .filter_map(|(piece, pose, ..)| piece.keyed_picture(&pose, &stage, *skins));
    let missing: HashMap<_, _> = wanted.filter(|(key, _)| !rendered.contains_key(key)).collect();
    if !missing.is_empty() {
        // A whole scene's art is rendered on entering it, so the work is spread over every core.
        let drawn = ComputeTaskPool::get().scope(|scope| {
            for (key, picture) in missing {
                scope.spawn(async move { (key, picture.render(key.1, key.2)) });
            }
        });
        for (key, image) in drawn {
            rendered.insert(key, images.add(image?));
        }
    }

    for (piece, pose, mut sprite, mut transform, mut visibility) in
        pieces.iter_mut().filter(|(piece, pose, ..)| is_stale(piece, pose))
    {
        let Some((key, _)) = piece.keyed_picture(&pose, &stage, *skins) else {
            *visibility = Visibility::Hidden;
            continue;
        };
        let (size, middle) = (piece.pixels(&stage), (piece.rect.center() + pose.offset) * stage.scale);
        let corner = (Vec2::new(middle.x, middle.y) - size / 2.0).round();
        let window = (Vec2::new(stage.window.width(), stage.window.height()) * stage.scale).round();
        let centre = (corner + size / 2.0 - window / 2.0) * Vec2::new(1.0, -1.0);
        sprite.image = rendered[&key].clone();
        sprite.custom_size = Some(size);
        sprite.color = Color::WHITE.with_alpha(piece.opacity * pose.opacity);
        *visibility = Visibility::Visible;
        *transform = Transform {
            translation: centre.extend(f32::from(piece.layer as u8) + f32::from(piece.order) / 256.0),
            rotation: Quat::from_rotation_z(-(piece.turn + pose.turn).to_radians()),
            scale: Vec3::new(pose.scale.x, pose.scale.y, 1.0),
        };
    }
    Ok(())
}
