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
use parlour::internals::app::blackjack::together::{self, Sofa};
use parlour::internals::blackjack::Sitter;
use parlour::internals::go::go_match::Match;
use parlour::internals::go::record::Collection;
use parlour::internals::go::session::Session;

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
        report(&mut rig, &format!("{STONES} stones, {what}"), targets, move_about);
    }
    rig.settle();
    rig.assert_sees("visits");
    time_motion(targets);
}

/// The most that ever moves at once: a whole board's territory, half a board of captures, and a deal to four.
fn time_motion(targets: &mut Targets) {
    let count: Press = |frame| (frame % 25 == 0).then(|| Key::Character("c".into()));
    let step: Press = |frame| (frame % 25 == 0).then(|| Key::Character([",", "."][frame / 25 % 2].into()));
    let deal: Press = |frame| (frame % 10 == 0).then_some(Key::Enter);
    for (what, scene, record, press) in [
        ("360 points of territory filling in", GO, "(;SZ[19];B[jj])", count),
        ("171 stones being captured", GO, "(;SZ[19]AW[aa:is]AB[ja:jr];B[js])", step),
        ("A blackjack match for four", together::SCENE, "(;)", deal),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut rig = Rig::new(Options { scene, data_dir: Some(folder.path().into()), ..default() });
        time_own_systems(&mut rig.app);
        rig.settle();
        let world = rig.app.world_mut();
        **world.resource_mut::<Go>() =
            Match::of(Session::open(Collection::from_text(record).unwrap()), default());
        world.resource_mut::<Sofa>().party.begin_again(&[Sitter::Guest; 4]);
        rig.settle();
        report(&mut rig, what, targets, press);
    }
}

/// The key to press in a frame.
type Press = fn(usize) -> Option<Key>;

/// The cursor moves all the time, and now and then the position changes and is saved.
fn move_about(frame: usize) -> Option<Key> {
    match frame % 100 {
        0 => Some(Key::Character(",".into())),
        50 => Some(Key::Character(".".into())),
        other => (other % 5 == 0).then_some(if other % 10 == 0 { Key::ArrowLeft } else { Key::ArrowRight }),
    }
}

fn report(rig: &mut Rig, what: &str, targets: &mut Targets, press: Press) {
    // Noting what is written is the tests' work, and no part of a frame.
    let written = rig.app.world_mut().remove_resource::<Written>().unwrap();
    rig.app.insert_resource(Stopwatch::default());
    let (mut own, whole): (Vec<_>, Vec<_>) = (0..FRAMES).map(|frame| time_frame(rig, press(frame))).unzip();
    rig.app.insert_resource(written);
    own.sort();
    let [mean, whole] = [&own, &whole].map(|times| times.iter().sum::<Duration>() / FRAMES as u32);
    let (slow, over) = (own[FRAMES * 99 / 100], own.iter().filter(|&&time| time >= LONGEST).count());
    println!("{what}: a frame takes {whole:.2?} on average");
    targets.check(format!("  our systems take {mean:.2?} of that"), mean < LONGEST);
    println!("  and under {slow:.2?} in 99% of frames; {over} of {FRAMES} reach {LONGEST:?}");
}

fn time_frame(rig: &mut Rig, key: Option<Key>) -> (Duration, Duration) {
    key.into_iter().for_each(|key| rig.tap(key));
    std::thread::sleep(FRAME);
    let start = Instant::now();
    rig.app.update();
    (std::mem::take(&mut rig.app.world_mut().resource_mut::<Stopwatch>().spent), start.elapsed())
}
