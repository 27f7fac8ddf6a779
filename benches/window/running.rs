//! The real window: how soon it is drawn, beside an empty Bevy window, and what it costs at rest.

use std::process::{Command, exit};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use parlour::internals::app::shell::core::Options;
use parlour::internals::app::with_window;

use crate::desktop::{Desktop, Running};
use crate::{Targets, well_used};

const LAUNCHES: usize = 15;
const SLOWEST_LAUNCH: f64 = 1.3;
/// Against a launch with no saves.
const SLOWEST_WELL_USED: f64 = 1.05;
/// Of a core, on the software renderer that Xvfb has.
const MOST_IDLE: f64 = 3.0;
/// Longer than a notice shows.
const SETTLING: Duration = Duration::from_secs(4);
const IDLING: Duration = Duration::from_secs(10);
/// A point on Welcome's first button, and its colour.
const BUTTON: (u64, u64, [u8; 3]) = (150, 554, [0xe0, 0xb2, 0x5a]);

/// This program stands in for the two windows that `parlour` cannot be.
pub fn be_child(is_given: impl Fn(&str) -> bool) {
    if is_given("--empty") {
        let window = Window { resolution: (1280, 800).into(), ..default() };
        let plugins = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() });
        let mut app = App::new();
        app.add_plugins(plugins.disable::<LogPlugin>())
            .insert_resource(ClearColor(Color::srgb_u8(0xe0, 0xb2, 0x5a)));
        app.world_mut().spawn((Camera2d, Msaa::Off));
        exit(app.run().is_error().into());
    }
    if is_given("--with-pad") {
        let mut app = with_window(Options { data_dir: Some(".".into()), ..default() });
        let pad = app.world_mut().spawn_empty().id();
        let plugged = GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        app.world_mut().write_message(GamepadConnectionEvent::new(pad, plugged));
        exit(app.run().is_error().into());
    }
}

fn child(desktop: &Desktop, role: &str) -> Command {
    let mut command = desktop.command(env::current_exe().unwrap().to_str().unwrap());
    command.arg(role);
    command
}

pub fn time_launch(targets: &mut Targets) {
    let desktop = Desktop::start();
    let is_drawn =
        || desktop.pixel(BUTTON.0, BUTTON.1).iter().zip(BUTTON.2).all(|(&is, due)| is.abs_diff(due) < 3);
    // The button is egui's, and the felt is a sprite, which the empty window has in the button's colour.
    let has_felt = || matches!(desktop.pixel(885, 330), [red, green, _] if green / 2 > red || red > 0xd0);
    let time = |mut command: Command| {
        desktop.wait("empty screen", || !is_drawn());
        let (start, _running) = (Instant::now(), Running(command.spawn().unwrap()));
        desktop.wait("first picture", || is_drawn() && has_felt());
        start.elapsed()
    };
    let well_used = || {
        let mut command = desktop.command(env!("CARGO_BIN_EXE_parlour"));
        command.args(["--seed", "1", "--data-dir", "well-used"]);
        command
    };
    well_used::fill(&desktop.folder.path().join("well-used"));
    // The first round fills the disk's and the driver's caches.
    let rounds =
        (0..=LAUNCHES).map(|_| [desktop.parlour(), child(&desktop, "--empty"), well_used()].map(time));
    let rounds = &Vec::from_iter(rounds)[1..];
    let [ours, empty, full] = [0, 1, 2].map(|which| {
        *Vec::from_iter(rounds.iter().map(|round| round[which])).select_nth_unstable(LAUNCHES / 2).1
    });
    let ratio = ours.div_duration_f64(empty);
    targets.check(
        format!("Launch: {ours:.0?} against an empty window's {empty:.0?}, {ratio:.2} times"),
        ratio <= SLOWEST_LAUNCH,
    );
    let (ratio, games, problems) = (full.div_duration_f64(ours), well_used::GAMES, well_used::PROBLEMS);
    targets.check(
        format!("  with {games} games, {problems} problems due and a large library: {full:.0?}, {ratio:.2} times that"),
        ratio <= SLOWEST_WELL_USED,
    );
}

/// All at once, each on a display of its own.
pub fn measure_idling(targets: &mut Targets) {
    let start = |(what, scene, keys): (&'static str, Option<&str>, &str)| {
        let desktop = Desktop::start();
        let mut command = scene.map_or_else(|| child(&desktop, "--with-pad"), |_| desktop.parlour());
        let running =
            Running(command.args(scene.iter().flat_map(|scene| ["--scene", scene])).spawn().unwrap());
        desktop.expect("version", "Parlour — ");
        desktop.wait("table", || !desktop.title().contains("Shuffling"));
        desktop.xdotool(&format!("search --name ^Parlour windowfocus --sync key --window 0 {keys}"));
        (what, running, desktop)
    };
    let windows = [
        ("Welcome, with a gamepad", None, "Right"),
        ("tic-tac-toe", Some("one-player"), "Return"),
        ("Go", Some("go"), "Return"),
        ("blackjack", Some("blackjack"), "Return"),
    ]
    .map(start);
    thread::sleep(SETTLING);
    let spent = || windows.each_ref().map(|window| processor_time(&window.1));
    let before = spent();
    thread::sleep(IDLING);
    for (((what, ..), before), after) in windows.iter().zip(before).zip(spent()) {
        let share = 100.0 * (after - before).div_duration_f64(IDLING);
        targets.check(format!("Idle at {what}: {share:.1}% of a core"), share < MOST_IDLE);
    }
}

fn processor_time(running: &Running) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = fs::read_to_string(format!("/proc/{}/stat", running.0.id())).unwrap();
    let user_and_system = stat.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
    TICK * user_and_system.map(|ticks| ticks.parse::<u32>().unwrap()).sum()
}
