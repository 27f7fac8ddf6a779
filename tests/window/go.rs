//! Playing Go: moves, the count, new games and clocks.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour::internals::app::go::{Go, SCENE as GO};
use parlour::internals::app::shell::core::{Scene, Text};
use parlour::internals::go::go_match::Match;
use parlour::internals::go::record::Collection;
use parlour::internals::go::session::Session;
use parlour::internals::go::{Colour, Rules};

use crate::devices::Written;
use crate::player::{HANDS, Hand, Player};
use crate::shell::switch;

/// The Go scene, at the end of this record.
pub fn at_record(hand: Hand, sgf: &str) -> Player {
    let mut player = Player::new(hand, GO);
    put_on_board(&mut player, sgf);
    player
}

pub fn put_on_board(player: &mut Player, sgf: &str) {
    let session = Session::open(Collection::from_text(sgf).unwrap());
    **player.app.world_mut().resource_mut::<Go>() = Match::of(session, default());
    player.settle();
}

/// Chooses points such as `C3 D4`.
#[track_caller]
pub fn play(player: &mut Player, points: &str) {
    let size = player.get::<Go>().size();
    for point in points.split_whitespace().map(|name| size.parse_point(name).unwrap()) {
        player.choose_cell(
            IVec2::new(point.x.into(), point.y.into()),
            IVec2::new(size.width().into(), size.height().into()),
        );
    }
}

/// Moves a stepper of the New game dialog, on whichever page it is.
#[track_caller]
pub fn set(player: &mut Player, setting: &str, steps: i32) {
    if player.control(setting).is_none() {
        player.press("more-settings");
    }
    player.step(setting, steps);
}

/// Waits for the proposal of the dead stones. The clock stands still, or a slow machine would hurry the engine.
pub fn await_marks(player: &mut Player) {
    let looking = player.get::<Text>().get("finding-dead-stones");
    player.await_thread_at_pace(Duration::ZERO, |rig| !rig.sees(&looking));
}

pub fn board(player: &Player) -> String {
    player.get::<Go>().game().board().rows().join("/")
}

#[test]
fn a_game_is_set_up_played_and_counted_with_each_device() {
    for hand in HANDS {
        let mut player = Player::new(hand, Scene::WELCOME);
        player.press("two-players");
        assert_eq!(player.control("board-size#9").unwrap().on, Some(true));
        player.write("black", "an");
        set(&mut player, "width", -4);
        set(&mut player, "height", -5);
        player.press("start");
        assert_eq!(player.title(), "Parlour — Go — an to play, move 1");

        // Two walls, and a white stone that dies behind Black's.
        play(&mut player, "C1 D1 C2 D2 C3 D3 C4 D4");
        player.press("pass");
        play(&mut player, "A2");
        player.press("pass");
        player.press("pass");
        assert_eq!(player.status(), "Mark the dead stones");
        player.press("resume");
        player.press("pass");
        player.press("pass");
        await_marks(&mut player);
        // Whatever was proposed, only A2 is to be dead.
        let go = player.get::<Go>();
        let wrong = [("A2", true), ("C1", false), ("D1", false)].into_iter().filter(|&(name, is_dead)| {
            go.dead_stones().contains(go.size().parse_point(name).unwrap()) != is_dead
        });
        let wrong: Vec<_> = wrong.map(|(name, _)| name).collect();
        play(&mut player, &wrong.join(" "));
        player.assert_sees("Prisoners");
        player.press("accept-count");
        // 8 points and a prisoner, against 4 and komi.
        assert_eq!(player.status(), "White wins by 1.5", "{hand:?}");
    }
}

#[test]
fn resigning_asks_first() {
    for hand in HANDS {
        let mut player = at_record(hand, "(;SZ[9];B[ee])");
        player.option("resign");
        player.press("cancel");
        assert_eq!(player.status(), "White to play, move 2");
        player.option("resign");
        player.press("resigns#1");
        assert_eq!(player.status(), "Black wins by resignation");
    }
}

#[test]
fn a_refused_move_gives_its_reason_and_undo_restores_the_ko() {
    let mut player = at_record(Hand::Mouse, "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc][de][ed])");
    play(&mut player, "C4");
    player.assert_sees("1 captured");
    for (point, cause, why) in
        [("B4", "ko", "called ko"), ("C4", "occupied", "already"), ("A5", "suicide", "shut it in")]
    {
        play(&mut player, point);
        assert!(player.status().starts_with("White to play, move 2 — ") && player.status().contains(cause));
        player.assert_sees(why);
    }
    play(&mut player, "A1");
    assert_eq!(player.status(), "Black to play, move 3");
    player.press("undo");
    play(&mut player, "B4");
    assert!(player.status().contains("ko"));
    player.press("undo");
    assert_eq!(board(&player), ".XO../XO.O./.XO../....O/...O.");
}

#[test]
fn the_switches_show_numbers_and_the_count() {
    let mut player = at_record(Hand::Pad, "(;SZ[2];B[aa];W[];B[ba])");
    let numbers = |player: &Player| player.get::<Written>().0.iter().filter(|text| *text == "3").count();
    let in_the_tree = numbers(&player);
    player.option("numbers");
    assert_eq!(numbers(&player), in_the_tree + 1);
    assert!(!player.sees("Territory"));
    player.option("count");
    player.assert_sees("Territory");
}

#[test]
fn a_game_that_was_left_is_continued() {
    let mut player = Player::new(Hand::Keyboard, GO);
    player.keys("\n");
    player.key(Key::Escape);
    assert_eq!(player.focus().label, "Continue · move 2");
    player.keys("\n");
    assert_eq!(player.status(), "White to play, move 2");
}

#[test]
fn komi_follows_the_rules_and_the_handicap() {
    let mut player = Player::new(Hand::Keyboard, GO);
    player.option("new-game");
    for (setting, steps, komi) in
        [("rules", 2, "7.5"), ("rules", 2, "7"), ("handicap", 2, "0.5"), ("komi", -2, "-0.5")]
    {
        set(&mut player, setting, steps);
        assert!(player.get::<Written>().0.contains(&komi.into()), "{setting} {komi}");
    }
    player.step("placement", 1);
    player.press("start");
    assert_eq!(player.status(), "Black places 2 more stones");
    play(&mut player, "A1 B2");
    assert_eq!(player.status(), "White to play, move 1");
    let game = player.get::<Go>().game();
    assert_eq!((game.rules(), game.handicap(), game.komi().to_f64()), (Rules::NewZealand, 2, -0.5));
}

fn with_byo_yomi(hand: Hand) -> Player {
    let mut player = Player::new(hand, GO);
    player.option("new-game");
    set(&mut player, "clock", 3);
    player.step("main-time", -4);
    player.step("periods", -3);
    player.press("start");
    play(&mut player, "K10");
    player
}

#[test]
fn a_clock_counts_periods_runs_out_and_offers_to_play_on() {
    for hand in HANDS {
        let mut player = with_byo_yomi(hand);
        player.assert_sees("1:00");
        assert!(player.next_frame().is_some_and(|wait| wait <= Duration::from_secs(1)));
        player.frame_after(Duration::from_secs(10));
        player.assert_sees("0:50");
        player.sleep(Duration::from_secs(55));
        player.assert_sees("2 periods");
        player.sleep(Duration::from_secs(30));
        player.assert_sees("last period");
        player.sleep(Duration::from_secs(30));
        assert_eq!(player.status(), "Black wins on time");
        player.press("play-on");
        player.sleep(Duration::from_secs(600));
        assert_eq!(player.status(), "White to play, move 2");
    }
}

#[test]
fn a_clock_stops_for_a_pause_another_scene_and_a_lost_pad() {
    let mut player = with_byo_yomi(Hand::Pad);
    let hour = Duration::from_secs(3600);
    player.press("pause");
    player.sleep(hour);
    player.press("continue-clocks");
    switch(&mut player, Scene::WELCOME);
    player.sleep(hour);
    switch(&mut player, GO);
    assert_eq!(player.get::<Go>().running_clock(), Some(Colour::White));
    let pad = player.pad;
    player.set_plugged(pad, false);
    player.settle();
    player.sleep(hour);
    player.assert_sees("The clocks are paused");
    assert!(player.get::<Go>().clocks().unwrap().white.time_left() > Some(Duration::from_secs(55)));
}
