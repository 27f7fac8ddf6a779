//! A frame on a full 19×19 board, short of rendering: Parlour's systems, and Bevy's and egui's with them.

use std::time::{Duration, Instant};

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour::internals::app::Options;
use parlour::internals::app::go::Go;
use parlour::internals::app::shell::{Scene, Seed};
use parlour::internals::go::Move;
use rand::seq::IteratorRandom;

use crate::Judge;
use crate::devices::{FRAME, Rig};

const LONGEST: Duration = Duration::from_millis(2);
const STONES: usize = 300;
const FRAMES: usize = 600;

pub fn time_frames(judge: &mut Judge) {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::new(Options { scene: Scene::Go, data_dir: Some(folder.path().into()), ..default() });
    let (go, mut rng) = (&mut *rig.app.world_mut().resource_mut::<Go>(), Seed(1).rng());
    while go.game().board().stones().count() < STONES {
        let legal = go.size().points().map(Move::Place).filter(|&play| go.check(play).is_ok());
        let play = legal.choose(&mut rng).unwrap();
        go.play(play).unwrap();
    }
    rig.settle();
    rig.keys("n");
    for (what, keys) in [("with move numbers", ""), ("and the engine analysing", "ls")] {
        rig.keys(keys);
        let mut times: Vec<_> = (0..FRAMES).map(|frame| time_frame(&mut rig, frame)).collect();
        times.sort();
        let (usual, slow) = (times[FRAMES / 2], times[FRAMES * 99 / 100]);
        judge.judge(
            format!("{STONES} stones, {what}: a frame takes {usual:.2?}, and 99% under {slow:.2?}"),
            slow < LONGEST,
        );
    }
    rig.assert_sees("visits");
}

/// The cursor moves all the time, and now and then the position changes and is saved.
fn time_frame(rig: &mut Rig, frame: usize) -> Duration {
    match frame % 100 {
        0 => rig.tap(Key::Character(",".into())),
        50 => rig.tap(Key::Character(".".into())),
        other if other % 5 == 0 => rig.tap(if other % 10 == 0 { Key::ArrowLeft } else { Key::ArrowRight }),
        _ => {}
    }
    std::thread::sleep(FRAME);
    let start = Instant::now();
    rig.app.update();
    start.elapsed()
}
