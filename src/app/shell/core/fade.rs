//! Fades each scene into the next.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiFullOutput;
use bevy_egui::egui::epaint::{ClippedShape, shape_transform};

use super::piece::Piece;
use super::scene::Scene;
use super::settings::Settings;
use super::step::Step;
use super::wake::Wake;

const LENGTH: Duration = Duration::from_millis(240);
/// Over every layer of the new scene.
const ABOVE: f32 = 10.0;

/// A sprite of the scene that was left, with its opacity then.
#[derive(Component)]
struct Afterimage(f32);

/// What egui painted of the scene that was left.
#[derive(Resource)]
struct Fade {
    shapes: Vec<ClippedShape>,
    /// The new scene's first frame renders its art, so the time runs from its second.
    frames: u8,
    began: Duration,
}

pub fn plugin(app: &mut App) {
    let is_leaving = |next: Res<NextState<Scene>>, settings: Res<Settings>| {
        !matches!(*next, NextState::Unchanged) && !settings.reduced_motion
    };
    let systems = (fade.run_if(resource_exists::<Fade>), keep_shapes.run_if(is_leaving));
    app.add_systems(PostUpdate, systems.chain().in_set(Step::Check))
        // Copies that are made this late are first seen in the next frame.
        .add_systems(Last, keep_sprites.run_if(is_leaving));
}

fn keep_sprites(sprites: Query<(&Sprite, &Transform, &Visibility), With<Piece>>, mut commands: Commands) {
    for (sprite, place, _) in sprites.iter().filter(|(.., shown)| **shown != Visibility::Hidden) {
        let above = place.with_translation(place.translation + Vec3::Z * ABOVE);
        commands.spawn((sprite.clone(), above, Afterimage(sprite.color.alpha())));
    }
}

fn keep_shapes(output: Single<&EguiFullOutput>, mut commands: Commands) {
    let shapes = output.0.iter().flat_map(|output| output.shapes.clone()).collect();
    commands.insert_resource(Fade { shapes, frames: 0, began: Duration::ZERO });
}

fn fade(
    mut fade: ResMut<Fade>,
    mut output: Single<&mut EguiFullOutput>,
    mut sprites: Query<(Entity, &Afterimage, &mut Sprite)>,
    mut wake: Wake,
    mut commands: Commands,
) {
    if fade.frames < 2 {
        (fade.frames, fade.began) = (fade.frames + 1, wake.now());
    }
    let gone = (wake.now() - fade.began).div_duration_f32(LENGTH);
    wake.again();
    if gone >= 1.0 {
        sprites.iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
        return commands.remove_resource::<Fade>();
    }
    for (_, Afterimage(opacity), mut sprite) in &mut sprites {
        sprite.color.set_alpha(opacity * (1.0 - gone).powi(2));
    }
    if let Some(output) = &mut output.0 {
        let mut old = fade.shapes.clone();
        dim(&mut old, (1.0 - gone).powi(2));
        dim(&mut output.shapes, gone);
        output.shapes.extend(old);
    }
}

fn dim(shapes: &mut [ClippedShape], opacity: f32) {
    for clipped in shapes {
        shape_transform::adjust_colors(&mut clipped.shape, move |colour| {
            if *colour != bevy_egui::egui::Color32::PLACEHOLDER {
                *colour = colour.gamma_multiply(opacity);
            }
        });
    }
}
