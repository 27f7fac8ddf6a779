//! The Review tab.

use bevy::prelude::*;
use parlour::internals::app::go::Go;
use parlour::internals::go::record::Collection;
use parlour::internals::go::session::Session;

use crate::go::{at_record, board, play};
use crate::go_computer::IN_ATARI;
use crate::player::{HANDS, Hand};

#[test]
fn a_review_finds_the_losing_move_is_kept_and_lets_each_device_try_again() {
    let blunder = format!("{};B[ad];W[da])", IN_ATARI.trim_end_matches(')'));
    for hand in HANDS {
        let mut player = at_record(hand, &blunder);
        player.press("Review");
        player.await_thread(|rig| rig.sees("These moves lost the most"));
        player.assert_sees("Judged by Parlour’s network");
        player.press("Move 1");
        player.assert_sees("Move 1, A4, ");
        player.assert_sees("Better was D7.");
        let reopened = Session::open(Collection::from_text(&player.get::<Go>().to_sgf()).unwrap());
        assert!(reopened.review().is_complete());

        player.press("Try again");
        player.press("Discard");
        assert!(!player.sees("Judged by"));
        play(&mut player, "D7");
        player.await_thread(|rig| !rig.status().starts_with("White to play"));
        assert!(board(&player)[2..].starts_with("XXX"));
    }
}

#[test]
fn a_click_on_the_graph_goes_to_that_move() {
    let mut player = at_record(Hand::Mouse, "(;SZ[5];B[cc];W[bb];B[dd];W[bd])");
    player.press("Review");
    let tab = player.control("Review").unwrap().rect;
    player.click(tab.center_bottom() + bevy_egui::egui::vec2(55.0, 190.0));
    assert_eq!(player.status(), "Black to play, move 3");
}

#[test]
fn a_weaker_judge_asks_before_it_replaces_a_review() {
    let mut player = at_record(Hand::Pad, include_str!("../fixtures/review/reviewed.sgf"));
    let judge = player.get::<Go>().review().judge.unwrap();
    player.press("←");
    play(&mut player, "B2");
    player.press("Edit");
    player.press("Promote");
    let before = player.get::<Go>().to_sgf();
    player.press("Review");
    player.await_thread(|rig| rig.sees("would replace all"));
    player.assert_sees(&format!("{} judged 5 of 6", judge.name()));
    assert_eq!(player.get::<Go>().to_sgf(), before);
    player.press("Replace them");
    player.await_thread(|rig| rig.sees("Judged by Parlour’s network"));
}

#[test]
fn the_question_about_one_games_review_is_not_carried_to_the_next_game() {
    let judged = include_str!("../fixtures/review/reviewed.sgf").trim_end().trim_end_matches(')');
    let mut player = at_record(Hand::Keyboard, &format!("{judged};W[ib])(;SZ[5];B[cc])"));
    player.press("Review");
    player.await_thread(|rig| rig.sees("would replace all"));
    player.option("Games in the file");
    player.pick("Games in the file", 1);
    player.press("Review");
    player.await_thread(|rig| rig.get::<Go>().review().is_complete());
}
