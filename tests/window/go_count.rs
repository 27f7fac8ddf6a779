//! The end of a game of Go: the proposal, open borders, and the computer's say.

use std::time::Duration;

use bevy::prelude::*;
use parlour::internals::app::go::{BoardView, Go, SCENE as GO};
use parlour::internals::app::shell::input::Intent;
use parlour::internals::go::Colour;
use parlour::internals::go::engine::EngineChoice;
use parlour::internals::go::go_match::{Computer, Match};
use parlour::internals::go::session::Session;

use crate::go::{at_record, await_marks, play};
use crate::player::{HANDS, Hand, Player};
use crate::shell::pieces;

/// Two walls, with a dead white stone on A4.
const SETTLED: &str = "(;SZ[7]AB[ca:dg]AW[ea:fg][ad]PL[B])";

/// Two people pass, and wait for the proposal.
fn at_the_count(hand: Hand, sgf: &str) -> Player {
    let mut player = at_record(hand, sgf);
    (0..2).for_each(|_| player.press("pass"));
    await_marks(&mut player);
    player
}

/// The stones that the board shows as dead.
fn dead(player: &Player) -> String {
    let (size, position) = (player.get::<Go>().size(), &player.get::<BoardView>().position);
    position.dead.points().map(|point| size.point_name(point)).collect::<Vec<_>>().join(" ")
}

#[test]
fn dead_stones_are_proposed_between_two_people_and_again_on_request() {
    let mut player = at_the_count(Hand::Pad, SETTLED);
    assert_eq!(dead(&player), "A4");
    assert!(!player.sees("A border is still open"));
    play(&mut player, "A4");
    let mut player = player.relaunch(GO);
    await_marks(&mut player);
    assert_eq!(dead(&player), "");
    player.option("suggest");
    assert_eq!(dead(&player), "A4");
}

#[test]
fn a_press_too_many_on_pass_settles_nothing() {
    for hand in HANDS {
        let mut player = at_record(hand, SETTLED);
        let pass = player.control("pass").unwrap().rect;
        player.press("pass");
        for _ in 0..4 {
            player.sleep(Duration::from_secs(2));
            if hand == Hand::Mouse {
                player.click(pass.center())
            } else {
                player.give(Intent::Confirm)
            }
            await_marks(&mut player);
        }
        assert_eq!((player.status(), dead(&player).as_str()), ("Mark the dead stones", "A4"), "{hand:?}");
        assert!(!player.control("accept-count").unwrap().rect.intersects(pass));
    }
}

#[test]
fn a_final_button_that_comes_up_under_the_pointer_waits_for_it_to_move() {
    let mut player = at_record(Hand::Mouse, SETTLED);
    player.keys("pp");
    await_marks(&mut player);
    let accept = player.control("accept-count").unwrap().rect.center_top() + bevy_egui::egui::vec2(0.0, 10.0);
    player.click(accept);
    player.sleep(Duration::from_secs(2));
    assert!(player.control("play-again").unwrap().rect.contains(accept));
    player.click(accept);
    assert!(player.status().starts_with("Black wins"));
    player.sleep(Duration::from_secs(2));
    player.press("play-again");
    assert_eq!(player.status(), "Black to play, move 1");
}

#[test]
fn accepting_waits_for_the_proposal() {
    let mut player = at_record(Hand::Keyboard, SETTLED);
    player.keys("ppa");
    player.await_thread_at_pace(Duration::ZERO, |rig| rig.status() != "Mark the dead stones");
    // 14 points and a prisoner, against 7.
    assert_eq!(player.status(), "Black wins by 8");
}

#[test]
fn an_open_border_is_warned_of_and_nobody_has_passed_after_resuming() {
    let mut player = at_the_count(Hand::Mouse, "(;SZ[9]AB[ea:eg]AW[fa:fi]PL[B])");
    player.assert_sees("A border is still open");
    player.press("resume");
    assert!(!player.sees("passed") && !player.sees("A border is still open"));
}

#[test]
fn a_dead_stone_in_its_own_sides_territory_is_shown_as_dead() {
    let mut player = at_the_count(Hand::Mouse, "(;SZ[7]AB[ca:dg][ad]AW[ea:fg]PL[B])");
    let faded = |player: &mut Player| {
        player.sleep(Duration::from_secs(1));
        pieces(player).iter().filter(|piece| piece.opacity < 1.0).count()
    };
    assert_eq!(faded(&mut player), 0);
    play(&mut player, "A4");
    assert_eq!(faded(&mut player), 1);
}

#[test]
fn the_computer_objects_to_its_living_group_being_marked() {
    for (hand, answer, status) in [
        (Hand::Mouse, "settle-by-play", "Black to play, move 3"),
        (Hand::Keyboard, "take-its-marks", "Mark the dead stones"),
        (Hand::Pad, "keep-my-marks", "Black wins by 50"),
    ] {
        let mut player = at_the_count(hand, SETTLED);
        let computer = Computer::new(Colour::White, EngineChoice::EMBEDDED);
        let mut go = player.app.world_mut().resource_mut::<Go>();
        **go = Match::restore(Session::restore(go.snapshot()), default(), Some(computer));
        play(&mut player, "E4");
        player.press("accept-count");
        player.assert_sees("The computer disagrees");
        player.press(answer);
        assert_eq!(player.status(), status);
    }
}
