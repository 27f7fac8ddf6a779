//! What the Go panel offers in each tab, and the keys that work in all of them.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour::internals::app::go::{BoardView, SCENE as GO};
use parlour::internals::app::shell::core::{Settings, Stage};
use parlour::internals::app::shell::input::{Controls, Role};

use crate::go::{at_record, board};
use crate::player::{Hand, Player};
use bevy_egui::egui::Modifiers;
use parlour::internals::app::go::BoardCursor;
use parlour::internals::app::shell::ui::{Navigate, Overlay};

#[test]
fn each_tab_has_only_its_own_buttons_and_the_focus_enters_on_the_main_one() {
    let (top, steps) = (
        ["play-tab", "review", "edit", "menu", "options"],
        ["to-start", "step-back", "step-forward", "to-end"],
    );
    for (key, own, icons, main) in [
        ("", vec!["undo", "hint", "pass"], 0, "play-tab"),
        ("e", [&steps[..], &["promote", "delete-branch", "comment"]].concat(), 14, "comment"),
    ] {
        let mut player = Player::new(Hand::Keyboard, GO);
        player.keys(key);
        let buttons = player.get::<Controls>().reachable().filter(|control| control.role.is_button());
        let shown = Vec::from_iter(buttons.map(|button| button.name));
        assert_eq!((&shown[..5], &shown[5 + icons..]), (&top[..], &own[..]));
        player.key(Key::Tab);
        assert_eq!(player.focus().name, main);
    }
}

#[test]
fn a_widget_tells_its_role_and_its_state() {
    let mut player = at_record(Hand::Mouse, "(;SZ[9]C[First])");
    let state =
        |player: &Player, name| player.control(name).map(|one| (one.role, one.enabled, one.on)).unwrap();
    assert_eq!(state(&player, "review"), (Role::Tab, true, Some(false)));
    assert_eq!(state(&player, "undo"), (Role::Button, false, None));
    player.press("hint");
    assert_eq!(state(&player, "hint"), (Role::Switch, true, Some(true)));
    assert!(
        player.get::<Controls>().widgets().iter().any(|one| (one.role, &*one.label) == (Role::Text, "First"))
    );

    player.option("new-game");
    player.write("black", "an");
    let value = |name| player.control(name).and_then(|control| control.value).unwrap();
    assert_eq!([value("head-start"), value("black")], ["None: an even game", "an"]);
    assert_eq!(player.widget("new-game").role, Role::Dialog);
}

#[test]
fn a_dialog_that_is_too_tall_for_the_interface_scale_fits_from_its_first_frame() {
    let mut player = Player::new(Hand::Keyboard, GO);
    player.app.world_mut().resource_mut::<Settings>().interface_scale = 130;
    player.settle();
    player.press("options");
    player.send(Navigate::Open(Overlay::Settings));
    player.until(|rig| rig.get::<Controls>().reachable().any(|control| control.name == "volume"));
    let first = player.control("close").unwrap().rect;
    player.settle();
    assert_eq!(player.control("close").unwrap().rect, first);
    assert!(player.get::<Stage>().rect.contains_rect(first));
}

#[test]
fn the_keys_mean_the_same_in_every_tab() {
    for tab in ["", "r", "e"] {
        let mut player = Player::new(Hand::Keyboard, GO);
        player.keys(tab);
        if tab == "r" {
            player.key(Key::Tab);
        }
        player.keys("\npn");
        assert_eq!(
            (player.status(), player.get::<BoardView>().shows_numbers),
            ("Black to play, move 3", true)
        );
        player.keys("u,");
        assert_eq!(player.status(), "Black to play, move 1");
        player.keys(tab);
        assert!(player.can_press("pass"));
        player.key(Key::Escape);
        assert_eq!(player.title(), "Parlour — Welcome");
    }
}

#[test]
fn variations_are_changed_on_a_german_keyboard() {
    let mut player = at_record(Hand::Keyboard, "(;SZ[3](;B[aa])(;B[ba]))");
    let alt = Modifiers::ALT;
    for (letter, place, held, row) in [
        ("]", KeyCode::Digit6, alt, ".X."),
        ("[", KeyCode::Digit8, alt | Modifiers::COMMAND, "X.."),
        ("+", KeyCode::BracketRight, Modifiers::NONE, ".X."),
        ("ü", KeyCode::BracketLeft, Modifiers::NONE, "X.."),
    ] {
        player.tap_at(Key::Character(letter.into()), place, held);
        player.settle();
        assert_eq!(&board(&player)[..3], row, "{letter}");
    }
}

#[test]
fn the_steps_stay_under_the_pointer_when_the_first_variation_appears() {
    let steps = ["to-start", "step-back", "step-forward", "to-end"];
    let [plain, forked] = ["(;SZ[3];B[aa])", "(;SZ[3](;B[aa])(;B[ba]))"].map(|record| {
        let player = at_record(Hand::Mouse, record);
        steps.map(|name| player.control(name).unwrap().rect)
    });
    assert_ne!(plain, forked);
    assert!(plain.iter().zip(forked).all(|(before, after)| after.contains(before.center())));
}

#[test]
fn a_comment_is_shown_without_the_empty_lines_around_it() {
    let player = at_record(Hand::Mouse, "(;SZ[9]C[\n\n  chat\n])");
    assert_eq!(player.get::<BoardView>().position.comment, "  chat");
}

#[test]
fn the_tree_comes_once_there_is_something_to_show_and_the_cursor_hides_from_the_mouse() {
    let mut player = Player::new(Hand::Keyboard, GO);
    let has_tree = |player: &Player| player.get::<Controls>().widgets().iter().any(|one| one.name == "tree");
    let has_cursor = |player: &Player| player.get::<BoardCursor>().cursor.is_shown;
    player.keys("\n");
    assert!(!has_tree(&player) && has_cursor(&player));
    player.keys(",");
    assert!(has_tree(&player));
    let board = player.control("board").unwrap().rect;
    player.point_at(board.center());
    player.settle();
    assert!(!has_cursor(&player) && player.get::<BoardView>().ghost.is_some());
}
