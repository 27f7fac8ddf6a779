//! Go against an engine, and the analyst's help.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::time::TimeUpdateStrategy;
use parlour::internals::app::go::Go;
use parlour::internals::app::shell::core::Scene;
use parlour::internals::go::session::Phase;

use crate::go::{at_record, await_marks, board, play, set};
use crate::player::{HANDS, Hand, Player};

pub fn against_computer(hand: Hand, settings: &[(&str, i32)]) -> Player {
    let mut player = Player::new(hand, Scene::WELCOME);
    player.press("play-computer");
    settings.iter().for_each(|&(setting, steps)| set(&mut player, setting, steps));
    player.press("start");
    player
}

#[test]
fn three_presses_start_a_small_game_and_undo_takes_back_the_reply() {
    let mut player = Player::new(Hand::Keyboard, Scene::WELCOME);
    [Key::ArrowRight, Key::Enter, Key::Enter].into_iter().for_each(|key| player.key(key));
    assert_eq!((player.status(), player.get::<Go>().size().width()), ("Black to play, move 1", 9));
    player.keys("\n");
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
    player.keys("u");
    assert!(player.get::<Go>().game().board().is_empty());
}

#[test]
fn the_player_cannot_move_for_the_computer_and_a_late_answer_is_dropped() {
    let mut player = against_computer(Hand::Keyboard, &[]);
    [Key::Enter, Key::ArrowUp, Key::Enter].into_iter().for_each(|key| player.tap(key));
    player.keys("p");
    assert_eq!(player.status(), "White to play, move 2");
    player.assert_sees("It is the computer’s turn");
    player.keys("u");
    assert!(!player.get::<Go>().is_rated());
    // The next answer comes after the one that was dropped, since one engine gives both.
    play(&mut player, "C3");
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
    assert_eq!((board(&player).matches('X').count(), board(&player).matches('O').count()), (1, 1));
    player.keys("u");
    player.wait(Duration::from_secs(1));
    assert_eq!(player.status(), "Black to play, move 1");
}

#[test]
fn the_computer_places_its_handicap_and_a_seed_repeats_its_play() {
    let game = || {
        let mut player =
            against_computer(Hand::Mouse, &[("your-colour", 1), ("handicap", 3), ("placement", 1)]);
        player.await_thread(|rig| rig.status() == "White to play, move 1");
        assert_eq!(board(&player).matches('X').count(), 3);
        play(&mut player, "E4");
        player.await_thread(|rig| rig.status() == "White to play, move 3");
        board(&player)
    };
    assert_eq!(game(), game());
}

#[test]
fn a_game_is_played_to_its_end_with_each_device_and_the_next_game_keeps_the_settings() {
    for hand in HANDS {
        let mut player = against_computer(hand, &[("rank", 25), ("width", -4), ("height", -4)]);
        play(&mut player, "A1");
        while player.get::<Go>().phase() == Phase::Playing {
            player.await_thread(|rig| !rig.status().starts_with("White to play"));
            if player.can_press("pass") {
                player.press("pass");
            }
        }
        await_marks(&mut player);
        player.press("accept-count");
        assert!(player.status().starts_with("White wins by"), "{}", player.status());

        player.press("play-again");
        assert_eq!((player.status(), player.get::<Go>().size().width()), ("Black to play, move 1", 5));
        assert!(player.get::<Go>().computer().unwrap().engine.rank().is_some());
    }
}

#[test]
fn nobody_resigns_for_the_computer() {
    let mut player = against_computer(Hand::Keyboard, &[]);
    player.keys("\n");
    player.option("resign");
    assert!(player.control("resigns#1").is_none());
    player.press("resigns#0");
    assert_eq!(player.status(), "White wins by resignation");
}

/// Black's six stones on the E line are in atari, and can connect at D7.
pub const IN_ATARI: &str = "(;SZ[7]KM[0.5]AB[ca:cg][ea:ef]AW[db:dg][fa:fg][eg]PL[B])";

#[test]
fn the_teacher_warns_of_atari_hints_and_analyses_only_when_asked() {
    for hand in HANDS {
        let mut player = at_record(hand, IN_ATARI);
        assert!(!player.sees("Atari!") && !player.sees("visits"));
        player.option("atari-warning");
        player.assert_sees("one liberty left, at D7");
        player.press("hint");
        player.await_thread(|rig| rig.sees("Try D7."));
        for switch in ["analyse", "estimate"] {
            player.option(switch);
            player.await_thread(|rig| rig.sees("visits"));
            player.option(switch);
            assert!(!player.sees("visits"));
        }
    }
}

#[test]
fn a_comment_stays_on_its_move_while_the_computer_answers() {
    let mut player = against_computer(Hand::Keyboard, &[]);
    player.keys("e\n");
    player.press("comment");
    assert_eq!(player.status(), "White to play, move 2");
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
    player.keys("mine");
    player.key(Key::F10);
    assert!(player.get::<Go>().to_sgf().contains("B[ee]C[mine]"));
}

#[test]
fn the_game_waits_while_the_player_tries_a_variation_and_ctrl_z_gets_past_the_reply() {
    let mut player = against_computer(Hand::Keyboard, &[]);
    player.keys("\n");
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
    player.command("z");
    assert_eq!(player.status(), "Black to play, move 1");
    player.command("y");
    player.key(Key::Home);
    play(&mut player, "A1");
    player.wait(Duration::from_secs(1));
    assert_eq!(player.status(), "White to play, move 2");
    player.press("to-game");
    assert_eq!(player.status(), "Black to play, move 3");
}

#[test]
fn ctrl_z_takes_back_only_the_mark_that_was_made_while_the_computer_thought() {
    let mut player = against_computer(Hand::Mouse, &[]);
    player.press("edit");
    // With no time passing, the computer cannot answer.
    player.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(1)));
    play(&mut player, "E5");
    player.press("tool-triangle");
    play(&mut player, "A1");
    assert!(player.get::<Go>().is_computers_turn() && player.get::<Go>().marks().len() == 1);
    player.command("z");
    assert_eq!((player.status(), player.get::<Go>().marks().len()), ("White to play, move 2", 0));
}
