//! What the Go panel offers in each tab, and the keys that work in all of them.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour::internals::app::go::{BoardView, SCENE as GO};
use parlour::internals::app::shell::input::{Controls, Kind};

use crate::go::{at_record, board};
use crate::player::{Hand, Player};
use bevy_egui::egui::Modifiers;

fn buttons(player: &Player) -> Vec<&str> {
    let controls = player.get::<Controls>().reachable().iter();
    controls.filter(|control| control.kind == Kind::Button).map(|control| control.label.as_str()).collect()
}

#[test]
fn each_tab_has_only_its_own_buttons_and_the_focus_enters_on_the_main_one() {
    let frame = ["Play", "Review", "Edit", "⇤", "←", "→", "⇥", "Options"];
    for (key, own, main) in [
        ("", &["Resign", "Hint", "Undo", "Pass"][..], "Pass"),
        ("e", &["Promote", "Delete branch", "Comment"], "Comment"),
    ] {
        let mut player = Player::new(Hand::Keyboard, GO);
        player.keys(key);
        let shown = buttons(&player);
        let icons = if key == "e" { 14 } else { 0 };
        assert!(
            shown.starts_with(own)
                && shown.ends_with(&frame)
                && shown.len() == own.len() + icons + frame.len(),
            "{shown:?}"
        );
        player.key(Key::Tab);
        assert_eq!(player.focus().label, main);
    }
}

#[test]
fn the_keys_mean_the_same_in_every_tab() {
    for tab in ["", "r", "e"] {
        let mut player = Player::new(Hand::Keyboard, GO);
        player.keys(&format!("{tab}\npn"));
        assert_eq!(
            (player.status(), player.get::<BoardView>().shows_numbers),
            ("Black to play, move 3", true)
        );
        player.keys("u,");
        assert_eq!(player.status(), "Black to play, move 1");
        player.keys(tab);
        assert!(player.can_press("Pass"));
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
