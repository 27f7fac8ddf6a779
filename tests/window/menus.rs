//! Options, and the ways in from Welcome.

use bevy::input::keyboard::Key;
use bevy_egui::egui::vec2;
use parlour::internals::app::blackjack::SCENE as BLACKJACK;
use parlour::internals::app::go::SCENE as GO;
use parlour::internals::app::shell::core::Scene;
use parlour::internals::app::shell::input::{Controls, Role};
use parlour::internals::app::tictactoe::ONE_PLAYER;

use crate::go::at_record;
use crate::player::{HANDS, Hand, Player};

#[test]
fn every_menu_is_short() {
    for scene in [ONE_PLAYER, GO, BLACKJACK] {
        let mut player = Player::new(Hand::Keyboard, scene);
        player.sleep(std::time::Duration::from_secs(2));
        player.press("options");
        assert!((6..=9).contains(&player.get::<Controls>().reachable().count()), "{}", scene.name);
    }
}

#[test]
fn a_submenu_shows_shortcuts_and_what_is_on_and_the_arrows_lead_in_and_out() {
    let mut player = Player::new(Hand::Keyboard, GO);
    player.keys("n");
    player.key(Key::F10);
    player.assert_sees("Ctrl+N");
    [Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::ArrowRight]
        .into_iter()
        .for_each(|key| player.key(key));
    assert_eq!(["numbers", "count"].map(|name| player.control(name).unwrap().on), [Some(true), Some(false)]);
    player.key(Key::ArrowLeft);
    assert_eq!(player.focus().name, "menu-board");
    player.key(Key::Escape);
    assert_eq!(player.focus().role, Role::Board);
}

#[test]
fn a_click_beside_the_menu_closes_it_and_plays_no_stone() {
    let mut player = Player::new(Hand::Mouse, GO);
    let board = player.control("board").unwrap().rect;
    player.press("options");
    player.click(board.center());
    assert!(!player.get::<Controls>().is_in_dialog());
    assert_eq!(player.status(), "Black to play, move 1");
}

#[test]
fn a_click_on_a_tiles_picture_takes_its_main_action_and_cancel_stays_on_welcome() {
    let mut player = Player::new(Hand::Mouse, Scene::WELCOME);
    let above = |player: &Player, name| player.control(name).unwrap().rect.center() - vec2(0.0, 250.0);
    let go = above(&player, "play-computer");
    player.click(go);
    player.press("cancel");
    assert_eq!(player.title(), "Parlour — Welcome");
    let noughts = above(&player, "one-player");
    player.click(noughts);
    assert_eq!(player.status(), "Player1(X) to move");
}

#[test]
fn in_the_review_left_and_right_step_through_the_game_until_the_focus_is_taken_to_the_board() {
    use parlour::internals::app::shell::input::{Direction, Intent};
    for hand in HANDS.into_iter().filter(|&hand| hand != Hand::Mouse) {
        let mut player = at_record(hand, "(;SZ[5];B[cc];W[bb];B[dd])");
        player.press("review");
        [Direction::Left, Direction::Left, Direction::Right]
            .into_iter()
            .for_each(|way| player.give(Intent::Move(way)));
        assert_eq!(player.status(), "Black to play, move 3");
        player.give(Intent::Switch);
        player.give(Intent::Move(Direction::Left));
        assert_eq!((player.focus().role, player.status()), (Role::Board, "Black to play, move 3"));
    }
}
