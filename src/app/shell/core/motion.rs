//! Motion: the one system that moves stones, marks, cards and chips.
//!
//! A view puts a piece where the rules say that it lies, and a [`Motion`] only decorates the way there.

use std::f32::consts::{PI, TAU};
use std::ops::RangeInclusive;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::emath::easing::{back_out, cubic_in_out, cubic_out, linear};
use bevy_egui::egui::{self, Pos2, lerp, remap_clamp, vec2};

use super::art::Picture;
use super::piece::{Piece, Pose};
use super::settings::Settings;
use super::sound::Sound;
use super::stage::Stage;
use super::step::Step;
use super::wake::Wake;

/// How quickly a gliding piece closes the gap to its place.
const GLIDES_A_SECOND: f32 = 14.0;

/// A piece's way from one pose to another.
#[derive(Component, Clone)]
pub struct Motion {
    from: Pose,
    to: Pose,
    /// How far it has come, for the share of the time that has passed.
    ease: fn(f32) -> f32,
    delay: Duration,
    length: Duration,
    /// How much larger it looks half way, where it is nearest to the eye.
    lift: f32,
    frames: Frames,
    /// With the share of the time at which it is heard.
    sound: Option<(Sound, f32)>,
    /// The piece is despawned at the end.
    is_leaving: bool,
    began: Option<Duration>,
}

/// What is shown on the way, besides the piece's own picture.
#[derive(Clone)]
enum Frames {
    None,
    /// Each in turn.
    Flipbook(Vec<Picture>),
    /// The other side, until it turns over in this part of the time.
    Back(Picture, RangeInclusive<f32>),
}

impl Motion {
    /// From a pose to its place.
    pub fn arrive(from: Pose, length: Duration) -> Motion {
        Motion {
            from,
            to: Pose::REST,
            ease: cubic_out,
            delay: Duration::ZERO,
            length,
            lift: 0.0,
            frames: Frames::None,
            sound: None,
            is_leaving: false,
            began: None,
        }
    }

    /// From its place to a pose, where it is despawned.
    pub fn leave(to: Pose, length: Duration) -> Motion {
        Motion { to, is_leaving: true, ..Motion::arrive(Pose::REST, length) }
    }

    /// Falls from above, with a small bounce.
    pub fn drop(height: f32) -> Motion {
        let bounce = |time: f32| match time / 0.45 {
            falling @ ..1.0 => falling * falling,
            _ => 1.0 - 0.09 * (PI * (time - 0.45) / 0.55).sin(),
        };
        let above = Pose::at(vec2(0.0, -height)).scaled(1.4);
        Motion { ease: bounce, ..Motion::arrive(above, Duration::from_millis(220)) }
    }

    /// Is unseen for so long.
    pub fn appear(delay: Duration) -> Motion {
        Motion::arrive(Pose::REST, Duration::from_nanos(1)).after(delay)
    }

    /// Grows from nothing, a little too far at first.
    pub fn pop(length: Duration) -> Motion {
        Motion { ease: back_out, ..Motion::arrive(Pose::REST.scaled(0.0), length) }
    }

    /// Says no, by so many points to either side.
    pub fn shake(reach: f32) -> Motion {
        let ease = |time: f32| 1.0 - (3.0 * TAU * time).sin() * (1.0 - time);
        Motion { ease, ..Motion::arrive(Pose::at(vec2(reach, 0.0)), Duration::from_millis(360)) }
    }

    /// Is drawn as by a pen: `part` gives the picture when a share of it is there.
    pub fn draw(part: impl Fn(f32) -> Picture, length: Duration) -> Motion {
        const FRAMES: u8 = 14;
        let frames = (1..=FRAMES).map(|frame| part(f32::from(frame) / f32::from(FRAMES))).collect();
        Motion { ease: linear, frames: Frames::Flipbook(frames), ..Motion::arrive(Pose::REST, length) }
    }

    /// Rises on the way, and so sets off and lands gently.
    pub fn lifted(self, lift: f32) -> Motion {
        Motion { lift, ease: cubic_in_out, ..self }
    }

    /// Shows its `back`, and turns over during a part of the time.
    pub fn turning_over(self, back: Picture, during: RangeInclusive<f32>) -> Motion {
        Motion { frames: Frames::Back(back, during), ..self }
    }

    /// Until then, a piece that is to arrive is unseen, and one that is to leave lies still.
    pub fn after(self, delay: Duration) -> Motion {
        Motion { delay, ..self }
    }

    /// Makes a sound once this share of the time has passed.
    pub fn sounding(self, sound: Sound, at: f32) -> Motion {
        Motion { sound: Some((sound, at)), ..self }
    }

    /// Is despawned at the end.
    pub fn and_go(self) -> Motion {
        Motion { is_leaving: true, ..self }
    }

    /// The share of its time that has passed, or `None` while it waits.
    fn progress(&self, since: Duration) -> Option<f32> {
        Some(since.checked_sub(self.delay)?.div_duration_f32(self.length).min(1.0))
    }

    fn pose(&self, progress: Option<f32>) -> Pose {
        let (Motion { from, to, .. }, time) = (self, progress.unwrap_or(0.0));
        let way = (self.ease)(time);
        // It is in full view for most of the way.
        let faded = if to.opacity < from.opacity { 3.0 * time - 2.0 } else { 3.0 * time };
        let mut pose = Pose {
            offset: lerp(from.offset..=to.offset, way),
            scale: lerp(from.scale..=to.scale, way) * (1.0 + self.lift * (PI * time).sin()),
            turn: lerp(from.turn..=to.turn, way),
            opacity: lerp(from.opacity..=to.opacity, faded.clamp(0.0, 1.0)),
            picture: None,
        };
        match &self.frames {
            _ if progress.is_none() && !self.is_leaving => pose.opacity = 0.0,
            Frames::None => {}
            Frames::Flipbook(frames) => {
                pose.picture = frames.get((way * frames.len() as f32) as usize).cloned()
            }
            Frames::Back(back, during) => {
                let turned = remap_clamp(time, during.clone(), 0.0..=1.0);
                pose.scale.x *= (1.0 - 2.0 * turned).abs();
                pose.picture = (turned <= 0.5).then(|| back.clone());
            }
        }
        pose
    }
}

/// A piece that slides when its place changes, as a card makes room for another.
#[derive(Component, Default)]
pub struct Glide {
    shown: Option<Pos2>,
}

impl Glide {
    /// Comes a step nearer to `place`, and gives how far off it still is.
    fn step(&mut self, place: Pos2, share: f32) -> egui::Vec2 {
        let on_its_way = self.shown.filter(|shown| shown.distance(place) > 0.5);
        *self.shown.insert(on_its_way.map_or(place, |shown| shown.lerp(place, share))) - place
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, move_pieces.in_set(Step::Move));
}

type Moving<'a> = (Entity, &'a Piece, &'a mut Pose, AnyOf<(&'a mut Motion, &'a mut Glide)>);

fn move_pieces(
    mut pieces: Query<Moving>,
    settings: Res<Settings>,
    stage: Res<Stage>,
    time: Res<Time<Real>>,
    mut sounds: MessageWriter<Sound>,
    mut wake: Wake,
    mut commands: Commands,
) {
    let jumps = settings.reduced_motion || stage.is_changed();
    let glided = if jumps { 1.0 } else { (GLIDES_A_SECOND * time.delta_secs()).min(0.5) };
    for (entity, piece, mut pose, (motion, glide)) in &mut pieces {
        let mut wanted = Pose::REST;
        if let Some(mut motion) = motion {
            let since = wake.now() - *motion.began.get_or_insert(wake.now());
            let progress = if settings.reduced_motion { Some(1.0) } else { motion.progress(since) };
            sounds.write_batch(motion.sound.take_if(|(_, at)| progress >= Some(*at)).map(|(sound, _)| sound));
            match progress {
                Some(1.0) if motion.is_leaving => commands.entity(entity).despawn(),
                Some(1.0) => _ = commands.entity(entity).remove::<Motion>(),
                _ => wanted = motion.pose(progress),
            }
            wake.again();
        }
        if let Some(mut glide) = glide {
            wanted.offset += glide.step(piece.rect.center(), glided);
        }
        if wanted != Pose::REST {
            wake.again();
        }
        pose.set_if_neq(wanted);
    }
}
