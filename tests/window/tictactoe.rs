//! The two tic-tac-toe scenes.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour::internals::app::tictactoe::{ONE_PLAYER, TWO_PLAYER, TicTacToe};
use parlour::internals::tictactoe::{Score, Spot};

use crate::devices::Written;
use crate::player::{HANDS, Hand, Player};
use crate::shell::pieces;

pub const X_WINS: &[(i32, i32)] = &[(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)];

pub fn play(player: &mut Player, cells: &[(i32, i32)]) {
    cells.iter().for_each(|&cell| player.choose_cell(cell.into(), IVec2::splat(3)));
}

/// Against the computer.
pub fn first_free(player: &Player) -> Option<Spot> {
    let position = player.get::<TicTacToe>().one_player.position();
    position.spots().find(|&spot| position.play(spot).is_ok())
}

#[test]
fn two_people_play_a_win_and_a_draw_with_each_device() {
    for hand in HANDS {
        let mut player = Player::new(hand, TWO_PLAYER);
        let score = |player: &Player| player.get::<TicTacToe>().two_player.score();
        play(&mut player, &[(0, 0), (1, 0), (1, 1), (0, 1), (2, 2)]);
        assert_eq!((player.status(), player.focus().label.as_str()), ("Player1(X) Wins!", "Play again"));
        assert!(!player.can_press("board"));
        assert_eq!(score(&player).x, 1);
        player.press("undo");
        assert_eq!((player.status(), score(&player)), ("Player1(X) to move", Score::default()));
        play(&mut player, &[(2, 1), (2, 2), (2, 0), (0, 2), (1, 2)]);
        assert_eq!(player.status(), "Draw");
        player.press("reset");
        play(&mut player, &[(0, 0), (1, 0), (0, 1), (1, 1), (2, 2), (1, 2)]);
        assert_eq!((player.status(), score(&player)), ("Player2(O) Wins!", Score { x: 0, o: 1, draws: 1 }));
    }
}

#[test]
fn the_perfect_computer_beats_a_careless_player_with_each_device() {
    for hand in HANDS {
        let mut player = Player::new(hand, ONE_PLAYER);
        player.press("level");
        assert_eq!(player.label("level"), "Level: Perfect");
        while let Some(cell) = first_free(&player) {
            play(&mut player, &[(cell.column().into(), cell.row().into())]);
            player.wait(Duration::from_millis(500));
        }
        assert_eq!(player.status(), "Player2(O) Wins!");
    }
}

#[test]
fn the_computer_answers_after_400_ms_and_undo_takes_back_both_moves() {
    let mut player = Player::new(Hand::Keyboard, ONE_PLAYER);
    player.tap(Key::Enter);
    player.until(|rig| rig.status() == "Player2(O) to move");
    assert_eq!(player.until(|rig| rig.status() == "Player1(X) to move"), Duration::from_millis(400));
    player.keys("u");
    player.keys("\nu");
    player.wait(Duration::from_secs(1));
    assert_eq!(player.get::<TicTacToe>().one_player.last_move(), None);
}

#[test]
fn after_a_swap_the_computer_opens() {
    let mut player = Player::new(Hand::Mouse, ONE_PLAYER);
    player.press("swap-sides");
    player.wait(Duration::from_millis(500));
    assert_eq!(player.status(), "Player2(O) to move");
}

#[test]
fn the_hint_marks_each_free_cell() {
    let mut player = Player::new(Hand::Keyboard, TWO_PLAYER);
    play(&mut player, &[(0, 0)]);
    player.keys("h");
    let count = |word| player.get::<Written>().0.iter().filter(|text| *text == word).count();
    assert_eq!(["Win", "Draw", "Loss"].map(count), [0, 1, 7]);
}

#[test]
fn a_ghost_shows_only_where_a_move_would_land() {
    let mut player = Player::new(Hand::Keyboard, TWO_PLAYER);
    let ghosts = |player: &mut Player| pieces(player).iter().filter(|piece| piece.opacity < 1.0).count();
    assert_eq!(ghosts(&mut player), 1);
    player.keys("\n\n");
    assert_eq!(ghosts(&mut player), 0);
    player.assert_sees("That cell is taken");

    let (corner, window) = (player.control("board").unwrap().rect.shrink(20.0).min, player.window);
    player.point_at(corner);
    player.settle();
    assert_eq!(ghosts(&mut player), 1);
    player.send(bevy::window::WindowEvent::CursorLeft(CursorLeft { window }));
    player.settle();
    assert_eq!(ghosts(&mut player), 0);
}

#[test]
fn two_people_with_a_pad_each_cannot_move_for_the_other() {
    let mut player = Player::new(Hand::Pad, TWO_PLAYER);
    let (first, second) = (player.pad, player.plug_in());
    let play_with = |player: &mut Player, pad, cell| {
        player.pad = pad;
        play(player, &[cell]);
        player.get::<TicTacToe>().two_player.moves().count()
    };
    assert_eq!(play_with(&mut player, first, (0, 0)), 1);
    assert_eq!(play_with(&mut player, second, (1, 0)), 2);
    assert_eq!(play_with(&mut player, second, (2, 0)), 2);
    player.set_plugged(first, false);
    assert_eq!(play_with(&mut player, second, (2, 0)), 3);
}
