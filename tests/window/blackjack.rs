//! The blackjack scene.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour::internals::app::blackjack::Blackjack;
use parlour::internals::app::shell::Scene;
use parlour::internals::app::shell::ui::Written;
use parlour::internals::app::shell::ui::focus::Controls;
use parlour::internals::blackjack::Mode;
use parlour::internals::blackjack::Rank::{self, *};

use crate::player::{HANDS, Hand, Player};

/// An open table whose next cards are the hole card, the player's, the up card, the player's, and so on.
fn sit_down(hand: Hand, ranks: &[Rank]) -> Player {
    let mut player = Player::new(hand, Scene::Blackjack);
    player.app.world_mut().resource_mut::<Blackjack>().stack(ranks);
    player.sleep(Duration::from_secs(2));
    player
}

fn wait_for_turn(player: &mut Player) {
    player.until(|rig| !rig.status().starts_with("Dealing") && !rig.status().starts_with("Dealer's turn"));
    player.settle();
}

fn choose(player: &mut Player, labels: &[&str]) -> String {
    for label in labels {
        player.press(label);
        wait_for_turn(player);
    }
    player.status().to_owned()
}

#[test]
fn the_title_card_comes_first_with_every_control_disabled() {
    let mut player = Player::new(Hand::Keyboard, Scene::Blackjack);
    assert!(player.get::<Written>().0.contains(&"21".into()));
    assert!(player.get::<Controls>().reachable().iter().all(|control| !control.enabled));
    player.key(Key::Enter);
    assert_eq!(player.get::<Blackjack>().mode(), Mode::LoadingDisplay);
    player.until(|rig| rig.status() == "Place your bet — Pot 500");
}

#[test]
fn every_outcome_is_played_with_each_device() {
    let rounds: [(&[Rank], &[&str], &str); 7] = [
        (&[Ten, Ten, Nine, King], &["Bet +", "Deal", "Stay"], "You win — Pot 515"),
        (&[Two, Ace, Three, King], &["Deal"], "Blackjack! You win — Pot 537.5"),
        (&[Two, Ten, Three, Six, Six], &["Bet −", "Deal", "Hit"], "Bust. You lose — Pot 527.5"),
        (&[Ten, Ten, Six, Two, Six], &["Deal", "Stay"], "Dealer busts. You win — Pot 537.5"),
        (&[Ten, Five, Nine, Six, Eight], &["Deal", "Hit", "Stay"], "Push — Pot 537.5"),
        (&[Ten, Ten, Nine, Eight], &["Deal", "Stay"], "Dealer wins — Pot 527.5"),
        (&[Ace, Five, King, Six], &["Deal"], "Dealer has blackjack — Pot 517.5"),
    ];
    for hand in HANDS {
        let mut player = sit_down(hand, &rounds.map(|round| round.0).concat());
        for (_, labels, outcome) in rounds {
            assert_eq!(choose(&mut player, labels), outcome, "{hand:?}");
        }
        player.press("Menu");
        assert_eq!(player.title(), "Parlour — Welcome");
    }
}

#[test]
fn shortcuts_bet_hit_and_stay() {
    let ranks = [Ten, Two, Nine, Three, Four];
    let mut player = sit_down(Hand::Keyboard, &ranks);
    for keys in ["++-\n", "h", "s"] {
        player.keys(keys);
        wait_for_turn(&mut player);
    }
    assert_eq!((player.status(), player.get::<Blackjack>().cards().len()), ("Dealer wins — Pot 485", 5));

    let mut player = sit_down(Hand::Pad, &ranks);
    let pad = player.pad;
    for button in
        [GamepadButton::RightTrigger, GamepadButton::South, GamepadButton::South, GamepadButton::West]
    {
        player.push(pad, button);
        wait_for_turn(&mut player);
    }
    assert_eq!((player.status(), player.get::<Blackjack>().cards().len()), ("Dealer wins — Pot 485", 5));
}

#[test]
fn the_dealer_takes_a_step_every_750_ms_and_hides_the_total_until_then() {
    let mut player = sit_down(Hand::Keyboard, &[Two, Ten, Three, Nine, Six, Six]);
    assert_eq!(choose(&mut player, &["Deal"]), "You have 19 — Pot 490");
    let shows = |player: &Player, total: &str| player.get::<Written>().0.contains(&total.into());
    assert!(shows(&player, "19") && !shows(&player, "5") && !shows(&player, "3"));

    player.tap(Key::Character("s".into()));
    player.until(|rig| rig.get::<Blackjack>().is_hole_card_up());
    let beat = Duration::from_millis(750);
    assert_eq!(player.until(|rig| rig.get::<Blackjack>().cards().len() == 5), beat);
    assert!(shows(&player, "5"));
    assert_eq!(player.until(|rig| rig.get::<Blackjack>().cards().len() == 6), beat);
    assert_eq!(player.until(|rig| rig.status() == "You win — Pot 510"), beat);
}

#[test]
fn a_second_press_on_deal_is_not_taken_for_hit() {
    let mut player = sit_down(Hand::Keyboard, &[Ten, Ten, Nine, Six]);
    player.keys("\n\n");
    player.wait(Duration::from_millis(400));
    player.keys("\n");
    wait_for_turn(&mut player);
    assert_eq!(player.status(), "You have 16 — Pot 490");
}

#[test]
fn a_natural_is_not_given_away_before_its_cards_land() {
    let mut player = sit_down(Hand::Keyboard, &[Two, Ace, Three, King]);
    player.press("Deal");
    assert_eq!(player.status(), "Dealing — Pot 490");
}

#[test]
fn leaving_neither_dodges_a_loss_nor_pays_twice() {
    let mut player = sit_down(Hand::Keyboard, &[Ten, Ten, Nine, Eight, Two, Ace, Three, King]);
    choose(&mut player, &["Deal"]);
    player.keys("s");
    player.key(Key::Escape);
    player.sleep(Duration::from_secs(10));
    assert_eq!(player.focus().label, "Continue");
    assert_eq!(choose(&mut player, &["Continue"]), "Dealer wins — Pot 490");

    player.keys("\n");
    for _ in 0..3 {
        crate::shell::switch(&mut player, Scene::Welcome);
        crate::shell::switch(&mut player, Scene::Blackjack);
    }
    assert_eq!(player.status(), "Dealing — Pot 480");
    wait_for_turn(&mut player);
    assert_eq!(player.status(), "Blackjack! You win — Pot 505");
}

#[test]
fn an_empty_pot_is_refilled() {
    let mut player = sit_down(Hand::Keyboard, &[Ace, Five, King, Six]);
    player.keys(&"+".repeat(120));
    assert_eq!(choose(&mut player, &["Deal"]), "Dealer has blackjack — Pot 0");
    assert_eq!(choose(&mut player, &["Refill"]), "Place your bet — Pot 500");
}

#[test]
fn a_reshuffle_is_announced_and_empties_the_tray() {
    let mut player = sit_down(Hand::Keyboard, &[]);
    while player.get::<Blackjack>().shoe().shuffles() == 0 {
        player.sleep(Duration::from_secs(2));
        assert!(!player.sees("has been reshuffled"));
        player.keys("\n");
    }
    player.assert_sees("The shoe has been reshuffled");
    assert_eq!(player.get::<Blackjack>().shoe().discards().len(), 0);
}
