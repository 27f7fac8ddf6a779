//! The moments that the Review tab leads with, and the same words in a hint.

use std::fs;
use std::time::Duration;

use parlour::internals::app::go::{BoardView, Go};
use parlour::internals::app::shell::input::Intent;

use crate::devices::Written;
use crate::go::{at_record, board, play, put_on_board};
use crate::go_computer::IN_ATARI;
use crate::player::{HANDS, Hand, Player};

const WORDS: &str = "Black’s 6 stones at E7 were in atari";

/// Black has left six stones in atari, and that moment is open.
fn at_moment(hand: Hand) -> Player {
    let mut player = at_record(hand, &format!("{};B[ad]C[Mine];W[da])", IN_ATARI.trim_end_matches(')')));
    player.press("review");
    player.await_thread(|rig| rig.get::<Go>().review().is_finished());
    assert_eq!(player.focus().label, "First moment");
    player.press("next-moment");
    player
}

fn last_move(player: &Player) -> String {
    let game = &player.get::<BoardView>().position.game;
    game.last_move().map_or(String::new(), |(_, play)| game.size().move_name(play))
}

#[test]
fn a_moment_is_named_told_and_marked_and_show_me_plays_both_lines() {
    for hand in HANDS {
        let mut player = at_moment(hand);
        player.assert_sees(WORDS);
        assert!(player.label("moment#1").starts_with("An atari ignored, Move 1, −"));
        assert!(player.get::<Written>().0.contains(&"?".into()));

        let record = player.get::<Go>().to_sgf();
        player.press("show-me");
        let mut shown = vec![(player.control("lines#1").unwrap().on, last_move(&player))];
        for _ in 0..12 {
            player.sleep(Duration::from_millis(400));
            shown.push((player.control("lines#1").unwrap().on, last_move(&player)));
        }
        shown.dedup();
        let expected = [(false, "A4"), (false, "D7"), (true, ""), (true, "D7")];
        assert_eq!(shown[..4], expected.map(|(is_better, last)| (Some(is_better), last.to_owned())));
        player.press("close-line");
        assert_eq!((last_move(&player), player.get::<Go>().to_sgf()), ("A4".into(), record));
    }
}

#[test]
fn try_it_says_why_a_move_is_wrong_and_the_lesson_leads_back() {
    for hand in HANDS {
        let mut player = at_moment(hand);
        player.press("try-it");
        play(&mut player, "A1");
        player.await_thread(|rig| rig.sees("Your 6 stones at E7 were in atari"));
        assert!(!player.sees("D7"));
        player.press("lesson-try-again");
        play(&mut player, "D7");
        player.await_thread(|rig| rig.sees("D7 gets them out"));
        player.press("back-to-review");

        player.press("to-lesson");
        assert!(player.status().ends_with(": Atari"), "{}", player.status());
        player.press("back-to-review");
        player.assert_sees(WORDS);
    }
}

#[test]
fn a_saved_review_has_its_notes_once_and_opens_again_without_them() {
    let mut player = at_moment(Hand::Keyboard);
    let (plain, path) = (player.get::<Go>().to_sgf(), player.folder.path().join("game.sgf"));
    player.option("save-as");
    player.keys(path.to_str().unwrap());
    player.give(Intent::Confirm);
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains("C[Mine\n\nAn atari ignored") && saved.contains("(;B[da]"), "{saved}");

    player.press("play-tab");
    put_on_board(&mut player, "(;)");
    crate::go_records::drop_file(&mut player, path.clone());
    player.await_thread(|rig| rig.get::<Go>().to_sgf() == plain);
    player.option("save");
    assert_eq!(fs::read_to_string(&path).unwrap(), saved);
}

#[test]
fn share_writes_one_page() {
    let mut player = at_moment(Hand::Keyboard);
    let path = player.folder.path().join("page");
    player.option("share-review");
    player.keys(path.to_str().unwrap());
    player.give(Intent::Confirm);
    assert!(fs::read_to_string(path.with_extension("html")).unwrap().contains(WORDS));
}

#[test]
fn a_hint_says_what_its_move_does() {
    let mut player = at_record(Hand::Pad, IN_ATARI);
    let before = board(&player);
    player.press("hint");
    player.await_thread(|rig| rig.sees("D7"));
    player.sleep(Duration::from_secs(2));
    player.await_thread(|rig| rig.sees("D7 gets your 6 stones at E7 out of atari."));
    assert_eq!(board(&player), before);
}

#[test]
fn the_list_begins_and_finishes_closed_though_the_last_move_is_a_moment() {
    for hand in HANDS {
        let mut player = at_record(hand, &format!("{};B[ad])", IN_ATARI.trim_end_matches(')')));
        player.press("review");
        player.await_thread(|rig| rig.get::<Go>().review().is_finished());
        for _ in 0..2 {
            assert!(player.can_press("share-review") && !player.sees(WORDS));
            assert_eq!(player.label("next-moment"), "First moment");
            player.press("next-moment");
            player.assert_sees(WORDS);
            player.press("try-it");
            player.press("back-to-review");
            player.assert_sees(WORDS);
            player.press("next-moment");
        }
    }
}

#[test]
fn the_green_disc_shows_the_better_line_and_back_returns_from_an_exercise() {
    for hand in HANDS {
        let mut player = at_moment(hand);
        let record = player.get::<Go>().to_sgf();
        play(&mut player, "D7");
        assert_eq!((player.control("lines#1").unwrap().on, last_move(&player)), (Some(true), "D7".into()));
        player.press("close-line");
        assert_eq!(player.get::<Go>().to_sgf(), record);
    }
    for (hand, exercise) in [(Hand::Keyboard, "try-it"), (Hand::Pad, "to-lesson")] {
        let mut player = at_moment(hand);
        player.press(exercise);
        player.give(Intent::Back);
        player.assert_sees(WORDS);
    }
}
