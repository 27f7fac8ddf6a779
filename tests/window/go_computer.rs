//! Go against an engine, and the teacher's help.

use std::time::Duration;

use bevy::input::keyboard::Key;
use parlour::internals::app::go::{Go, SCENE as GO};
use parlour::internals::app::shell::core::Scene;
use parlour::internals::go::record::Collection;
use parlour::internals::go::session::{Phase, Session};
use parlour::internals::go::{Colour, Move};

use crate::go::{at_record, board, play};
use crate::player::{HANDS, Hand, Player};

fn against_computer(hand: Hand, settings: &[(&str, i32)]) -> Player {
    let mut player = Player::new(hand, Scene::WELCOME);
    player.press("Play the computer");
    settings.iter().for_each(|&(setting, steps)| player.step(setting, steps));
    player.press("Start");
    player
}

#[test]
fn three_presses_start_a_small_game_and_undo_takes_back_the_reply() {
    let mut player = Player::new(Hand::Keyboard, Scene::WELCOME);
    [Key::ArrowRight, Key::Enter, Key::Enter].into_iter().for_each(|key| player.key(key));
    assert_eq!((player.status(), player.get::<Go>().size().width()), ("Black to play, move 1", 9));
    player.keys("\n");
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
    player.keys("u");
    assert!(player.get::<Go>().game().board().is_empty());
}

#[test]
fn the_player_cannot_move_for_the_computer_and_a_late_answer_is_dropped() {
    let mut player = against_computer(Hand::Keyboard, &[]);
    [Key::Enter, Key::ArrowUp, Key::Enter].into_iter().for_each(|key| player.tap(key));
    player.keys("pu");
    player.assert_sees("It is the computer’s turn");
    std::thread::sleep(Duration::from_millis(300));
    player.wait(Duration::from_secs(1));
    assert_eq!(player.status(), "Black to play, move 1");
}

#[test]
fn the_window_sleeps_while_the_computer_thinks() {
    let mut player = against_computer(Hand::Keyboard, &[("Level", 5)]);
    player.keys("\n");
    player.sleep(Duration::from_secs(1));
    assert_eq!(player.next_frame(), None);
}

#[test]
fn the_computer_places_its_handicap_and_a_seed_repeats_its_play() {
    let game = || {
        let mut player =
            against_computer(Hand::Mouse, &[("You play", 1), ("Handicap", 3), ("Handicap stones", 1)]);
        player.await_thread(|rig| rig.status() == "White to play, move 1");
        assert_eq!(board(&player).matches('X').count(), 3);
        play(&mut player, "E4");
        player.await_thread(|rig| rig.status() == "White to play, move 3");
        board(&player)
    };
    assert_eq!(game(), game());
}

#[test]
fn a_game_is_played_to_its_end_with_each_device_and_rematch_keeps_the_settings() {
    for hand in HANDS {
        let mut player = against_computer(hand, &[("Width", -4), ("Height", -4)]);
        play(&mut player, "A1");
        while player.get::<Go>().phase() == Phase::Playing {
            player.await_thread(|rig| !rig.status().starts_with("White to play"));
            if player.can_press("Pass") {
                player.press("Pass");
            }
        }
        player.await_thread(|rig| !rig.sees("Looking for dead stones"));
        player.press("Accept");
        assert!(player.status().starts_with("White wins by"), "{}", player.status());

        player.await_thread(|rig| rig.sees("Judged by"));
        player.press("Rematch");
        assert_eq!((player.status(), player.get::<Go>().size().width()), ("Black to play, move 1", 5));
        player.assert_sees("level 2");
    }
}

#[test]
fn after_a_loss_the_next_game_suggests_an_easier_level() {
    let mut player = against_computer(Hand::Keyboard, &[]);
    player.press("Resign");
    assert!(player.control("White resigns").is_none());
    player.press("Black resigns");
    player.press("New game");
    player.assert_sees("1 · First day");
}

#[test]
fn dead_stones_are_suggested_on_request() {
    let mut player = at_record(Hand::Pad, "(;SZ[7]AB[ca:dg]AW[ea:fg][ad]PL[B])");
    player.press("Pass");
    player.press("Pass");
    assert_eq!(player.get::<Go>().dead_stones().points().count(), 0);
    player.press("Suggest");
    player.await_thread(|rig| !rig.sees("Looking for dead stones"));
    let go = player.get::<Go>();
    assert_eq!(
        go.dead_stones().points().map(|point| go.size().point_name(point)).collect::<Vec<_>>(),
        ["A4"]
    );
}

/// Black's six stones on the E line are in atari, and can connect at D7.
const IN_ATARI: &str = "(;SZ[7]KM[0.5]AB[ca:cg][ea:ef]AW[db:dg][fa:fg][eg]PL[B])";

#[test]
fn the_teacher_warns_of_atari_hints_and_analyses_only_when_asked() {
    for hand in HANDS {
        let mut player = at_record(hand, IN_ATARI);
        assert!(!player.sees("Atari!") && !player.sees("visits"));
        player.press("Options");
        player.press("Warn of atari");
        player.assert_sees("one liberty left, at D7");
        player.press("Hint");
        player.await_thread(|rig| rig.sees("Try D7."));
        for switch in ["Analyse", "Estimate"] {
            player.press(switch);
            player.await_thread(|rig| rig.sees("visits"));
            player.press(switch);
            assert!(!player.sees("visits"));
        }
    }
}

#[test]
fn gnu_go_is_offered_and_plays() {
    if parlour::internals::gtp::find_gnugo().is_none() {
        assert!(std::env::var_os("CI").is_none(), "GNU Go is not installed");
        return eprintln!("skipped: GNU Go is not installed");
    }
    let mut player = against_computer(Hand::Pad, &[("Opponent", 1), ("You play", 1)]);
    player.assert_sees("GNU Go");
    player.await_thread(|rig| rig.status() == "White to play, move 2");
    assert!(matches!(player.get::<Go>().game().last_move(), Some((Colour::Black, Move::Place(_)))));
}

/// Sets up the mock engine with this fault, to play C3 and then D4, and starts a game against it.
#[cfg(unix)]
fn against_mock(fault: &str) -> Player {
    let mut player = Player::new(Hand::Keyboard, GO);
    let mock = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/engines/mock.sh");
    let command = format!("sh \"{mock}\" \"{}\" {fault} \"C3 D4\"\n", player.folder.path().display());
    player.press("Options");
    player.press("Engines");
    player.write("Other engine", &command);
    assert!(std::fs::read_to_string(player.folder.path().join("engines.json")).unwrap().contains("mock.sh"));
    player.press("New game");
    player.step("Opponent", 4);
    player.press("9 × 9");
    player.press("Start");
    play(&mut player, "E5");
    player
}

#[cfg(unix)]
#[test]
fn an_engine_that_fails_gives_a_message_and_leaves_the_game_to_be_retried() {
    for (fault, message) in
        [("crash", "out of memory"), ("occupied", "the point is occupied"), ("nonsense", "banana")]
    {
        let mut player = against_mock(fault);
        player.await_thread(|rig| rig.sees(message));
        player.press("Close");
        assert_eq!(player.status(), "White to play, move 2");
        player.press("Retry");
        player.await_thread(|rig| rig.status() == "Black to play, move 3");
    }
}

#[cfg(unix)]
#[test]
fn quitting_ends_an_engine_that_hangs() {
    let mut player = against_mock("hang");
    let folder = player.folder.path().to_owned();
    player.await_thread(|_| folder.join("spent").exists());
    player.key(Key::Escape);
    player.press("Quit");
    let pids = std::fs::read_to_string(folder.join("pids")).unwrap();
    let probe =
        std::process::Command::new("sh").args(["-c", "kill -0 $0", pids.lines().next().unwrap()]).output();
    assert!(!probe.unwrap().status.success());
}

#[test]
fn a_review_finds_the_losing_move_is_kept_and_lets_each_device_try_again() {
    let blunder = format!("{};B[ad];W[da])", IN_ATARI.trim_end_matches(')'));
    for hand in HANDS {
        let mut player = at_record(hand, &blunder);
        player.press("Review");
        player.await_thread(|rig| rig.sees("These moves lost the most"));
        player.assert_sees("Judged by Parlour");
        player.press("Move 1");
        player.assert_sees("Move 1, A4, ");
        player.assert_sees("Better was D7.");
        let reopened = Session::open(Collection::from_text(&player.get::<Go>().to_sgf()).unwrap());
        assert!(reopened.review().is_complete());

        player.press("Try again");
        player.press("Discard");
        assert!(!player.sees("Judged by"));
        play(&mut player, "D7");
        player.await_thread(|rig| !rig.status().starts_with("White to play"));
        assert!(board(&player)[2..].starts_with("XXX"));
    }
}

#[test]
fn a_click_on_the_graph_goes_to_that_move() {
    let mut player = at_record(Hand::Mouse, "(;SZ[5];B[cc];W[bb];B[dd];W[bd])");
    player.press("Review");
    let button = player.control("Try again").unwrap().rect;
    player.click(button.left_top() + bevy_egui::egui::vec2(-80.0, -110.0));
    assert_eq!(player.status(), "Black to play, move 3");
}

#[test]
fn a_comment_stays_on_its_move_while_the_computer_answers() {
    let mut player = against_computer(Hand::Keyboard, &[]);
    player.keys("e\n");
    player.press("Comment");
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
    player.keys("mine");
    player.key(Key::F10);
    assert!(player.get::<Go>().to_sgf().contains("B[ee]C[mine]"));
}

#[test]
fn the_game_waits_while_the_player_tries_a_variation_and_ctrl_z_gets_past_the_reply() {
    let mut player = against_computer(Hand::Keyboard, &[]);
    player.keys("\n");
    player.await_thread(|rig| rig.status() == "Black to play, move 3");
    player.command("z");
    assert_eq!(player.status(), "Black to play, move 1");
    player.command("y");
    player.key(Key::Home);
    play(&mut player, "A1");
    player.wait(Duration::from_secs(1));
    assert_eq!(player.status(), "White to play, move 2");
    player.press("To game");
    assert_eq!(player.status(), "Black to play, move 3");
}
