//! A frame on a full 19×19 board, short of rendering: Parlour's own systems, and the whole.

use std::time::{Duration, Instant};

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, EguiPreUpdateSet};
use parlour::internals::app::go::{Go, SCENE as GO};
use parlour::internals::app::shell::core::{Options, Seed, Step};
use parlour::internals::go::Move;
use rand::seq::IteratorRandom;

use crate::Targets;
use crate::devices::{FRAME, Rig, Written};

const LONGEST: Duration = Duration::from_millis(2);
const STONES: usize = 300;
const FRAMES: usize = 600;

#[derive(Resource, Default)]
struct Stopwatch {
    started: Option<Instant>,
    spent: Duration,
}

fn start(mut watch: ResMut<Stopwatch>) {
    watch.started = Some(Instant::now());
}

fn stop(mut watch: ResMut<Stopwatch>) {
    let lap = watch.started.take().unwrap().elapsed();
    watch.spent += lap;
}

fn time_own_systems(app: &mut App) {
    let before_pass = (
        start.after(EguiPreUpdateSet::ProcessInput).before(Step::Read),
        stop.after(Step::Read).before(EguiPreUpdateSet::BeginPass),
    );
    let after_pass = (
        start.after(EguiPostUpdateSet::EndPass).before(Step::Check),
        stop.after(Step::Check).before(EguiPostUpdateSet::ProcessOutput),
    );
    app.init_resource::<Stopwatch>()
        .add_systems(PreUpdate, before_pass)
        .add_systems(Update, (start.before(Step::Panels), stop.after(Step::Finish)))
        .add_systems(PostUpdate, after_pass);
}

pub fn time_frames(targets: &mut Targets) {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::new(Options { scene: GO, data_dir: Some(folder.path().into()), ..default() });
    let (go, mut rng) = (&mut *rig.app.world_mut().resource_mut::<Go>(), Seed(1).rng());
    while go.game().board().stones().count() < STONES {
        let legal = go.size().points().map(Move::Place).filter(|&play| go.check(play).is_ok());
        let play = legal.choose(&mut rng).unwrap();
        go.player_move(play).unwrap();
    }
    time_own_systems(&mut rig.app);
    rig.settle();
    rig.keys("n");
    for (what, keys) in [("with move numbers", ""), ("and the engine analysing", "ls")] {
        rig.keys(keys);
        // Noting what is written is the tests' work, and no part of a frame.
        let written = rig.app.world_mut().remove_resource::<Written>().unwrap();
        rig.app.insert_resource(Stopwatch::default());
        let (mut own, whole): (Vec<_>, Vec<_>) = (0..FRAMES).map(|frame| time_frame(&mut rig, frame)).unzip();
        rig.app.insert_resource(written);
        own.sort();
        let [mean, whole] = [&own, &whole].map(|times| times.iter().sum::<Duration>() / FRAMES as u32);
        let (slow, over) = (own[FRAMES * 99 / 100], own.iter().filter(|&&time| time >= LONGEST).count());
        println!("{STONES} stones, {what}: a frame takes {whole:.2?} on average");
        targets.check(format!("  our systems take {mean:.2?} of that"), mean < LONGEST);
        println!("  and under {slow:.2?} in 99% of frames; {over} of {FRAMES} reach {LONGEST:?}");
    }
    rig.settle();
    rig.assert_sees("visits");
}

/// The cursor moves all the time, and now and then the position changes and is saved.
fn time_frame(rig: &mut Rig, frame: usize) -> (Duration, Duration) {
    match frame % 100 {
        0 => rig.tap(Key::Character(",".into())),
        50 => rig.tap(Key::Character(".".into())),
        other if other % 5 == 0 => rig.tap(if other % 10 == 0 { Key::ArrowLeft } else { Key::ArrowRight }),
        _ => {}
    }
    std::thread::sleep(FRAME);
    let start = Instant::now();
    rig.app.update();
    (std::mem::take(&mut rig.app.world_mut().resource_mut::<Stopwatch>().spent), start.elapsed())
}
