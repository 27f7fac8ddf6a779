//! Ranked opponents, the player's rating, and teaching games.

use std::time::Duration;

use parlour::internals::app::go::{Go, GoProgress, SCENE as GO};
use parlour::internals::app::shell::core::Scene;
use parlour::internals::go::record::Field;
use parlour::internals::todays_date;

use crate::go::{board, play};
use crate::go_computer::against_computer;
use crate::player::{HANDS, Hand, Player};

fn exchange_moves(player: &mut Player) {
    play(player, "E5");
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
}

fn resign(player: &mut Player) {
    player.option("resign");
    player.press("resigns#0");
}

#[test]
fn a_loss_lowers_the_rating_and_one_press_of_any_device_starts_a_fair_game() {
    for hand in HANDS {
        let mut player = against_computer(hand, &[("rank", 15)]);
        assert!(player.get::<Go>().is_rated());
        exchange_moves(&mut player);
        let mut player = player.relaunch(GO);
        resign(&mut player);
        player.assert_sees("You were 10 kyu, and are now 14 kyu.");

        let mut player = player.relaunch(Scene::WELCOME);
        player.assert_sees("14 kyu");
        player.press("play-computer");
        assert_eq!(player.focus().name, "start");
        player.press("start");
        let details = [Field::Date, Field::BlackRank, Field::WhiteRank];
        assert_eq!(details.map(|field| player.get::<Go>().detail(field)), [&todays_date(), "14k", "14k"]);
        player.assert_sees("A rated game");
    }
}

#[test]
fn a_hint_an_estimate_a_review_or_an_undo_leaves_the_game_unrated_even_after_a_restart() {
    for keys in ["h", "ss", "rr", "u"] {
        let mut player = against_computer(Hand::Keyboard, &[]);
        exchange_moves(&mut player);
        player.keys(keys);
        let mut player = player.relaunch(GO);
        assert!(!player.get::<Go>().is_rated());
        resign(&mut player);
        assert!(player.get::<GoProgress>().ratings.0.is_empty(), "{keys}");
    }
}

#[test]
fn a_teaching_game_says_that_it_is_one() {
    let mut player = Player::new(Hand::Keyboard, Scene::WELCOME);
    ["play-computer", "board-size#13", "more-settings"].into_iter().for_each(|name| player.press(name));
    player.step("teaching-game", 1);
    player.press("start");
    player.assert_sees("Teaching game: you will be told if a move loses over 20 points.");
}

#[test]
fn a_teaching_game_offers_a_bad_move_back_and_the_computer_and_its_clock_wait() {
    for hand in HANDS {
        let mut player = against_computer(hand, &[("teaching-game", 3), ("clock", 1)]);
        play(&mut player, "A1");
        player.await_thread(|rig| rig.sees("Take it back?"));
        player.assert_sees("A1 is on the very edge");
        player.sleep(Duration::from_secs(3600));
        player.press("show-why");
        player.press("take-it-back");
        assert!(!board(&player).contains(['X', 'O']));

        exchange_moves(&mut player);
        play(&mut player, "A1");
        player.await_thread(|rig| rig.sees("Take it back?"));
        player.press("keep-move");
        player.await_thread(|rig| rig.status() == "Black to play, move 5");
    }
}
