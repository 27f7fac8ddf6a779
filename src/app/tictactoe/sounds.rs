//! The sound of a result.

use bevy::prelude::*;

use super::state::Current;
use crate::app::shell::core::Sound;

pub fn sound_result(series: Current, mut was_over: Local<bool>, mut sounds: MessageWriter<Sound>) {
    let outcome = series.position().outcome();
    if !std::mem::replace(&mut *was_over, outcome.is_some()) && !series.scene.is_changed() {
        sounds.write_batch(outcome.map(|outcome| Sound::of_result(series.for_people(outcome))));
    }
}
