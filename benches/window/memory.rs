//! Resident memory over a thousand games of each kind, and a thousand scene switches in the real window.

use std::fs;
use std::time::Duration;

use bevy::prelude::*;
use parlour::internals::app::blackjack::{Blackjack, SCENE as BLACKJACK};
use parlour::internals::app::go::SCENE as GO;
use parlour::internals::app::shell::core::{Options, Scene};
use parlour::internals::app::tictactoe::{TWO_PLAYER, TicTacToe};

use crate::Targets;
use crate::desktop::{Desktop, Running};
use crate::devices::Rig;

const WARMING: usize = 200;
const ROUNDS: usize = 1_000;
/// In MiB. A leak of 4 KiB a round would pass it.
const FLAT: f64 = 4.0;

fn resident(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

fn compare(targets: &mut Targets, what: &str, process: u32, mut round: impl FnMut()) {
    let [before, after] = [WARMING, ROUNDS].map(|rounds| {
        (0..rounds).for_each(|_| round());
        resident(process)
    });
    targets.check(format!("{ROUNDS} {what}: from {before:.1} to {after:.1} MiB"), after - before < FLAT);
}

pub fn weigh(targets: &mut Targets) {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::new(Options { data_dir: Some(folder.path().into()), ..default() });
    compare(targets, "rounds of all three games", std::process::id(), || play_each_game(&mut rig));
    assert_eq!(rig.get::<TicTacToe>().two_player.score().x as usize, WARMING + ROUNDS);
    assert_eq!(fs::read_dir(folder.path().join("games")).unwrap().count(), WARMING + ROUNDS);

    let desktop = Desktop::start();
    let running = Running(desktop.parlour().args(["--scene", "go"]).spawn().unwrap());
    desktop.expect("version", "Parlour — Go");
    desktop.expect("search --name ^Parlour windowfocus --sync key --window 0 Return", "move 2");
    let mut ways = [("key Escape", "Welcome"), ("key Return", "Go")].into_iter().cycle();
    compare(targets, "scene switches in the window", running.0.id(), || {
        ways.next().inspect(|(keys, title)| desktop.expect(keys, title));
    });
}

fn play_each_game(rig: &mut Rig) {
    use bevy::input::keyboard::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter};

    let enter = |rig: &mut Rig, scene| {
        rig.app.world_mut().resource_mut::<NextState<Scene>>().set(scene);
        rig.settle();
    };
    enter(rig, TWO_PLAYER);
    rig.keys("r");
    let up_the_middle = [Enter, ArrowLeft, Enter, ArrowUp, ArrowRight, Enter, ArrowLeft, Enter];
    let rest = [ArrowDown, ArrowDown, ArrowRight, Enter];
    up_the_middle.into_iter().chain(rest).for_each(|key| rig.tap(key));
    rig.settle();

    enter(rig, GO);
    rig.command("n");
    rig.keys("\n\nppa");
    rig.await_thread(|rig| rig.status().contains("wins"));

    enter(rig, BLACKJACK);
    let rounds = rig.get::<Blackjack>().rounds_cleared();
    while rig.get::<Blackjack>().rounds_cleared() == rounds {
        rig.sleep(Duration::from_secs(2));
        rig.keys("\n");
    }
    rig.sounds.clear();
}
