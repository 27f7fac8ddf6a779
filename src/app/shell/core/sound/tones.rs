//! Makes each sound's samples from the tones that `assets/sounds.ron` lists for it.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::message::Sound;

pub const RATE: u32 = 48_000;
/// After so many times its `fade`, a tone is 70 dB down.
const FADES: f32 = 8.0;

static SOUNDS: LazyLock<HashMap<String, Vec<Tone>>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../../assets/sounds.ron")).expect("the embedded sounds parse")
});

/// Times are in seconds.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Tone {
    at: f32,
    pitch: f32,
    /// The width of a band of noise around the pitch, as a share of it. With none, the tone is pure.
    noise: f32,
    rise: f32,
    fade: f32,
    level: f32,
}

impl Tone {
    fn samples(&self, rng: &mut StdRng) -> impl Iterator<Item = f32> {
        let step = 1.0 / RATE as f32;
        // A band of noise is a pure tone whose phase wanders.
        let wander = (3.0 * TAU * self.noise * self.pitch * step).sqrt();
        let mut phase = 0.0_f32;
        (0..((self.rise + FADES * self.fade) / step) as usize).map(move |sample| {
            let since_peak = sample as f32 * step - self.rise;
            let envelope =
                if since_peak < 0.0 { 1.0 + since_peak / self.rise } else { (-since_peak / self.fade).exp() };
            let value = phase.sin() * envelope * self.level;
            phase = (phase + TAU * self.pitch * step + wander * rng.random_range(-1.0..1.0)) % TAU;
            value
        })
    }
}

/// One channel, or nothing for a name that the file lacks.
pub fn samples(sound: Sound) -> Vec<f32> {
    let (mut mixed, mut rng) = (Vec::new(), StdRng::seed_from_u64(0));
    for tone in SOUNDS.get(sound.0).into_iter().flatten() {
        for (place, value) in ((tone.at * RATE as f32) as usize..).zip(tone.samples(&mut rng)) {
            mixed.resize(mixed.len().max(place + 1), 0.0);
            mixed[place] += value;
        }
    }
    mixed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_does_not_clip_and_ends_in_silence() {
        let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak, value| value.abs().max(peak));
        for name in SOUNDS.keys() {
            let samples = samples(Sound(name));
            assert!((0.1..1.0).contains(&peak(&samples)), "{name} peaks at {}", peak(&samples));
            assert!(peak(&samples[samples.len() - 48..]) < 1e-3, "{name} is cut off");
        }
    }

    #[test]
    fn a_pure_tone_has_its_pitch() {
        let tone = Tone { pitch: 440.0, fade: 1.0 / FADES, level: 1.0, ..Tone::default() };
        let second: Vec<f32> = tone.samples(&mut StdRng::seed_from_u64(0)).collect();
        let cycles = second.windows(2).filter(|pair| pair[0] >= 0.0 && pair[1] < 0.0).count();
        assert_eq!(cycles, 440);
    }
}
