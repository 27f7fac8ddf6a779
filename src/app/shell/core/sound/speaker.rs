//! Plays sounds on a thread of its own. An open device costs processor time, so silence closes it.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, Source};

use super::super::settings::Settings;
use super::{Sound, tones};

const OPEN_FOR: Duration = Duration::from_secs(8);
const RATE: NonZero<u32> = NonZero::new(tones::RATE).unwrap();

pub fn plugin(app: &mut App) {
    let (speaker, requests) = mpsc::channel();
    std::thread::spawn(move || play(&requests));
    app.add_systems(Last, move |mut sounds: MessageReader<Sound>, settings: Res<Settings>| {
        // Squared, so that equal steps of the setting sound about equal.
        let gain = (f32::from(settings.volume) / 100.0).powi(2);
        for &sound in sounds.read().filter(|_| gain > 0.0) {
            speaker.send((sound, gain)).ok();
        }
    });
}

/// Each run of sounds opens whichever device is the default by then. With none, it goes unheard.
fn play(requests: &Receiver<(Sound, f32)>) {
    for first in requests {
        let device = DeviceSinkBuilder::from_default_device()
            .and_then(|device| device.with_error_callback(drop).open_sink_or_fallback());
        let rest = std::iter::from_fn(|| requests.recv_timeout(OPEN_FOR).ok());
        for (sound, gain) in std::iter::once(first).chain(rest) {
            if let Ok(device) = &device {
                let samples = SamplesBuffer::new(NonZero::<u16>::MIN, RATE, tones::samples(sound));
                device.mixer().add(samples.amplify(gain));
            }
        }
    }
}
