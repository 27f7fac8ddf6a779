//! The real program in a real window.

use std::fs;
use std::process::Command;

use crate::desktop::{Desktop, Running};

#[test_with::executable(Xvfb, xdotool)]
#[test]
fn all_three_games_are_played_in_the_real_window() {
    let desktop = Desktop::start();
    let parlour = Running(desktop.parlour().spawn().unwrap());
    desktop.expect("version", "Parlour — Welcome");
    desktop.wait("gold button", || desktop.pixel(150, 552) == [0xe0, 0xb2, 0x5a]);
    desktop.wait("green felt", || matches!(desktop.pixel(885, 330), [red, green, _] if green > 2 * red));
    // With no window manager, nothing else gives the window the keyboard.
    desktop.xdotool("search --name ^Parlour windowfocus --sync");

    desktop.expect("mousemove 270 608 click 1", "Two Player Mode — Player1(X) to move");
    desktop.expect("mousemove 500 260 click 1", "Player2(O) to move");
    desktop.expect("key Right Return Down Return Left Return Right Right Down space", "Player1(X) Wins!");

    desktop.expect("mousemove 0 0 key Escape Right Right Return", "Blackjack — Place your bet — Pot 500");
    desktop.expect("key Return", "You have 14 — Pot 490");
    drop(parlour);
    let mut parlour = Running(desktop.parlour().spawn().unwrap());
    desktop.expect("version", "Parlour — Welcome");
    desktop
        .expect("search --name ^Parlour windowfocus --sync key --window 0 Return", "You have 14 — Pot 490");
    desktop.expect("key s", "Dealer busts. You win — Pot 510");

    desktop.expect("key Escape Left Down Return Return", "Go — Black to play, move 1");
    desktop.expect("key Return Return", "White to play, move 2 — Refused: the point is occupied");
    desktop.expect("key Left Return ctrl+c u u", "Black to play, move 1");
    desktop.expect("key ctrl+v Right Return", "Black to play, move 3");
    desktop.expect("key p p a", "White wins by 6.5");
    desktop.xdotool("key ctrl+s o n e Return");
    let saved = desktop.folder.path().join("one.sgf");
    desktop.wait("saved record", || fs::read_to_string(&saved).is_ok_and(|sgf| sgf.contains("RE[W+6.5]")));

    desktop.expect("search --name ^Parlour windowsize 1 1 key --window 0 Escape", "Parlour — Welcome");
    desktop.xdotool("key Down Down Down Right Return");
    desktop.wait("exit", || parlour.0.try_wait().unwrap().is_some());
    assert!(parlour.0.wait().unwrap().success());

    let _again = Running(desktop.parlour().arg("one.sgf").env("LC_ALL", "ru_RU.UTF-8").spawn().unwrap());
    desktop.expect("version", "Parlour — Го — Белые выиграли");
}

#[test_with::executable(Xvfb, xdotool)]
#[test]
fn a_change_of_layout_leaves_the_keys_alive_and_a_huge_window_is_survived() {
    let desktop = Desktop::start();
    let _parlour = Running(desktop.parlour().args(["--scene", "go"]).spawn().unwrap());
    desktop.expect("version", "Black to play, move 1");
    // Alt and Shift, of which Alt is let go as Meta.
    desktop.xdotool("search --name ^Parlour windowfocus --sync");
    desktop.expect("keydown 64 keydown 50 keyup 64 keyup 50 key Return", "move 2");
    desktop.expect("key alt+p Left Return", "move 3");
    desktop
        .expect("search --name ^Parlour windowsize 20000 300 sleep 1 key --window 0 Left Return", "move 4");
    desktop.expect("search --name ^Parlour windowsize 800 600 key --window 0 Left Return", "move 5");
}

#[track_caller]
fn assert_explains(mut parlour: Command, cause: &str) {
    let output = parlour.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && said.lines().count() == 1 && said.contains(cause),
        "{output:?}"
    );
}

#[test_with::executable(Xvfb, xdotool)]
#[test]
fn a_missing_display_or_adapter_is_explained_in_one_sentence() {
    let desktop = Desktop::start();
    let mut without_display = desktop.parlour();
    without_display.env_remove("DISPLAY");
    assert_explains(without_display, "no display");

    let mut without_adapter = desktop.parlour();
    without_adapter.env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json");
    assert_explains(without_adapter, "no graphics adapter");
}
