//! Seeded random input from every device at once.

use std::collections::HashSet;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::egui::vec2;
use parlour::internals::app::GAMES;
use parlour::internals::app::blackjack::{Blackjack, SCENE as BLACKJACK, planner, train};
use parlour::internals::app::go::{Go, LIBRARY, POSITIONS, SCENE as GO};
use parlour::internals::app::shell::core::{Scene, Seed, Stage};
use parlour::internals::app::shell::input::{Controls, Presses, Role};
use parlour::internals::app::tictactoe::{ONE_PLAYER, TWO_PLAYER, TicTacToe};
use parlour::internals::blackjack::Chips;
use parlour::internals::go::go_match::Match;
use parlour::internals::go::record::{Collection, Warning};
use parlour::internals::go::session::Session;
use parlour::internals::tictactoe::Outcome;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::go_library;
use crate::go_records::write;
use crate::player::{Hand, Player, first_step};
use parlour::internals::app::blackjack::together;

const FRAMES: usize = 10_000;

fn rampage(scene: Scene) {
    rampage_with(scene, |_| ());
}

/// `lead_back` is called now and then, to keep a part of the scene in use.
fn rampage_with(scene: Scene, lead_back: impl Fn(&mut Player)) {
    let mut rng = Seed(GAMES.scenes().position(|other| other == scene).unwrap() as u64).rng();
    let mut player = Player::new(Hand::Pad, scene);
    let pads = [player.pad, player.plug_in()];
    player.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(60)));
    let mut titles = HashSet::new();
    let mut frames = 0;
    while frames < FRAMES {
        if **player.get::<State<Scene>>() == scene {
            if frames % 200 == 0 {
                lead_back(&mut player);
            }
            frames += 1;
        } else if rng.random_ratio(1, 5) {
            player.app.world_mut().resource_mut::<NextState<Scene>>().set(scene);
        }
        // The file dialog would lead out of the test's own folder.
        if player.control("file-name").is_some() {
            player.tap(Key::Escape);
            player.frame();
        } else if player.get::<Presses>().is_empty() {
            act(&mut player, pads, &mut rng);
        }
        player.frame();
        check_rules(&player, frames % 50 == 0);
        if frames % 10 == 0 {
            check_reach(player.get());
        }
        titles.insert(player.title().to_owned());
    }
    assert!(titles.len() > 4, "the input got nowhere: {titles:?}");
}

fn act(player: &mut Player, pads: [Entity; 2], rng: &mut StdRng) {
    use Key::*;
    let keys =
        [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Enter, Space, Tab, PageUp, End, Home, Backspace];
    let pad = *pads.choose(rng).unwrap();
    match rng.random_range(0..1_000) {
        0 => player.resize(rng.random_range(0..900), rng.random_range(0..700)),
        1..5 => player.set_plugged(pad, rng.random_ratio(3, 4)),
        5..20 => player.tap([Escape, F10].choose(rng).unwrap().clone()),
        20..40 => player.wheel(rng.random_range(-2.0..2.0)),
        40..80 => player.tilt(
            pad,
            *GamepadAxis::all().choose(rng).unwrap(),
            *[0.0, 0.0, 0.0, 1.0, -1.0].choose(rng).unwrap(),
        ),
        80..200 => {
            let button = *GamepadButton::all().choose(rng).unwrap();
            player.hold(pad, button, 1.0);
            player.hold(pad, button, 0.0);
        }
        200..330 => {
            let letters: Vec<char> = "uurhhssppdacneymb+-,.[]ж013x".chars().collect();
            player.tap(Character(letters.choose(rng).unwrap().to_string().into()));
        }
        330..700 => player.tap(keys.choose(rng).unwrap().clone()),
        _ => {
            let controls = Vec::from_iter(player.get::<Controls>().reachable());
            let board = controls.iter().find(|control| control.role == Role::Board).filter(|_| rng.random());
            let target = board.or(controls.choose(rng)).filter(|_| rng.random_ratio(9, 10));
            let area = target.map_or(player.get::<Stage>().window, |control| control.rect);
            player.point_at(area.min + area.size() * vec2(rng.random(), rng.random()));
            player.mouse_button(ButtonState::Pressed);
            if rng.random_ratio(9, 10) {
                player.mouse_button(ButtonState::Released);
            }
        }
    }
}

fn check_rules(player: &Player, thoroughly: bool) {
    let games = player.get::<TicTacToe>();
    for board in [games.one_player.position(), games.two_player.position()] {
        let count = |mark| board.spots().filter(|&cell| board.at(cell) == Some(mark)).count();
        assert!(matches!(count(!board.to_move()).checked_sub(count(board.to_move())), Some(0 | 1)));
        assert!(board.outcome() != Some(Outcome::Win(board.to_move())));
    }

    let table = player.get::<Blackjack>();
    assert!(table.pot() >= Chips::ZERO && table.bet() <= table.rules().limits.most());
    assert_eq!(
        table.shoe().left() + table.shoe().discards().len() + table.cards().len(),
        table.shoe().size()
    );

    if thoroughly {
        let go = player.get::<Go>();
        let (sgf, board) = (go.to_sgf(), go.game().board());
        let reopened = Collection::from_text(&sgf).unwrap();
        // Black's first stones, with passes between them, are taken for a handicap.
        let mut warnings = reopened.games().iter().flat_map(|game| game.warnings());
        let has_gained_handicap = warnings.any(|warning| matches!(warning, Warning::CountedHandicap(_)));
        assert_eq!(
            if has_gained_handicap { Collection::restore(&sgf).unwrap() } else { reopened }.to_sgf(),
            sgf
        );
        let is_set_up = ["AB[", "AW["].iter().any(|property| sgf.contains(property));
        assert!(is_set_up || board.stones().all(|(point, _)| !board.liberties_of(point).is_empty()));
    }
}

/// The arrows lead from the focus to every enabled control.
fn check_reach(controls: &Controls) {
    let Some(focus) = controls.focused().filter(|focus| focus.role != Role::Board) else { return };
    for control in controls.reachable().filter(|control| control.enabled && control.role != Role::Board) {
        assert!(
            control.id == focus.id || first_step(controls, focus, control).is_some(),
            "{focus:?} to {control:?}"
        );
    }
}

#[test]
fn welcome_survives() {
    rampage(Scene::WELCOME);
}

#[test]
fn one_player_survives() {
    rampage(ONE_PLAYER);
}

#[test]
fn two_player_survives() {
    rampage(TWO_PLAYER);
}

#[test]
fn go_survives() {
    rampage(GO);
}

#[test]
fn go_problems_survive() {
    rampage_with(GO, |player| {
        // A copy, since random input can open it as a record and save over it.
        let path_buf =
            write(player, "problems.sgf", include_str!("../../assets/problems/life-and-death.sgf"));
        let window = player.window;
        player.send(FileDragAndDrop::DroppedFile { window, path_buf });
    });
}

#[test]
fn a_go_review_survives() {
    rampage_with(GO, |player| {
        let game = "(;SZ[7];B[aa];W[dd];B[ga];W[ag];B[cc];W[ba];B[ee];W[ab])";
        let mut go = player.app.world_mut().resource_mut::<Go>();
        if go.size().width() != 7 {
            **go = Match::of(Session::open(Collection::from_text(game).unwrap()), default());
        }
        player.tap(Key::Character("r".into()));
    });
}

#[test]
fn the_go_library_survives() {
    for scene in [LIBRARY, POSITIONS] {
        rampage_with(scene, |player| {
            go_library::drop_club(player);
            go_library::pretend_reviews(player);
        });
    }
}

#[test]
fn blackjack_survives() {
    rampage(BLACKJACK);
}

#[test]
fn a_blackjack_match_survives() {
    rampage(together::SCENE);
}

#[test]
fn the_blackjack_course_survives() {
    rampage(train::SCENE);
}

#[test]
fn the_blackjack_planner_survives() {
    rampage(planner::SCENE);
}
