//! Which sounds each game makes, and when.

use std::time::Duration;

use parlour::internals::app::blackjack::SCENE as BLACKJACK;
use parlour::internals::app::go::SCENE as GO;
use parlour::internals::app::shell::core::samples;
use parlour::internals::app::tictactoe::TWO_PLAYER;
use parlour::internals::blackjack::Rank::*;

use crate::blackjack::{choose, sit_down};
use crate::go::{play, set};
use crate::player::{Hand, Player};
use crate::tictactoe;

/// The sounds since the last call.
fn heard(player: &mut Player) -> String {
    player.wait(Duration::from_millis(400));
    let sounds = std::mem::take(&mut player.sounds);
    assert!(sounds.iter().all(|&sound| !samples(sound).is_empty()), "one of {sounds:?} is not in the file");
    sounds.iter().map(|sound| sound.0).collect::<Vec<_>>().join(" ")
}

#[test]
fn marks_and_their_result_sound_but_not_an_undo_or_a_return() {
    let mut player = Player::new(Hand::Mouse, TWO_PLAYER);
    tictactoe::play(&mut player, &[(0, 0), (0, 0), (1, 0), (0, 1), (1, 1), (0, 2)]);
    assert_eq!(heard(&mut player), "mark refused mark mark mark win mark");
    choose(&mut player, &["undo", "menu", "one-player", "menu", "continue-two-player"]);
    assert_eq!(heard(&mut player), "");
}

#[test]
fn stones_captures_the_last_seconds_and_the_result_sound() {
    let mut player = Player::new(Hand::Mouse, GO);
    player.option("new-game");
    set(&mut player, "clock", 1);
    player.press("start");
    for (point, sounds) in [("A2", "stone"), ("A1", "stone"), ("A1", "refused"), ("B1", "stone capture")] {
        play(&mut player, point);
        assert_eq!(heard(&mut player), sounds);
    }
    choose(&mut player, &["pass", "undo", "undo"]);
    assert_eq!(heard(&mut player), "");

    let left = player.get::<parlour::internals::app::go::Go>().clocks().unwrap().black.time_left().unwrap();
    player.sleep(left - Duration::from_millis(12_500));
    (0..13).for_each(|_| player.sleep(Duration::from_millis(990)));
    assert_eq!(heard(&mut player), format!("{}win", "tick ".repeat(10)));
    assert_eq!(heard(&mut player.relaunch(GO)), "");
}

#[test]
fn each_card_sounds_and_the_result_only_once_it_is_seen() {
    let mut player = sit_down(Hand::Mouse, &[Ten, Ten, Nine, King]);
    heard(&mut player);
    player.press("chip#5");
    assert_eq!(heard(&mut player), "chips");
    player.press("deal");
    player.until(|rig| rig.status().starts_with("You have"));
    assert_eq!(heard(&mut player), "card card card card");
    player.press("stay");
    assert_eq!(heard(&mut player), "card");
    player.until(|rig| rig.status().starts_with("You win"));
    assert_eq!(heard(&mut player), "win chips");
    let mut player = player.relaunch(BLACKJACK);
    assert_eq!(heard(&mut player), "");
    player.press("chip#5");
    assert_eq!(heard(&mut player), "chips");
}
