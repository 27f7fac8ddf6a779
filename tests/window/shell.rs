//! What all scenes share: the ways between them, the devices, and the window's size.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::Modifiers;
use parlour::internals::app::GAMES;
use parlour::internals::app::blackjack::SCENE as BLACKJACK;
use parlour::internals::app::go::{Go, GoLibrary, SCENE as GO};
use parlour::internals::app::shell::core::{Options, Piece, Scene, SceneFiles, Stage};
use parlour::internals::app::shell::input::Controls;
use parlour::internals::app::tictactoe::TWO_PLAYER;
use parlour::internals::go::{Move, Point};

use crate::devices::Rig;
use crate::player::{HANDS, Hand, Player};
use bevy_egui::egui::Rect;
use parlour::internals::app::shell::core::Pose;

pub fn switch(rig: &mut Rig, scene: Scene) {
    rig.app.world_mut().resource_mut::<NextState<Scene>>().set(scene);
    rig.settle();
}

pub fn pieces(rig: &mut Rig) -> Vec<Piece> {
    let world = rig.app.world_mut();
    let as_shown = |(piece, pose): (&Piece, &Pose)| Piece {
        rect: Rect::from_center_size(piece.rect.center() + pose.offset, piece.rect.size() * pose.scale),
        turn: piece.turn + pose.turn,
        opacity: piece.opacity * pose.opacity,
        ..piece.clone()
    };
    world
        .query::<(&Piece, &Pose)>()
        .iter(world)
        .filter(|(piece, _)| piece.picture.is_some())
        .map(as_shown)
        .collect()
}

pub fn is_moving(rig: &mut Rig) -> bool {
    let world = rig.app.world_mut();
    world.query::<&Pose>().iter(world).any(|pose| *pose != Pose::REST)
}

#[test]
fn each_device_gets_from_welcome_to_tic_tac_toe_and_back_and_quits() {
    for hand in HANDS {
        let mut player = Player::new(hand, Scene::WELCOME);
        assert_eq!((player.title(), player.focus().label.as_str()), ("Parlour — Welcome", "One Player Mode"));
        for (name, mode) in [("one-player", "One Player Mode"), ("two-player", "Two Player Mode")] {
            player.press(name);
            assert_eq!(player.title(), format!("Parlour — {mode} — Player1(X) to move"));
            player.press("options");
            player.press("close");
            player.press("menu");
            assert_eq!(player.title(), "Parlour — Welcome");
        }
        assert_eq!(player.exit, None);
        player.press("quit");
        assert_eq!(player.exit, Some(AppExit::Success));
    }
}

#[test]
fn a_hundred_scene_switches_leave_no_entity_or_image_behind() {
    let mut player = Player::new(Hand::Keyboard, Scene::WELCOME);
    let mut tour = |rounds: usize| {
        for scene in GAMES.scenes().cycle().skip(1).take(GAMES.scenes().count() * rounds) {
            switch(&mut player, scene);
        }
        let world = player.app.world_mut();
        (world.query::<Entity>().iter(world).count(), world.resource::<Assets<Image>>().len())
    };
    assert_eq!(tour(2), tour(20));
}

#[test]
fn the_go_board_has_its_sprites_again_after_a_visit_to_welcome() {
    let mut player = Player::new(Hand::Keyboard, GO);
    let before = pieces(&mut player);
    switch(&mut player, Scene::WELCOME);
    switch(&mut player, GO);
    let after = pieces(&mut player);
    assert!(before.len() > 2 && before.iter().all(|piece| after.contains(piece)));
}

#[test]
fn moving_the_shoe_in_the_scene_file_moves_it_on_screen() {
    let shoe = |edit: fn(&str) -> String| {
        let folder = tempfile::tempdir().unwrap();
        let mut rig =
            Rig::new(Options { scene: BLACKJACK, data_dir: Some(folder.path().into()), ..default() });
        let mut files = rig.app.world_mut().resource_mut::<SceneFiles>();
        files.0.entry(BLACKJACK).and_modify(|file| *file = edit(file));
        rig.settle();
        let world = rig.app.world_mut();
        let mut sprites = world.query::<(&Piece, &Transform)>();
        // The top card of the shoe: the tray is empty.
        sprites
            .iter(world)
            .find(|(piece, _)| piece.order == 1 && piece.picture.is_some())
            .unwrap()
            .1
            .translation
    };
    let moved = shoe(|file| file.replace(r#""shoe", rect: (780, 34,"#, r#""shoe", rect: (680, 84,"#));
    assert_eq!(moved - shoe(str::to_owned), Vec3::new(-100.0, -50.0, 0.0));
}

#[test]
fn every_size_keeps_the_board_centred_square_and_sharp() {
    let mut player = Player::new(Hand::Keyboard, TWO_PLAYER);
    for (width, height) in [(800, 600), (1280, 800), (900, 1400), (2560, 1080), (3840, 2160)] {
        player.resize(width, height);
        player.settle();
        let (stage, board) = (*player.get::<Stage>(), player.control("board").unwrap().rect);
        assert!(
            board.center().distance(stage.window.center()) < 0.01
                && (board.aspect_ratio() - 1.0).abs() < 1e-4
        );
        let world = player.app.world_mut();
        let mut sprites = world.query::<(&Piece, &Sprite)>();
        let (_, sprite) = sprites.iter(world).find(|(piece, _)| piece.rect == board).unwrap();
        let texels = world.resource::<Assets<Image>>().get(&sprite.image).unwrap().size_f32();
        assert_eq!((Some(texels), texels.x), (sprite.custom_size, (board.width() * stage.scale).round()));
    }
}

#[test]
fn at_the_smallest_size_no_control_overlaps_another_or_leaves_the_window() {
    let mut player = Player::new(Hand::Keyboard, Scene::WELCOME);
    for scene in GAMES.scenes() {
        switch(&mut player, scene);
        let rects: Vec<Rect> = player.get::<Controls>().reachable().map(|control| control.rect).collect();
        for (index, rect) in rects.iter().enumerate() {
            assert!(player.get::<Stage>().window.contains_rect(*rect), "{}", scene.name);
            assert!(rects[..index].iter().all(|other| !other.intersects(*rect)), "{}", scene.name);
        }
    }
}

#[test]
fn a_tiny_or_minimised_window_is_survived() {
    let mut player = Player::new(Hand::Keyboard, Scene::WELCOME);
    for scene in GAMES.scenes() {
        switch(&mut player, scene);
        let title = player.title().to_owned();
        for (width, height) in [(0, 0), (1, 1), (40, 900), (900, 3), (800, 600)] {
            player.resize(width, height);
            player.key(Key::F10);
        }
        player.key(Key::F10);
        assert_eq!(player.title(), title);
    }
}

#[test]
fn the_hint_bar_follows_the_device_last_used() {
    let mut player = Player::new(Hand::Keyboard, TWO_PLAYER);
    let shown = |player: &Player| ["Enter", "LB", "Click"].map(|legend| player.sees(legend));
    assert_eq!(shown(&player), [true, false, false]);
    let pad = player.plug_in();
    assert_eq!(shown(&player), [false, true, false]);
    let board = player.control("board").unwrap().rect;
    player.click(board.center());
    assert_eq!(shown(&player), [false, false, true]);
    player.push(pad, GamepadButton::DPadUp);
    assert_eq!(shown(&player), [false, true, false]);
    player.set_plugged(pad, false);
    player.settle();
    assert_eq!(shown(&player), [true, false, false]);
}

#[test]
fn a_click_on_a_dialog_or_beside_it_never_reaches_the_board() {
    let mut player = Player::new(Hand::Mouse, GO);
    let board = player.control("board").unwrap().rect;
    player.option("settings");
    let beside_a_button = player.control("close").unwrap().rect.left_top() - bevy_egui::egui::vec2(8.0, 8.0);
    for place in [beside_a_button, board.shrink(10.0).left_top()] {
        assert!(board.contains(place));
        player.click(place);
    }
    player.press("close");
    assert_eq!(player.status(), "Black to play, move 1");
    player.click(beside_a_button);
    assert_eq!(player.status(), "White to play, move 2");
}

#[test]
fn a_held_stick_repeats_and_a_worn_one_does_not_drift() {
    let mut player = Player::new(Hand::Pad, GO);
    let pad = player.pad;
    let mut tilt_and_place = |axis, tilt, millis| {
        player.tilt(pad, axis, tilt);
        player.wait(Duration::from_millis(millis));
        player.tilt(pad, axis, 0.0);
        player.push(pad, GamepadButton::South);
        player.get::<Go>().game().last_move().unwrap().1
    };
    assert_eq!(tilt_and_place(GamepadAxis::LeftStickX, 0.35, 1_000), Move::Place(Point { x: 9, y: 9 }));
    assert_eq!(tilt_and_place(GamepadAxis::LeftStickY, 1.0, 200), Move::Place(Point { x: 9, y: 8 }));
    assert_eq!(tilt_and_place(GamepadAxis::LeftStickX, -1.0, 2_000), Move::Place(Point { x: 0, y: 8 }));
}

#[test]
fn letter_keys_work_under_a_russian_layout() {
    let mut player = Player::new(Hand::Keyboard, GO);
    let mut press = |letter: &str, place| {
        player.tap_at(Key::Character(letter.into()), place, Modifiers::NONE);
        player.settle();
        player.get::<Go>().move_number()
    };
    let moves = [
        press("з", KeyCode::KeyP),
        press("б", KeyCode::Comma),
        press("ю", KeyCode::Period),
        press("Г", KeyCode::KeyU),
    ];
    assert_eq!(moves, [1, 0, 1, 0]);
}

#[test]
fn presses_that_arrive_in_one_frame_act_in_order() {
    let mut player = Player::new(Hand::Keyboard, Scene::WELCOME);
    for key in [Key::ArrowDown, Key::Enter, Key::Enter, Key::ArrowUp, Key::Space, Key::Escape, Key::Enter] {
        player.tap(key);
    }
    player.settle();
    assert_eq!(player.title(), "Parlour — Two Player Mode — Player1(X) to move");
    assert!(player.can_press("undo"));
}

#[test]
fn a_scene_at_rest_asks_for_no_frame() {
    let mut player = Player::new(Hand::Pad, Scene::WELCOME);
    for scene in GAMES.scenes() {
        switch(&mut player, scene);
        // While the library reads its files, it asks for frames to show how far it is.
        player.await_thread(|rig| !rig.get::<GoLibrary>().is_busy());
        player.sleep(Duration::from_secs(5));
        assert_eq!(player.next_frame(), None, "{}", scene.name);
    }
}

#[test]
fn a_press_too_many_on_a_button_does_nothing_else() {
    let mut player = Player::new(Hand::Keyboard, BLACKJACK);
    player.sleep(Duration::from_secs(2));
    player.press("clear-bet");
    player.keys("\n");
    assert_eq!((player.status(), player.focus().label.as_str()), ("Place your bet — Pot 500", "Clear"));
}

#[test]
fn a_double_click_does_not_press_the_button_that_takes_the_first_ones_place() {
    let mut player = Player::new(Hand::Mouse, GO);
    player.press("pass");
    player.sleep(Duration::from_secs(1));
    let pass = player.control("pass").unwrap().rect.center();
    (0..2).for_each(|_| player.click(pass));
    assert_eq!(player.status(), "Mark the dead stones");
}

#[test]
fn a_flick_of_the_stick_within_one_frame_is_a_step() {
    let mut player = Player::new(Hand::Pad, Scene::WELCOME);
    let pad = player.pad;
    [1.0, 0.0, 1.0, 0.0].into_iter().for_each(|tilt| player.tilt(pad, GamepadAxis::LeftStickX, tilt));
    player.settle();
    assert_eq!(player.focus().name, "play");
}

#[test]
fn a_double_click_does_not_fall_through_to_the_board() {
    let mut player = Player::new(Hand::Mouse, Scene::WELCOME);
    player.press("two-players");
    let button = player.control("start").unwrap().rect.center();
    (0..2).for_each(|_| player.click(button));
    assert_eq!(player.status(), "Black to play, move 1");
}

#[test]
fn a_pad_is_ignored_while_another_window_has_the_focus() {
    let mut player = Player::new(Hand::Pad, GO);
    let (pad, window) = (player.pad, player.window);
    for (is_focused, status) in [(false, "Black to play, move 1"), (true, "White to play, move 2")] {
        player.app.world_mut().get_mut::<Window>(window).unwrap().focused = is_focused;
        player.push(pad, GamepadButton::South);
        assert_eq!(player.status(), status);
    }
}

#[test]
fn a_held_bumper_flips_a_switch_once() {
    let mut player = Player::new(Hand::Pad, TWO_PLAYER);
    let pad = player.pad;
    player.hold(pad, GamepadButton::RightTrigger, 1.0);
    player.settle();
    for _ in 0..100 {
        player.frame();
        player.assert_sees("Draw");
    }
}
