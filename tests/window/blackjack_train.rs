//! The blackjack course.

use std::time::Duration;

use parlour::internals::app::blackjack::train::{Page, SCENE as TRAIN, Train};
use parlour::internals::app::shell::core::Scene;
use parlour::internals::blackjack::Action;
use parlour::internals::blackjack::counting::System;
use parlour::internals::blackjack::train::{Answer, FlashCard, Prompt};

use crate::player::{HANDS, Hand, Player};

pub fn card(player: &Player) -> Option<FlashCard> {
    let Page::Drill(drill) = &player.get::<Train>().page else { panic!("no drill is under way") };
    drill.card().cloned()
}

/// Gives the card's answer, or another.
pub fn answer(player: &mut Player, card: &FlashCard, is_right: bool) {
    let name = match card.answer {
        Answer::Choice(right) => {
            match card.choices.iter().find(|&&choice| (choice == right) == is_right).unwrap() {
                Action::Play(play) => format!("{play:?}").to_lowercase(),
                Action::Insure(true) => "insure".into(),
                _ => "decline-insurance".into(),
            }
        }
        Answer::Number(right) => {
            let (name, steps) = match card.prompt {
                Prompt::Decks { .. } => ("decks-left", 2.0 * right),
                Prompt::Bet { .. } => ("units-to-bet", right),
                _ => ("true-count", right),
            };
            let steps = steps as i32 + i32::from(!is_right);
            player.step(name, steps);
            if steps == 0 {
                player.press("check");
            }
            "check".into()
        }
    };
    player.press(&name);
}

#[test]
fn each_device_goes_through_every_drill_and_its_scores_are_kept() {
    for hand in HANDS {
        let mut player = Player::new(hand, Scene::WELCOME);
        player.press("train");
        for (lesson, start) in [
            ("train-strategy", "soft-hands"),
            ("train-decks", "start-drill"),
            ("train-true-count", "start-drill"),
            ("train-indices", "start-drill"),
            ("train-betting", "start-drill"),
        ] {
            player.press(lesson);
            player.await_thread(|rig| !rig.sees("Working it out"));
            player.press(start);
            let mut asked = 0;
            while let Some(card) = card(&player) {
                answer(&mut player, &card, asked > 0);
                player.assert_sees(if asked > 0 { "Right: " } else { "Wrong. The answer is " });
                player.press("next-page");
                asked += 1;
            }
            assert_eq!((asked, player.status()), (11, &*format!("{} — 9 of 10", player.label(lesson))));
        }
        let player = player.relaunch(TRAIN);
        assert!(player.label("soft-hands") == "Soft · 90%" && player.sees("Best: 90%"));
    }
}

#[test]
fn a_countdown_scores_only_if_every_answer_is_right_and_only_for_its_system() {
    let mut player = Player::new(Hand::Keyboard, TRAIN);
    player.press("train-running-count");
    for (start, error, verdict) in
        [("start-countdown", 1, "Wrong. The running count is"), ("drill-again", 0, "Right, in 2")]
    {
        assert!(!player.sees("Best: "));
        player.press(start);
        let mut count = 0;
        for last_error in [0, 0, error] {
            for _ in 0..8 {
                let Page::Countdown(deck) = &player.get::<Train>().page else { panic!("no countdown") };
                count +=
                    deck.pair().iter().map(|card| System::HI_LO.tag((card.rank as u8).min(10))).sum::<i32>();
                player.sleep(Duration::from_millis(900));
                player.keys("\n");
            }
            // One press too many is no answer.
            player.keys("\n");
            player.sleep(Duration::from_secs(60));
            player.keys(&format!("{}\n", count + last_error));
            assert_ne!(player.sees("Right. Go on from there"), player.can_press("drill-again"));
        }
        player.assert_sees(verdict);
    }
    player.assert_sees("Best: 2");
    player.press("options");
    player.step("system", 1);
    player.press("close");
    assert!(!player.sees("Best: "));
}

#[test]
fn half_decks_can_be_typed_with_a_point_or_a_comma() {
    let mut player = Player::new(Hand::Keyboard, TRAIN);
    player.press("train-decks");
    player.press("start-drill");
    for mark in [".", ","].repeat(5) {
        let Answer::Number(decks) = card(&player).unwrap().answer else { panic!("no number") };
        player.keys(&format!("{decks}\n\n").replace('.', mark));
    }
    assert_eq!(player.status(), "Judging decks — 10 of 10");
}

#[test]
fn a_drill_ends_when_its_system_is_changed() {
    let mut player = Player::new(Hand::Pad, TRAIN);
    for label in ["train-true-count", "start-drill", "options"] {
        player.press(label);
    }
    player.step("system", 2);
    player.press("close");
    assert!(player.sees("KO has no true count") && !player.can_press("start-drill"));
}
