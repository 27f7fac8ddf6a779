//! The Go lessons.

use bevy::prelude::*;
use parlour::internals::app::go::SCENE as GO;
use parlour::internals::app::shell::core::Scene;
use parlour::internals::go::Move;
use parlour::internals::go::lessons::{Attempt, LESSONS};

use crate::player::{HANDS, Hand, Player};

#[test]
fn each_device_solves_every_lesson_and_goes_on_to_a_game() {
    for hand in HANDS {
        let mut player = Player::new(hand, Scene::WELCOME);
        player.press("Lessons");
        for (number, lesson) in (1..).zip(LESSONS.iter()) {
            let mut attempt = Attempt::new(lesson);
            let size = attempt.game().size();
            while let Some(answer) = attempt.hint() {
                assert!(!player.status().ends_with("Solved"));
                attempt.play(answer);
                match answer {
                    Move::Pass => player.press("Pass"),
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
            let onward = player.focus().label;
            player.press(&onward);
        }
        player.press("Start");
        player.assert_sees("The computer plays at level");
    }
}

#[test]
fn a_wrong_move_is_explained_and_the_game_is_still_there_afterwards() {
    let mut player = Player::new(Hand::Keyboard, GO);
    player.keys("\n");
    player.option("Back to Welcome");
    player.press("Lessons");
    player.keys("p");
    player.assert_sees("still has a gap");
    player.option("4 · Atari");
    player.press("Menu");
    player.press("Lessons");
    assert_eq!(player.status(), format!("Lesson 4 of {}: Atari", LESSONS.len()));
    player.press("Leave the lessons");
    assert_eq!(player.status(), "White to play, move 2");
}
