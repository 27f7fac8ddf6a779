//! A blackjack match for several.

use std::time::Duration;

use parlour::internals::app::blackjack::Blackjack;
use parlour::internals::app::blackjack::together::{SCENE, Sofa};
use parlour::internals::app::shell::core::Scene;
use parlour::internals::blackjack::Rank::{self, Eight, Nine, Six, Ten};
use parlour::internals::blackjack::{Party, Sitter};

use crate::player::{HANDS, Hand, Player};
use crate::players::{choose_player, with_two_players};

/// Waits until a person has something to press, and gives its name.
pub fn await_choice(player: &mut Player) -> &'static str {
    for _ in 0..40 {
        if let Some(name) =
            ["stake", "stay", "next-round", "play-again"].into_iter().find(|name| player.can_press(name))
        {
            return name;
        }
        assert!(player.next_frame().is_some(), "the window would sleep at {:?}", player.title());
        player.sleep(Duration::from_millis(800));
    }
    panic!("nobody gets a turn at {:?}", player.title());
}

pub fn stack(player: &mut Player, sitters: &[Sitter], ranks: &[Rank]) {
    let party = Party::stacked(sitters, ranks, parlour::internals::app::shell::core::Seed(1).rng()).unwrap();
    player.app.world_mut().resource_mut::<Sofa>().party = party;
    player.settle();
}

#[test]
fn each_device_plays_ten_rounds_to_a_winner_through_a_restart_and_leaves_the_pot_alone() {
    for hand in HANDS {
        let mut player = with_two_players(hand);
        player.press("together");
        player.step("third-seat", 2);
        player.press("start");
        assert_eq!(player.status(), "Round 1 of 10 — an, place your bet");
        player.assert_sees("Owl");
        player.press("raise-bet");
        let mut rounds = 1;
        loop {
            match await_choice(&mut player) {
                "play-again" => break,
                "next-round" if rounds == 5 => {
                    let before = player.get::<Sofa>().party.snapshot();
                    player = player.relaunch(Scene::WELCOME);
                    choose_player(&mut player, 1);
                    player.press("continue-match");
                    assert_eq!(player.get::<Sofa>().party.snapshot(), before);
                    player.press("next-round");
                    rounds += 1;
                }
                name => {
                    rounds += usize::from(name == "next-round");
                    player.press(name);
                }
            }
        }
        let party = &player.get::<Sofa>().party;
        let winner = ["an wins!", "bo wins!", "Owl wins"][party.winners()[0]];
        player.assert_sees(if party.winners().len() == 1 { winner } else { "It’s a draw" });
        assert_eq!((rounds, player.get::<Blackjack>().pot().to_f64()), (10, 500.0));
        player.press("play-again");
        assert!(player.status().starts_with("Round 1 of 10"));
    }
}

#[test]
fn with_a_pad_each_nobody_plays_for_another_and_a_double_press_does_not_either() {
    let mut player = Player::new(Hand::Pad, SCENE);
    stack(&mut player, &[Sitter::Guest; 2], &[Ten, Ten, Ten, Nine, Six, Eight]);
    let pads = [player.pad, player.plug_in()];
    for pad in pads {
        player.pad = pad;
        await_choice(&mut player);
        player.press("stake");
    }
    await_choice(&mut player);
    player.press("stay");
    assert!(player.status().ends_with("Guest 1 has 16"));
    player.assert_sees("It is the other gamepad’s turn");

    player.pad = pads[0];
    player.press("hint");
    player.assert_sees("I’d choose Hit.");
    player.press("stay");
    assert!(!player.can_press("stay"));
    await_choice(&mut player);
    assert!(player.status().ends_with("Guest 2 has 18"));
}

#[test]
fn a_bust_is_told_before_the_turn_passes() {
    let mut player = Player::new(Hand::Keyboard, SCENE);
    stack(&mut player, &[Sitter::Guest; 2], &[Ten, Ten, Ten, Nine, Six, Eight, Nine]);
    for _ in 0..2 {
        await_choice(&mut player);
        player.press("stake");
    }
    await_choice(&mut player);
    player.assert_sees("Take another card.");
    player.keys("h");
    player.wait(Duration::from_millis(700));
    assert!(player.status().ends_with("Guest 1 has 25: over 21"));
    player.keys("h");
    await_choice(&mut player);
    assert!(player.status().ends_with("Guest 2 has 18"));
}
