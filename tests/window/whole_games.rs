//! From launch to Quit through a whole game of each kind: in each language, at both sizes, with each device.

use std::time::Duration;

use bevy::prelude::*;
use parlour::internals::Language;
use parlour::internals::app::blackjack::Blackjack;
use parlour::internals::app::go::Go;
use parlour::internals::app::shell::core::Options;
use parlour::internals::app::tictactoe::TicTacToe;
use parlour::internals::blackjack::Rank::{self, *};
use parlour::internals::go::Colour;
use parlour::internals::go::session::Phase;

use crate::go::{await_marks, play};
use crate::player::{HANDS, Player};
use crate::tictactoe;

/// Presses each button, named by its message.
#[track_caller]
fn press(player: &mut Player, names: &str) {
    for name in names.split(' ') {
        player.press(name);
    }
}

fn play_tic_tac_toe(player: &mut Player) {
    press(player, "one-player");
    while let Some(cell) = tictactoe::first_free(player) {
        tictactoe::play(player, &[(cell.column().into(), cell.row().into())]);
        player.sleep(Duration::from_secs(1));
    }
    assert!(player.get::<TicTacToe>().one_player.position().outcome().is_some());
    press(player, "menu two-player");
    tictactoe::play(player, tictactoe::X_WINS);
    assert_eq!(player.get::<TicTacToe>().two_player.score().x, 1);
    press(player, "menu");
}

fn play_go(player: &mut Player) {
    press(player, "play-computer more-settings");
    ["width", "height"].into_iter().for_each(|side| player.step(side, -4));
    press(player, "start");
    play(player, "A1");
    loop {
        player.await_thread(|rig| {
            let go = rig.get::<Go>();
            go.phase() != Phase::Playing || go.game().to_play() == Colour::Black
        });
        if player.get::<Go>().phase() != Phase::Playing {
            break;
        }
        press(player, "pass");
    }
    await_marks(player);
    press(player, "accept-count");
    assert!(player.get::<Go>().is_over());
    press(player, "options to-welcome");
}

/// Gives the pot after the round.
fn play_cards(player: &mut Player, table: &str, cards: &[Rank], choices: &str) -> f64 {
    let wait = |player: &mut Player| (0..8).for_each(|_| player.sleep(Duration::from_secs(1)));
    press(player, table);
    player.app.world_mut().resource_mut::<Blackjack>().table.stack(cards);
    for choice in choices.split(' ').chain(["menu"]) {
        wait(player);
        press(player, choice);
    }
    player.get::<Blackjack>().pot().to_f64()
}

fn play_everything(language: Language) {
    for hand in HANDS {
        for (width, height) in [(800, 600), (1280, 800)] {
            let options = Options { language: Some(language), ..default() };
            let player = &mut Player::launch(hand, options, tempfile::tempdir().unwrap());
            player.resize(width, height);
            player.settle();
            play_tic_tac_toe(player);
            play_go(player);
            assert_eq!(play_cards(player, "play", &[Ten, Five, Nine, Six, Nine], "deal hit stay"), 510.0);
            assert_eq!(play_cards(player, "ochko", &[Ace, Six, Ace], "deal stake hit"), 520.0);
            press(player, "quit");
            assert_eq!(player.exit, Some(AppExit::Success));
        }
    }
}

#[test]
fn every_game_is_played_to_its_end_in_english() {
    play_everything(Language::English);
}

#[test]
fn every_game_is_played_to_its_end_in_chinese() {
    play_everything(Language::Chinese);
}

#[test]
fn every_game_is_played_to_its_end_in_russian() {
    play_everything(Language::Russian);
}
