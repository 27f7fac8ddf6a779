//! Plays sounds on a thread of its own. An open device costs processor time, so silence closes it.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::StreamError;
use rodio::{DeviceSinkBuilder, Source};

use super::super::settings::Settings;
use super::message::Sound;
use super::tones;

const OPEN_FOR: Duration = Duration::from_secs(8);
/// ALSA fills the terminal at each failure to open, so after these the next try waits for a silence.
const MOST_FAILURES: usize = 2;
const RATE: NonZero<u32> = NonZero::new(tones::RATE).unwrap();

pub fn plugin(app: &mut App) {
    let (speaker, requests) = mpsc::channel();
    std::thread::spawn(move || play(&requests, open_default_device));
    app.add_systems(Last, move |mut sounds: MessageReader<Sound>, settings: Res<Settings>| {
        // Squared, so that equal steps of the setting sound about equal.
        let gain = (f32::from(settings.volume) / 100.0).powi(2);
        for &sound in sounds.read().filter(|_| gain > 0.0) {
            speaker.send((sound, gain)).ok();
        }
    });
}

/// Gives the means to play a sound at a gain, which says whether the device was still there.
fn open_default_device() -> Option<impl FnMut(Sound, f32) -> bool> {
    let is_lost = Arc::<AtomicBool>::default();
    let flag = is_lost.clone();
    let on_error = move |error| _ = flag.fetch_or(error != StreamError::BufferUnderrun, Ordering::Relaxed);
    let device = DeviceSinkBuilder::from_default_device()
        .ok()?
        .with_error_callback(on_error)
        .open_sink_or_fallback()
        .ok()?;
    Some(move |sound: Sound, gain: f32| {
        let (speed, loudness) = sound.variation(&mut rand::rng());
        let samples = SamplesBuffer::new(NonZero::<u16>::MIN, RATE, tones::samples(sound));
        device.mixer().add(samples.speed(speed).amplify(gain * loudness));
        !is_lost.load(Ordering::Relaxed)
    })
}

/// A sound that finds no device open, or a lost one, opens whichever is the default by then. With none, it goes unheard.
fn play<D: FnMut(Sound, f32) -> bool>(
    requests: &Receiver<(Sound, f32)>,
    mut open: impl FnMut() -> Option<D>,
) {
    for first in requests {
        let (mut device, mut failures) = (None, 0);
        let rest = std::iter::from_fn(|| requests.recv_timeout(OPEN_FOR).ok());
        for (sound, gain) in std::iter::once(first).chain(rest) {
            let mut is_played = |device: &mut D| device(sound, gain);
            if !device.as_mut().is_some_and(&mut is_played) && failures < MOST_FAILURES {
                device = open().and_then(|mut opened| is_played(&mut opened).then_some(opened));
                failures += usize::from(device.is_none());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn sound_comes_back_with_the_next_device_after_one_is_lost() {
        let ((speaker, requests), heard) = (mpsc::channel(), &RefCell::new(Vec::new()));
        ["a", "b", "c", "d"].into_iter().for_each(|name| speaker.send((Sound(name), 1.0)).unwrap());
        drop(speaker);
        // The first device is lost after one sound, and there is none for the next.
        let mut devices = [Some(1), None, Some(9)].into_iter();
        play(&requests, || {
            let mut lasts = 0..devices.next()??;
            Some(move |sound: Sound, _| lasts.next().inspect(|_| heard.borrow_mut().push(sound.0)).is_some())
        });
        assert_eq!(*heard.borrow(), ["a", "c", "d"]);
    }
}
