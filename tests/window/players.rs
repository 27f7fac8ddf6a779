//! Players: their names, what is each one's own, and what two of them share.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use parlour::internals::app::blackjack::Blackjack;
use parlour::internals::app::go::{Go, GoProgress};
use parlour::internals::app::shell::core::{Options, Players, Scene};
use parlour::internals::app::tictactoe::TicTacToe;

use crate::go::play;
use crate::player::{HANDS, Hand, Player};
use crate::tictactoe::{self, X_WINS};

/// On Welcome, with `an` playing and `bo` added.
pub fn with_two_players(hand: Hand) -> Player {
    let mut player = Player::new(hand, Scene::WELCOME);
    name_two(&mut player);
    player
}

fn name_two(player: &mut Player) {
    for (way, name) in [("players", "an"), ("add-player", "bo")] {
        player.press(way);
        player.write("player-name", name);
        player.press("ok");
    }
    player.press("close");
}

pub fn choose_player(player: &mut Player, index: usize) {
    player.press("players");
    player.press(&format!("player#{index}"));
}

#[test]
fn each_device_names_adds_renames_and_removes_players() {
    for hand in HANDS {
        let mut player = with_two_players(hand);
        player.press("players");
        player.press("add-player");
        player.press("ok");
        player.assert_sees("Type a name first.");
        player.write("player-name", "bo");
        player.press("ok");
        player.assert_sees("Another player has that name.");
        for name in ["cancel", "edit-player#1", "token#5", "ok", "player#1"] {
            player.press(name);
        }

        let mut player = player.relaunch(Scene::WELCOME);
        assert_eq!(
            (&*player.label("players"), player.get::<Players>().current().token.name()),
            ("bo", "heart")
        );
        for name in ["players", "edit-player#1", "remove-player", "remove-player", "close"] {
            player.press(name);
        }
        assert_eq!((&*player.label("players"), player.get::<Players>().players().len()), ("an", 1));
    }
}

#[test]
fn what_was_saved_is_the_first_players_and_another_starts_afresh() {
    let (folder, old) =
        (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves-1"));
    for file in ["go.json", "go-progress.json", "blackjack.json", "tictactoe.json"] {
        fs::copy(old.join(file), folder.path().join(file)).unwrap();
    }
    let mut player = Player::launch(Hand::Mouse, Options::default(), folder);
    let state = |player: &Player| {
        let (go, table) = (player.get::<Go>(), player.get::<Blackjack>());
        (go.to_sgf(), player.get::<GoProgress>().0.clone(), table.pot(), player.get::<TicTacToe>().0.clone())
    };
    let (first, fresh) = (state(&player), state(&Player::new(Hand::Mouse, Scene::WELCOME)));
    assert!(first.0 != fresh.0 && first.1 != fresh.1 && first.2 != fresh.2 && first.3 != fresh.3);
    name_two(&mut player);
    choose_player(&mut player, 1);
    assert_eq!(state(&player), fresh);
    player.press("one-player");
    tictactoe::play(&mut player, &[(1, 1)]);

    let mut player = player.relaunch(Scene::WELCOME);
    assert!(player.can_press("continue-one-player"));
    choose_player(&mut player, 0);
    assert_eq!(state(&player), first);
}

#[test]
fn two_players_keep_one_score_whoever_begins_and_an_undo_takes_a_win_out_of_it() {
    let mut player = with_two_players(Hand::Mouse);
    player.press("two-player");
    tictactoe::play(&mut player, X_WINS);
    assert_eq!(player.status(), "an Wins!");
    player.press("undo");
    tictactoe::play(&mut player, &X_WINS[4..]);
    player.assert_sees("an leads by 1 win to 0");
    player.press("play-again");
    tictactoe::play(&mut player, &[(1, 1)]);
    player.press("menu");

    // The game is the other player's too.
    choose_player(&mut player, 1);
    player.assert_sees("an leads by 1 win to 0");
    player.press("tictactoe-with");
    assert_eq!(player.status(), "bo to move");
    player.press("menu");
    assert_eq!(player.label("players"), "bo");
    assert_eq!(player.get::<TicTacToe>().two_player.score(), default());
}

#[test]
fn a_go_game_between_two_players_has_their_names_a_head_start_and_a_running_score() {
    for hand in HANDS {
        let mut player = with_two_players(hand);
        player.press("two-players");
        player.step("plays-black", 1);
        player.step("head-start", 2);
        player.assert_sees("3 stones for Black");
        player.press("start");
        assert_eq!((player.status(), player.get::<Go>().size().width()), ("an to play, move 1", 9));
        assert!(player.get::<Go>().to_sgf().contains("PB[bo]PW[an]"));
        play(&mut player, "E5");
        player.option("resign");
        player.press("resigns#1");
        assert_eq!(player.status(), "bo wins — By resignation");
        player.assert_sees("bo leads by 1 win to 0");

        let mut player = player.relaunch(Scene::WELCOME);
        player.press("last-game");
        player.assert_sees("bo leads by 1 win to 0");
        player.option("undo");
        assert!(!player.sees("leads by"));
    }
}
