//! The problem mode, and what comes back.

use std::fs;
use std::time::Duration;

use bevy::prelude::*;
use parlour::internals::app::go::{BoardView, Go, GoProgress, SCENE as GO};
use parlour::internals::app::shell::core::Scene;
use parlour::internals::go::Move;
use parlour::internals::go::problems::{Attempt, Topic};

use crate::go::play;
use crate::go_computer::against_computer;
use crate::go_records::{drop_file, write};
use crate::player::{HANDS, Hand, Player};
use parlour::internals::go::Colour;

/// The stone in the corner is in atari, and is taken at A18.
const CORNER: &str = "(;SZ[19]AB[ba]AW[aa]C[Take it.](;B[cb];W[ab]C[It runs.])(;B[ab]C[RIGHT]))";

/// Plays in the part of the board that is on screen, and waits for the answer to be shown.
fn answer(player: &mut Player, play: Move) {
    let position = &player.get::<BoardView>().position;
    let (view, moves) = (position.view, position.game.move_count());
    let cell = |at: parlour::internals::go::Point| {
        IVec2::new((at.x - view.top_left.x).into(), (at.y - view.top_left.y).into())
    };
    player.choose_cell(cell(play.point().unwrap()), cell(view.bottom_right) + 1);
    player.await_thread(|rig| {
        rig.status().contains(" — ")
            || rig.sees("Go on.") && rig.get::<BoardView>().position.game.move_count() > moves
    });
}

fn answer_at(player: &mut Player, point: &str) {
    answer(player, player.get::<BoardView>().position.game.size().parse_move(point).unwrap());
}

fn a_day_later(mut player: Player) -> Player {
    let mut progress = player.app.world_mut().resource_mut::<GoProgress>();
    progress.problems.schedule.repetitions.iter_mut().for_each(|one| one.asked_in -= 1);
    player.settle();
    player.relaunch(Scene::WELCOME)
}

#[test]
fn each_device_solves_one_of_our_problems_and_the_topic_goes_on_from_there() {
    let problems = Topic::ALL[4].problems();
    for hand in HANDS {
        let mut player = Player::new(hand, Scene::WELCOME);
        player.press("problems");
        player.press("topic#4");
        assert_eq!(player.get::<BoardView>().position.game.board(), problems[0].position().board());
        for &play in Attempt::new(problems[0].clone()).solution().iter().step_by(2) {
            assert_eq!(player.status(), "Problem 1 of 28");
            answer(&mut player, play);
        }
        assert_eq!((player.status(), &player.focus().label[..]), ("Problem 1 of 28 — Right", "Next"));

        let mut player = player.relaunch(Scene::WELCOME);
        player.press("problems");
        assert_eq!(player.label("topic#4"), "Capturing races · 1 of 28 solved");
        player.press("topic#4");
        assert_eq!(player.status(), "Problem 2 of 28");
    }
}

#[test]
fn a_problem_file_opens_zoomed_in_on_its_question_and_leaves_the_game_alone() {
    let mut player = Player::new(Hand::Keyboard, GO);
    play(&mut player, "K10");
    let path = write(&player, "corner.sgf", CORNER);
    drop_file(&mut player, path);
    let position = &player.get::<BoardView>().position;
    assert_eq!(
        (player.status(), position.game.move_count(), position.view.points().count()),
        ("Problem 1 of 1", 0, 12)
    );
    assert!(player.sees("Take it.") && !player.sees("RIGHT"));
    player.option("leave-problems");
    assert_eq!(player.status(), "White to play, move 2");

    let path = player.folder.path().join("corner.sgf");
    drop_file(&mut player, path);
    player.option("open-as-record");
    player.press("discard");
    assert_eq!(player.get::<Go>().layout().row_count(), 2);
}

#[test]
fn a_move_that_the_file_lacks_is_refuted_by_the_solver_or_else_the_engine_and_it_says_which() {
    let opening = "(;SZ[19]AB[dd]AW[fc]C[Black to play];B[cf]C[RIGHT])";
    let straight_three = "(;SZ[19]AW[ab:db][da]AB[ac:ec][ea:eb];B[ba]C[RIGHT])";
    for (sgf, source) in [(straight_three, "solver read it out"), (opening, "the engine")] {
        let mut player = Player::new(Hand::Mouse, GO);
        let path = write(&player, "problem.sgf", sgf);
        drop_file(&mut player, path);
        answer_at(&mut player, "A19");
        assert_eq!(player.status(), "Problem 1 of 1 — Wrong");
        player.assert_sees(source);
    }
}

#[test]
fn the_panel_says_when_no_mark_gives_the_answer() {
    let remarks = ["main line counts as right", "solver worked it out", "gives no right move"];
    for (lines, expected) in [
        (";B[ba]C[RIGHT]", [false, false, false]),
        (";B[ba]", [true, false, false]),
        ("(;B[ca];W[ba])(;B[ba])", [false, true, false]),
        (";B[ba]WV[]", [false, false, true]),
    ] {
        let mut player = Player::new(Hand::Mouse, GO);
        let sgf = format!("(;SZ[19]AW[ab:db][da]AB[ac:ec][ea:eb]C[Black to play]{lines})");
        let path = write(&player, "problem.sgf", &sgf);
        drop_file(&mut player, path);
        assert_eq!(remarks.map(|remark| player.sees(remark)), expected, "{lines}");
    }
}

#[test]
fn the_opponents_opening_move_is_on_the_board_as_the_last_move() {
    let mut player = Player::new(Hand::Mouse, GO);
    let path = write(&player, "problem.sgf", include_str!("../fixtures/faults/problem-opponent-first.sgf"));
    drop_file(&mut player, path);
    let game = &player.get::<BoardView>().position.game;
    assert_eq!(game.last_move().map(|(_, play)| game.size().move_name(play)).as_deref(), Some("D9"));
    answer_at(&mut player, "B9");
    assert_eq!(player.status(), "Problem 1 of 1 — Right");
}

#[test]
fn each_device_opens_a_folder_and_a_missed_problem_comes_back_though_its_file_has_gone() {
    for hand in HANDS {
        let mut player = Player::new(hand, Scene::WELCOME);
        let path = write(&player, "book/1.sgf", CORNER);
        write(&player, "book/2.sgf", "(;SZ[9]AB[hi]AW[ii];B[ih])");
        write(&player, "book/3.sgf", "Not found");
        player.press("problems");
        player.press("open-problems");
        player.pick("folder-contents", 0);
        player.press("open-folder");
        player.await_thread(|rig| rig.sees("3.sgf: it holds no SGF"));
        player.press("close");
        answer_at(&mut player, "C18");
        assert!(player.status() == "Problem 1 of 2 — Wrong" && player.sees("It runs."));
        player.press("lesson-try-again");
        answer_at(&mut player, "A18");
        player.assert_sees("0 of 1 right");
        fs::remove_file(path).unwrap();

        let mut player = a_day_later(player);
        player.assert_sees("1 problem is due");
        player.press("problems");
        assert_eq!(player.label("due-today"), "Due today · 1");
        player.press("due-today");
        answer_at(&mut player, "A18");
        assert_eq!(player.status(), "Problem 1 of 1 — Right");
        player.option("to-welcome");
        assert!(!player.sees("is due"));
    }
}

#[test]
fn a_mistake_against_the_computer_comes_back_as_a_problem() {
    let mut player = against_computer(Hand::Keyboard, &[]);
    for (point, next) in [("E5", 3), ("A1", 5)] {
        play(&mut player, point);
        player.await_thread(|rig| rig.status() == format!("Black to play, move {next}"));
    }
    player.option("resign");
    player.press("resigns#0");
    player.await_thread(|rig| rig.get::<GoProgress>().problems.due(u32::MAX).count() == 1);
    let best =
        player.get::<Go>().review().moments.as_ref().unwrap().ranked(Colour::Black)[0].explanation.better;

    let mut player = a_day_later(player);
    player.press("problems");
    player.press("due-today");
    answer_at(&mut player, "J9");
    assert!(player.status().ends_with("Wrong") && !player.sees("the review chose"));
    player.assert_sees("J9 is on the very edge");
    player.press("lesson-try-again");
    answer(&mut player, best);
    assert!(player.status().ends_with("Right") && player.sees("The game had A1"));
}

#[test]
fn a_due_problem_whose_copy_is_spoilt_is_given_up() {
    let mut player = Player::new(Hand::Keyboard, GO);
    let path = write(&player, "corner.sgf", CORNER);
    drop_file(&mut player, path);
    player.press("solution");
    let mut player = a_day_later(player);
    fs::remove_dir_all(player.folder.path().join("problems")).unwrap();
    player.press("problems");
    player.press("due-today");
    player.assert_sees("can no longer be read");
    assert_eq!(player.get::<GoProgress>().problems.due(u32::MAX).count(), 0);
}

#[test]
fn a_games_clock_waits_while_the_player_chooses_problems_from_welcome() {
    let mut player = against_computer(Hand::Pad, &[("clock", 1)]);
    play(&mut player, "E5");
    player.option("to-welcome");
    player.press("problems");
    player.sleep(Duration::from_secs(3600));
    player.press("close");
    assert_eq!(player.title(), "Parlour — Welcome");
    player.press("last-game");
    assert!(!player.get::<Go>().is_over());
}
