//! Outside engines in the window: setting them up, their clocks, and their failures.

use std::fs;
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour::internals::app::go::{Go, SCENE as GO};
use parlour::internals::go::{Colour, Move};

use crate::go::{at_record, play, set};
use crate::go_computer::against_computer;
use crate::player::{Hand, Player};

#[test_with::executable(gnugo || "/usr/games/gnugo")]
#[test]
fn gnu_go_is_offered_and_plays() {
    let mut player = against_computer(Hand::Pad, &[("engine", 1), ("your-colour", 1)]);
    player.assert_sees("GNU Go");
    player.await_thread(|rig| rig.status() == "White to play, move 2");
    assert!(matches!(player.get::<Go>().game().last_move(), Some((Colour::Black, Move::Place(_)))));
}

/// Types the mock engine's command line into Engines. With this fault, it is to play C3 and then D4.
fn type_mock(player: &mut Player, fault: &str) {
    let mock = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/engines/mock.sh");
    let command = format!("sh \"{mock}\" \"{}\" {fault} \"C3 D4\"", player.folder.path().display());
    player.option("engines");
    player.press("other-engines");
    player.write("other-engine", &command);
}

/// Keeps what is in the Engines dialog, and waits for the engines to be tried.
fn keep_engines(player: &mut Player) {
    player.press("ok");
    player.await_thread(|rig| !rig.sees("Trying the engine"));
}

/// Starts a game against the mock engine, which has its fault from then on, and plays a stone.
fn against_mock(fault: &str, clock: i32) -> Player {
    let mut player = Player::new(Hand::Keyboard, GO);
    let spent = player.folder.path().join("spent");
    fs::write(&spent, "").unwrap();
    type_mock(&mut player, fault);
    keep_engines(&mut player);
    fs::remove_file(spent).and_then(|()| fs::remove_file(player.folder.path().join("pids"))).unwrap();
    player.option("new-game");
    player.press("computer");
    set(&mut player, "engine", 3);
    set(&mut player, "clock", clock);
    player.press("start");
    play(&mut player, "E5");
    player
}

/// Waits until the mock engine is held up by its fault.
fn await_fault(player: &mut Player) {
    let spent = player.folder.path().join("spent");
    player.await_thread(|_| spent.exists());
}

#[test]
fn the_window_sleeps_while_the_engine_thinks_and_its_answer_wakes_it() {
    let mut player = against_mock("late", 0);
    await_fault(&mut player);
    // Long enough for the notice of the set-up to go.
    player.sleep(Duration::from_secs(10));
    assert_eq!(
        (player.status(), player.next_frame(), player.is_woken()),
        ("White to play, move 2", None, false)
    );
    fs::write(player.folder.path().join("go"), "").unwrap();
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
}

#[test]
fn an_engines_clock_waits_while_it_loads_and_runs_while_it_thinks() {
    for (fault, charged) in [("late-boardsize", 0), ("late", 100)] {
        let mut player = against_mock(fault, 1);
        await_fault(&mut player);
        player.sleep(Duration::from_secs(100));
        let left = player.get::<Go>().clocks().unwrap().white.time_left().unwrap();
        assert_eq!((Duration::from_secs(1800) - left).as_secs() / 50 * 50, charged, "{fault}");
    }
}

#[test]
fn no_engine_plays_under_the_name_of_one_that_is_gone() {
    let player = against_mock("late", 0);
    fs::write(player.folder.path().join("engines.json"), "{").unwrap();
    let mut player = player.relaunch(GO);
    player.assert_sees("engines.json is damaged");
    player.await_thread(|rig| rig.sees("The other engine is not set up"));
    player.press("close");
    assert_eq!(player.status(), "White to play, move 2");
    type_mock(&mut player, "none");
    keep_engines(&mut player);
    player.press("retry");
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
}

#[test]
fn an_engine_is_tried_before_it_is_kept() {
    let mut player = Player::new(Hand::Keyboard, GO);
    player.option("engines");
    player.press("other-engines");
    player.assert_sees("github.com/lightvector/KataGo");
    for (field, text, cause) in [
        ("katago-program", "katago", "both its program and a network"),
        ("katago-network", "absent.gz", "no network at absent.gz"),
    ] {
        player.write(field, text);
        keep_engines(&mut player);
        player.assert_sees(cause);
    }
    player.press("cancel");
    player.press("close");
    type_mock(&mut player, "no-weights");
    keep_engines(&mut player);
    player.assert_sees("no weights found");
    assert!(!player.folder.path().join("engines.json").exists());
    keep_engines(&mut player);
    assert!(fs::read_to_string(player.folder.path().join("engines.json")).unwrap().contains("mock.sh"));
}

#[test]
fn an_open_review_goes_over_to_an_engine_that_is_set_up() {
    let mut player = at_record(Hand::Keyboard, "(;SZ[5];B[aa];)");
    player.press("review");
    player.await_thread(|rig| rig.get::<Go>().review().is_finished());
    player.assert_sees("small network judged this game");
    type_mock(&mut player, "none");
    player.step("analyst", 3);
    keep_engines(&mut player);
    player.option("review-again");
    player.press("start");
    player.await_thread(|rig| {
        rig.get::<Go>().review().line.judge.as_ref().is_some_and(|judge| judge.name().starts_with("Mock"))
    });
}

#[test]
fn an_engine_that_fails_gives_a_message_and_leaves_the_game_to_be_retried() {
    for (fault, message) in
        [("crash", "out of memory"), ("occupied", "the point is occupied"), ("nonsense", "banana")]
    {
        let mut player = against_mock(fault, 0);
        player.await_thread(|rig| rig.sees(message));
        player.press("close");
        assert_eq!(player.status(), "White to play, move 2");
        player.press("retry");
        player.await_thread(|rig| rig.status() == "Black to play, move 3");
    }
}

#[test]
fn quitting_ends_an_engine_that_hangs() {
    let mut player = against_mock("hang", 0);
    let folder = player.folder.path().to_owned();
    await_fault(&mut player);
    player.key(Key::Escape);
    player.press("quit");
    let pids = std::fs::read_to_string(folder.join("pids")).unwrap();
    let probe =
        std::process::Command::new("sh").args(["-c", "kill -0 $0", pids.lines().next().unwrap()]).output();
    assert!(!probe.unwrap().status.success());
}
