//! The settings, the languages and How to play.

use std::time::Duration;

use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowMode;
use parlour::internals::Language;
use parlour::internals::app::go::SCENE as GO;
use parlour::internals::app::shell::core::{Options, Scene, Settings, sources};
use parlour::internals::app::shell::overlays::{Hinted, SystemFonts};
use parlour::internals::app::shell::ui::{Legend, Sign};
use parlour::internals::app::tictactoe::TWO_PLAYER;
use parlour::internals::blackjack::Rank::*;

use crate::blackjack::{choose, sit_down};
use crate::devices::Written;
use crate::go::play;
use crate::player::{HANDS, Hand, Player};
use crate::shell::is_moving;
use parlour::internals::{BoardStyle, Felt, Theme};

fn set(player: &mut Player, setting: &str, steps: i32) {
    choose(player, &["options", "settings"]);
    player.step(setting, steps);
    choose(player, &["close"]);
}

fn window_mode(player: &Player) -> WindowMode {
    player.app.world().get::<Window>(player.window).unwrap().mode
}

#[test]
fn every_setting_is_changed_with_each_device_and_kept() {
    for hand in HANDS {
        let mut player = Player::new(hand, Scene::WELCOME);
        player.press("settings");
        player.step("volume", -3);
        player.step("coordinates", -1);
        for setting in [
            "theme",
            "board-style",
            "felt",
            "full-screen",
            "reduced-motion",
            "four-colour-suits",
            "confirm-stones",
            "interface-scale",
            "language",
        ] {
            player.step(setting, 1);
        }
        let player = player.relaunch(Scene::WELCOME);
        let expected = parlour::internals::Settings {
            language: Some(Language::Chinese),
            volume: 40,
            full_screen: true,
            interface_scale: 115,
            reduced_motion: true,
            four_colour_suits: true,
            confirm_stones: true,
            last_played: None,
            theme: Theme::Light,
            board: BoardStyle::Birch,
            felt: Felt::Blue,
            coordinates: false,
        };
        assert_eq!(player.get::<Settings>().0, expected);
        assert_ne!(window_mode(&player), WindowMode::Windowed);
    }
}

#[test]
fn f11_switches_the_full_screen_even_under_a_dialog() {
    let mut player = Player::new(Hand::Keyboard, GO);
    player.key(Key::F11);
    assert_ne!(window_mode(&player), WindowMode::Windowed);
    player.command("s");
    player.key(Key::F11);
    assert_eq!(window_mode(&player), WindowMode::Windowed);
}

#[test]
fn the_command_lines_language_holds_until_the_setting_is_changed() {
    let options = Options { language: Some(Language::Russian), ..default() };
    let mut player = Player::launch(Hand::Keyboard, options, tempfile::tempdir().unwrap());
    player.press("ochko");
    player.sleep(Duration::from_secs(2));
    assert!(player.title().starts_with("Parlour — Очко (36 карт) — "), "{}", player.title());
    assert_eq!(player.get::<Settings>().language, None);
    choose(&mut player, &["options", "settings"]);
    player.assert_sees("Русский");
    player.step("volume", 1);
    assert_eq!(player.get::<Settings>().language, None);
    player.step("language", -2);
    assert_eq!(player.get::<Settings>().language, Some(Language::English));
    assert_eq!(player.title(), "Parlour — Blackjack — Place your bet — Pot 500");
}

#[test]
fn every_letter_of_every_catalogue_has_a_glyph_and_only_chinese_needs_the_system() {
    let context = bevy_egui::egui::Context::default();
    for language in Language::ALL {
        let letters = || sources(language).flat_map(str::chars);
        assert_eq!(SystemFonts::none().provide(letters(), &context), language != Language::Chinese);
        assert!(SystemFonts::default().provide(letters(), &context), "no font has all of {language:?}");
    }
}

#[test]
fn without_a_chinese_font_the_game_stays_english_and_says_which_to_install() {
    let mut player = Player::new(Hand::Keyboard, Scene::WELCOME);
    player.app.insert_resource(SystemFonts::none());
    player.press("settings");
    player.step("language", 1);
    player.assert_sees("Chinese needs a font");
    assert_eq!(
        player.get::<Written>().0.iter().find(|text| text.chars().any(|letter| letter > '\u{2e80}')),
        None
    );
}

#[test]
fn a_stone_waits_for_a_second_press_on_its_point() {
    for hand in HANDS {
        let mut player = Player::new(hand, GO);
        set(&mut player, "confirm-stones", 1);
        play(&mut player, "D4 D5");
        assert_eq!(player.status(), "Black to play, move 1");
        player.assert_sees("Choose D5 again");
        play(&mut player, "D5");
        assert_eq!(player.status(), "White to play, move 2");
        play(&mut player, "D5");
        player.assert_sees("a stone there already");
    }
}

#[test]
fn with_reduced_motion_a_card_is_only_ever_seen_flat_and_at_rest() {
    let is_ever_in_flight = |steps| {
        let mut player = sit_down(Hand::Keyboard, &[Ten, Ten, Nine, Six]);
        set(&mut player, "reduced-motion", steps);
        player.press("deal");
        (0..100).any(|_| {
            player.frame();
            is_moving(&mut player)
        })
    };
    assert_eq!([0, 1].map(is_ever_in_flight), [true, false]);
}

#[test]
fn how_to_play_opens_at_the_game_on_the_table_and_turns_its_pages_with_each_device() {
    for hand in HANDS {
        let mut player = Player::new(hand, GO);
        choose(&mut player, &["options", "how-to-play"]);
        player.assert_sees("Surround territory");
        choose(&mut player, &["next-page"; 4]);
        assert!(player.sees("5 of 5") && !player.can_press("next-page"));
        choose(&mut player, &["tic-tac-toe"]);
        player.assert_sees("Three in a row");
        choose(&mut player, &["close"]);
        assert!(player.can_press("board"));
    }
}

#[test]
fn the_hint_bar_shows_what_is_printed_on_each_make_of_pad() {
    let words = |words: &str| Legend::Words(words.into());
    for (vendor, expected) in [
        (0x045e, [words("A"), words("LB"), Legend::Sign(Sign::Menu)]),
        (0x28de, [words("A"), words("L1"), Legend::Sign(Sign::Menu)]),
        (0x054c, [Legend::Sign(Sign::Cross), words("L1"), words("Options")]),
        (0x057e, [words("B"), words("L"), words("+")]),
    ] {
        let mut player = Player::new(Hand::Keyboard, TWO_PLAYER);
        let pad = player.app.world_mut().spawn_empty().id();
        let plugged =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: Some(vendor), product_id: None };
        player.send(GamepadConnectionEvent::new(pad, plugged));
        player.settle();
        let hints = &player.get::<Hinted>().0;
        let legend = |verb| hints.iter().find(|hint| hint.1 == verb).unwrap().0.clone();
        assert_eq!(["Place", "Reset", "Options"].map(legend), expected);
    }
}
