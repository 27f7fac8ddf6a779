//! What moves, for how long, and that nothing waits for it.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use parlour::internals::app::go::{BoardView, Go, Prisoner, SCENE as GO, Stone, Territory};
use parlour::internals::app::shell::core::{Layer, Motion, Piece, Pose, Settings};
use parlour::internals::app::tictactoe::{PlacedMark, TWO_PLAYER};

use crate::devices::FRAME;
use crate::go::{at_record, play};
use crate::player::{Hand, Player};
use crate::shell::{is_moving, pieces};
use crate::tictactoe;

const LONGEST: Duration = Duration::from_millis(400);

fn count<C: Component>(player: &mut Player) -> usize {
    let world = player.app.world_mut();
    world.query::<&C>().iter(world).count()
}

/// Runs frames until nothing moves, and gives how long that took. Each of them must have been asked for.
fn come_to_rest(player: &mut Player) -> Duration {
    let mut time = Duration::ZERO;
    while count::<Motion>(player) > 0 {
        assert_eq!(player.next_frame(), Some(Duration::ZERO));
        player.frame();
        time += FRAME;
    }
    time
}

/// A game in which Black's next stone, in the centre, takes two.
fn before_a_capture() -> Player {
    let mut player = Player::new(Hand::Keyboard, GO);
    play(&mut player, "L11 L10 M11 M10 L9 A1 M9 A2 N10 A3");
    play(&mut player, "K10");
    player.keys("u");
    come_to_rest(&mut player);
    player
}

#[test]
fn captured_stones_fly_to_their_captors_lid_and_stay_and_the_window_then_sleeps() {
    let mut player = before_a_capture();
    let lid = player.widget("blacks-lid").rect;
    player.tap(Key::Enter);
    player.frame();
    assert_eq!(player.get::<Go>().game().prisoners().black, 2);
    assert_eq!((count::<Stone>(&mut player), count::<Prisoner>(&mut player)), (9, 2));

    let in_the_air = |player: &mut Player| -> Vec<Pos2> {
        let seen =
            pieces(player).into_iter().filter(|piece| piece.layer == Layer::Air && piece.opacity > 0.0);
        seen.map(|piece| piece.rect.center()).collect()
    };
    let (board, start) = (player.control("board").unwrap().rect, in_the_air(&mut player));
    assert!(start.len() == 2 && start.iter().all(|&place| board.contains(place)));
    player.wait(Duration::from_millis(240));
    assert!(in_the_air(&mut player).iter().all(|place| place.x > start[0].x + 50.0 && !lid.contains(*place)));
    assert!(Duration::from_millis(240) + come_to_rest(&mut player) <= LONGEST);
    let end = in_the_air(&mut player);
    assert!(end.len() == 2 && end.iter().all(|&place| lid.contains(place)));

    player.settle();
    assert_eq!(player.next_frame(), None);
    player.keys("u");
    assert_eq!((count::<Prisoner>(&mut player), is_moving(&mut player)), (0, false));
}

#[test]
fn a_move_is_taken_and_saved_while_the_last_one_is_still_falling() {
    let mut player = before_a_capture();
    [Key::Enter, Key::ArrowUp, Key::Enter].into_iter().for_each(|key| player.tap(key));
    let took = player.until(|rig| rig.status() == "Black to play, move 13");
    assert!(took <= 8 * FRAME && is_moving(&mut player), "{took:?}");
    assert_eq!(player.relaunch(GO).status(), "Black to play, move 13");
}

#[test]
fn a_refused_stone_shakes_and_the_stones_that_shut_it_in_are_ringed() {
    let mut player = at_record(Hand::Keyboard, "(;SZ[3]AW[ba][ab][cb][bc]PL[B])");
    player.tap(Key::Enter);
    let mut offsets = Vec::new();
    for _ in 0..45 {
        player.frame();
        let world = player.app.world_mut();
        offsets.extend(world.query_filtered::<&Pose, With<Motion>>().iter(world).map(|pose| pose.offset.x));
    }
    assert!(offsets.iter().any(|&x| x > 5.0) && offsets.iter().any(|&x| x < -5.0));
    assert_eq!((count::<Motion>(&mut player), count::<Stone>(&mut player)), (0, 4));
    assert_eq!(player.get::<BoardView>().annotations.len(), 5);
    player.assert_sees("the ringed stones shut it in");
}

#[test]
fn the_score_counts_up_as_the_territory_fills() {
    let mut player = at_record(Hand::Keyboard, "(;SZ[9]KM[0]AB[ga:gi]AW[ha:hi])");
    player.keys("c");
    assert_eq!(count::<Territory>(&mut player), 63);
    assert!(!player.sees("54"));
    player.wait(Duration::from_millis(200));
    assert!((1..54).contains(&player.get::<BoardView>().uncounted.black));
    assert!(Duration::from_millis(200) + come_to_rest(&mut player) <= LONGEST);
    player.settle();
    player.assert_sees("54");
}

#[test]
fn a_mark_and_then_its_winning_line_are_drawn_stroke_by_stroke() {
    let mut player = Player::new(Hand::Keyboard, TWO_PLAYER);
    tictactoe::play(&mut player, tictactoe::X_WINS);
    let (mut pictures, mut frames) = (std::collections::HashSet::new(), 0);
    loop {
        let world = player.app.world_mut();
        let mut marks = world.query_filtered::<&Pose, (With<PlacedMark>, With<Motion>)>();
        let Some(_) = marks.iter(world).next() else { break };
        pictures.extend(marks.iter(world).filter_map(|pose| Some(pose.picture.as_ref()?.key)));
        frames += 1;
        player.frame();
    }
    assert!(pictures.len() > 20 && FRAME * frames < LONGEST, "{} in {frames}", pictures.len());
    assert_eq!(count::<PlacedMark>(&mut player), 6);
}

#[test]
fn with_reduced_motion_nothing_is_ever_out_of_its_place_but_all_is_heard() {
    let mut player = before_a_capture();
    player.app.world_mut().resource_mut::<Settings>().reduced_motion = true;
    player.sounds.clear();
    [Key::Enter, Key::Enter, Key::Character("c".into())].into_iter().for_each(|key| player.tap(key));
    for _ in 0..20 {
        player.frame();
        assert!(!is_moving(&mut player));
    }
    let mut heard = Vec::from_iter(player.sounds.iter().map(|sound| sound.0));
    heard.sort_unstable();
    assert_eq!(heard, ["capture", "refused", "stone"]);
    assert_eq!(pieces(&mut player).iter().filter(|piece: &&Piece| piece.layer == Layer::Air).count(), 2);
}
