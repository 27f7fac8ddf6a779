//! The Go lessons.

use bevy::prelude::*;
use parlour::internals::app::go::{BoardView, SCENE as GO};
use parlour::internals::app::shell::core::Scene;
use parlour::internals::go::Move;
use parlour::internals::go::lessons::{Attempt, LESSONS, Place};

use crate::player::{HANDS, Hand, Player};
use parlour::internals::app::shell::input::Controls;

#[test]
fn each_device_solves_every_lesson_and_goes_on_to_a_game() {
    for hand in HANDS {
        let mut player = Player::new(hand, Scene::WELCOME);
        player.press("lessons");
        for place in Place::all() {
            let (mut attempt, number) = (Attempt::new(place), place.lesson_index() + 1);
            let size = attempt.game().size();
            while let Some(answer) = attempt.hint() {
                assert!(!player.status().ends_with("Solved"));
                attempt.play(answer);
                match answer {
                    Move::Pass => player.press("pass"),
                    Move::Place(point) => player.choose_cell(
                        IVec2::new(point.x.into(), point.y.into()),
                        IVec2::new(size.width().into(), size.height().into()),
                    ),
                }
            }
            assert!(
                player.status().starts_with(&format!("Lesson {number} "))
                    && player.status().ends_with("Solved")
            );
            if place.ends_basics() {
                assert_eq!(player.focus().name, "first-game");
                player.press("further-lessons");
            } else {
                player.press_focus();
            }
        }
        assert_eq!(player.status(), "Black to play, move 1");
        player.assert_sees("Mouse");
    }
}

#[test]
fn a_wrong_move_is_explained_and_the_game_is_still_there_afterwards() {
    let mut player = Player::new(Hand::Keyboard, GO);
    player.keys("\n");
    player.option("to-welcome");
    player.press("lessons");
    player.keys("p");
    player.assert_sees("walks in through the gap");
    player.press("all-lessons");
    player.press("lesson#3");
    player.option("to-welcome");
    player.press("lessons");
    assert_eq!(player.status(), format!("Lesson 4 of {}: Atari", LESSONS.len()));
    player.option("leave-lessons");
    assert_eq!(player.status(), "White to play, move 2");
}

#[test]
fn each_device_takes_back_a_wrong_move_and_a_kill_keeps_what_was_solved() {
    let cell = |x, y| (IVec2::new(x, y), IVec2::splat(7));
    let stones = |player: &Player| player.get::<BoardView>().position.game.board().stones().count();
    for hand in HANDS {
        let mut player = Player::new(hand, Scene::WELCOME);
        player.press("lessons");
        let (before, (wrong, cells), (right, _)) = (stones(&player), cell(0, 0), cell(4, 3));
        player.choose_cell(wrong, cells);
        assert_eq!(stones(&player), before + 2);
        player.press("lesson-try-again");
        assert_eq!(stones(&player), before);
        player.choose_cell(right, cells);

        let mut player = player.relaunch(Scene::WELCOME);
        player.press("lessons");
        let second = Attempt::new(Place::all().nth(1).unwrap());
        assert_eq!(player.get::<BoardView>().position.game.board(), second.game().board());
    }
}

#[test]
fn a_lesson_has_one_action_and_the_one_on_capturing_leads_to_capture_go() {
    let mut player = Player::new(Hand::Mouse, Scene::WELCOME);
    let buttons = |player: &Player| {
        Vec::from_iter(
            player.get::<Controls>().reachable().filter(|one| one.role.is_button()).map(|one| one.name),
        )
    };
    player.press("lessons");
    assert_eq!(buttons(&player), ["all-lessons", "menu", "options", "hint"]);
    player.press("all-lessons");
    player.press("lesson#2");
    (0..2).for_each(|_| player.option("next-lesson"));
    let mut attempt = Attempt::new(Place::all_in(2).last().unwrap());
    while let Some(answer @ Move::Place(point)) = attempt.hint() {
        attempt.play(answer);
        player.choose_cell(IVec2::new(point.x.into(), point.y.into()), IVec2::splat(7));
    }
    assert_eq!(buttons(&player)[3..], ["next-lesson", "play-capture-go"]);
    player.press("play-capture-go");
    player.press("start");
    player.assert_sees("The first capture wins");
}
