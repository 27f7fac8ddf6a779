//! The blackjack scene.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use parlour::internals::app::blackjack::{Blackjack, SCENE as BLACKJACK};
use parlour::internals::app::shell::core::{Layer, Piece, Scene};
use parlour::internals::app::shell::input::Controls;
use parlour::internals::blackjack::Rank::{self, *};
use parlour::internals::blackjack::{Chips, Mode, Payout, Rules};

use crate::devices::Written;
use crate::player::{HANDS, Hand, Player};

/// An open table whose next cards are the hole card, the player's, the up card, the player's, and so on.
/// At a table that shows its figures.
pub fn sit_down(hand: Hand, ranks: &[Rank]) -> Player {
    let mut player = sit_down_casually(hand, ranks);
    show_figures(&mut player);
    player
}

fn show_figures(player: &mut Player) {
    player.app.world_mut().resource_mut::<Blackjack>().preferences.shows_figures = true;
    player.settle();
}

pub fn sit_down_casually(hand: Hand, ranks: &[Rank]) -> Player {
    let mut player = Player::new(hand, BLACKJACK);
    player.app.world_mut().resource_mut::<Blackjack>().table.stack(ranks);
    player.sleep(Duration::from_secs(2));
    player
}

pub fn wait_for_turn(player: &mut Player) {
    for _ in 0..40 {
        if player.status().starts_with("Dealing") || player.status().starts_with("Dealer's turn") {
            assert!(player.next_frame().is_some(), "the window would sleep");
            player.sleep(Duration::from_millis(750));
        }
    }
    player.settle();
}

pub fn choose(player: &mut Player, names: &[&str]) -> String {
    for name in names {
        player.press(name);
        wait_for_turn(player);
    }
    player.status().to_owned()
}

#[test]
fn the_title_card_comes_first_with_every_control_disabled() {
    let mut player = Player::new(Hand::Keyboard, BLACKJACK);
    assert!(player.get::<Written>().0.contains(&"21".into()));
    assert!(player.get::<Controls>().reachable().all(|control| !control.enabled));
    player.key(Key::Enter);
    assert_eq!(player.get::<Blackjack>().mode(), Mode::LoadingDisplay);
    player.until(|rig| rig.status() == "Place your bet — Pot 500");
}

#[test]
fn every_outcome_is_played_with_each_device() {
    let rounds: [(&[Rank], &[&str], &str); 7] = [
        (&[Ten, Ten, Nine, King], &["chip#5", "deal", "stay"], "You win — Pot 515"),
        (&[Two, Ace, Three, King], &["deal"], "Blackjack! You win — Pot 537.5"),
        (
            &[Two, Ten, Three, Six, Six],
            &["clear-bet", "chip#5", "double-bet", "deal", "hit"],
            "Bust. You lose — Pot 527.5",
        ),
        (&[Ten, Ten, Six, Two, Six], &["deal", "stay"], "Dealer busts. You win — Pot 537.5"),
        (&[Ten, Five, Nine, Six, Eight], &["deal", "hit", "stay"], "Push — Pot 537.5"),
        (&[Ten, Ten, Nine, Eight], &["deal", "stay"], "Dealer wins — Pot 527.5"),
        (&[Ace, Five, King, Six], &["deal"], "Dealer has blackjack — Pot 517.5"),
    ];
    for hand in HANDS {
        let mut player = sit_down(hand, &rounds.map(|round| round.0).concat());
        for (_, labels, outcome) in rounds {
            assert_eq!(choose(&mut player, labels), outcome, "{hand:?}");
        }
        player.press("menu");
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
    assert_eq!(choose(&mut player, &["deal"]), "You have 19 — Pot 490");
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
    player.press("deal");
    assert_eq!(player.status(), "Dealing — Pot 490");
}

#[test]
fn leaving_neither_dodges_a_loss_nor_pays_twice() {
    let mut player = sit_down(Hand::Keyboard, &[Ten, Ten, Nine, Eight, Two, Ace, Three, King]);
    choose(&mut player, &["deal"]);
    player.keys("s");
    player.key(Key::Escape);
    player.sleep(Duration::from_secs(10));
    assert_eq!(player.focus().name, "continue");
    assert_eq!(choose(&mut player, &["continue"]), "Dealer wins — Pot 490");

    player.keys("\n");
    for _ in 0..3 {
        crate::shell::switch(&mut player, Scene::WELCOME);
        crate::shell::switch(&mut player, BLACKJACK);
    }
    assert_eq!(player.status(), "Dealing — Pot 480");
    wait_for_turn(&mut player);
    assert_eq!(player.status(), "Blackjack! You win — Pot 505");
}

#[test]
fn an_empty_pot_is_refilled() {
    let mut player = sit_down(Hand::Keyboard, &[Ace, Five, King, Six]);
    player.keys(&"+".repeat(120));
    assert_eq!(choose(&mut player, &["deal"]), "Dealer has blackjack — Pot 0");
    assert_eq!(choose(&mut player, &["refill"]), "Place your bet — Pot 500");
}

#[test]
fn a_loss_that_leaves_too_little_to_bet_is_told_before_the_refill_is_offered() {
    let mut player = sit_down(Hand::Keyboard, &[Two, Ace, Three, King, Ace, Five, King, Six]);
    choose(&mut player, &["clear-bet", "chip#5", "deal"]);
    player.keys(&"+".repeat(120));
    assert_eq!(choose(&mut player, &["deal"]), "Dealer has blackjack — Pot 2.5");
    player.assert_sees("Dealer has blackjack  ·  −505  ·  Refill to play on");
    choose(&mut player, &["refill", "options", "statistics"]);
    ["−497.5", "A dashed line marks each refill"].into_iter().for_each(|words| player.assert_sees(words));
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

#[test]
fn each_device_doubles_surrenders_insures_and_splits_to_four_hands() {
    let rounds: [(&[Rank], &[&str], &str); 4] = [
        (&[Ten, Five, Seven, Six, Nine], &["deal", "double"], "You win — Pot 520"),
        (&[Two, Ten, Ten, Six], &["deal", "surrender"], "You surrender — Pot 515"),
        (&[King, Ten, Ace, Nine], &["deal", "insure"], "Dealer has blackjack — Pot 515"),
        (
            &[Ten, Eight, Eight, Eight, Eight, Eight, Seven, Ten, Ten, Three, Ten, Ace],
            &["deal", "split", "split", "split", "hit", "stay", "double", "stay"],
            "You win — Pot 535",
        ),
    ];
    for hand in HANDS {
        let mut player = sit_down(hand, &rounds.map(|round| round.0).concat());
        for (_, labels, outcome) in rounds {
            assert_eq!(choose(&mut player, labels), outcome, "{hand:?}");
        }
        ["Bust, lost 10", "Push", "Won 20", "Won 10"]
            .into_iter()
            .for_each(|outcome| player.assert_sees(outcome));
    }
}

#[test]
fn letters_and_bumpers_answer_insurance_split_and_double() {
    let ranks = [Seven, Five, Ace, Five, Six, Ten, Six, Nine];
    let mut player = sit_down(Hand::Keyboard, &ranks);
    assert_eq!(choose(&mut player, &["deal"]), "Insurance? — Pot 490");
    for key in ["n", "p", "d", "d"] {
        player.keys(key);
        wait_for_turn(&mut player);
    }
    assert_eq!(player.status(), "You win — Pot 540");

    use GamepadButton::{LeftTrigger, RightTrigger, South};
    let mut player = sit_down(Hand::Pad, &ranks);
    let pad = player.pad;
    for button in [South, South, LeftTrigger, RightTrigger, RightTrigger] {
        player.push(pad, button);
        wait_for_turn(&mut player);
    }
    assert_eq!(player.status(), "You win — Pot 540");
}

#[test]
fn ochko_is_chosen_on_welcome_and_left_at_the_table_with_the_same_pot() {
    for hand in HANDS {
        let mut player = Player::new(hand, Scene::WELCOME);
        show_figures(&mut player);
        player.press("ochko");
        player.app.world_mut().resource_mut::<Blackjack>().table.stack(&[Ace, Six, Ace]);
        player.sleep(Duration::from_secs(2));
        assert_eq!(choose(&mut player, &["deal", "chip#5"]), "Place your bet — Pot 500");
        assert_eq!(choose(&mut player, &["stake"]), "You have 11 — Pot 485");
        assert!(player.control("double").is_none());
        assert_eq!(choose(&mut player, &["hit"]), "You win — Pot 515");
        assert_eq!(choose(&mut player, &["options", "play-blackjack"]), "Place your bet — Pot 515");
        player.assert_sees("312 of 312");
    }
}

#[test]
fn the_rules_change_only_between_rounds_and_each_preset_shows_its_edge() {
    for hand in HANDS {
        let mut player = sit_down(hand, &[Ten, Ten, Nine, King]);
        choose(&mut player, &["deal", "options", "table-rules"]);
        assert!(!player.can_press("ok"));
        choose(&mut player, &["cancel", "stay", "options", "table-rules"]);
        player.await_thread(|rig| !rig.sees("…"));
        player.assert_sees("Las Vegas · 0.3");
        assert!(player.label("simple").starts_with("Simple · 2."));
        player.press("simple");
        player.step("decks", -4);
        player.step("natural-pays", 1);
        player.press("ok");
        assert_eq!(
            *player.get::<Blackjack>().rules(),
            Rules { decks: 2, payout: Payout::SixToFive, ..Rules::SIMPLE }
        );
        player.until(|rig| rig.sees("BLACKJACK PAYS 6 TO 5"));
    }
}

#[test]
fn the_dealers_pace_and_staying_on_21_are_settings() {
    let mut player = sit_down(Hand::Keyboard, &[Ten, Five, Ten, Six, Ten]);
    player.press("options");
    player.step("dealers-pace", 1);
    player.step("stay-on-21", -1);
    assert_eq!(choose(&mut player, &["close", "deal", "hit"]), "You have 21 — Pot 490");
    assert_eq!(player.focus().name, "stay");
    player.tap(Key::Character("s".into()));
    player.until(|rig| rig.get::<Blackjack>().is_hole_card_up());
    assert_eq!(player.until(|rig| rig.status() == "You win — Pot 510"), Duration::from_millis(400));
}

#[test]
fn a_second_press_on_the_answer_to_insurance_is_not_taken_for_hit() {
    let mut player = sit_down(Hand::Keyboard, &[Seven, Ten, Ace, King]);
    choose(&mut player, &["deal"]);
    player.keys("\n\n");
    wait_for_turn(&mut player);
    assert_eq!(player.status(), "You have 20 — Pot 490");
}

#[test]
fn each_device_stacks_a_bet_from_the_rack_within_the_limits_that_it_sat_down_to() {
    for hand in HANDS {
        let mut player = Player::new(hand, Scene::WELCOME);
        show_figures(&mut player);
        player.press("play");
        player.sleep(Duration::from_secs(2));
        player.option("new-sitting");
        player.step("bankroll", 3);
        player.step("limits", 1);
        player.press("sit-down");
        player.app.world_mut().resource_mut::<Blackjack>().table.stack(&[Ten, Ten, Nine, King]);
        player.sleep(Duration::from_secs(2));
        player.assert_sees("Bets 10 to 2,000");
        choose(&mut player, &["clear-bet", "chip#5"]);
        assert!(!player.can_press("deal"));
        assert_eq!(
            choose(&mut player, &["chip#25", "chip#25", "chip#100", "deal", "stay"]),
            "You win — Pot 5155"
        );
        choose(&mut player, &["chip#500", "double-bet", "chip#500"]);
        player.assert_sees("Bet 1,810");
        assert!(!player.can_press("chip#500") && !player.can_press("double-bet"));
        choose(&mut player, &["repeat-bet"]);
        player.assert_sees("Bet 155");
    }
}

#[test]
fn digits_and_the_wheel_set_the_bet() {
    let mut player = sit_down(Hand::Keyboard, &[]);
    player.keys("0321x");
    player.wheel(-1.0);
    player.settle();
    assert_eq!(player.get::<Blackjack>().bet(), Chips::whole(255));
}

#[test]
fn the_insurance_on_the_felt_does_not_tell_of_the_hole_card() {
    let on_the_felt = |hole| {
        let mut player = sit_down(Hand::Keyboard, &[hole, Ten, Ace, Nine]);
        choose(&mut player, &["deal"]);
        player.keys("y");
        let world = player.app.world_mut();
        let mut pieces = world.query::<&Piece>();
        Vec::from_iter(
            pieces
                .iter(world)
                .filter(|piece| piece.layer == Layer::Board && piece.picture.is_some())
                .map(|piece| piece.rect),
        )
    };
    let [natural, none] = [King, Five].map(on_the_felt);
    assert!(natural.len() == 2 && natural == none, "{natural:?} and {none:?}");
}

/// The stacks of chips, and the cards that lie sideways.
fn stacks_and_doubles(player: &mut Player) -> [usize; 2] {
    player.sleep(Duration::from_secs(1));
    let world = player.app.world_mut();
    let shown: Vec<_> = world.query::<&Piece>().iter(world).filter(|piece| piece.picture.is_some()).collect();
    [
        shown.iter().filter(|piece| piece.layer == Layer::Board).count(),
        shown.iter().filter(|piece| piece.turn == 90.0).count(),
    ]
}

#[test]
fn each_split_and_double_has_its_stack_winnings_lie_beside_it_and_losses_go() {
    let mut player = sit_down(Hand::Keyboard, &[Ten, Eight, Nine, Eight, Three, Ten, Ten]);
    choose(&mut player, &["deal", "split", "double"]);
    assert_eq!(stacks_and_doubles(&mut player), [3, 1]);
    // 21 wins beside its bet and its double, and 18 loses.
    assert_eq!(choose(&mut player, &["stay"]), "You win — Pot 510");
    assert_eq!(stacks_and_doubles(&mut player), [3, 1]);
    player.app.world_mut().resource_mut::<Blackjack>().table.stack(&[Ten, Ten, Nine, Eight]);
    choose(&mut player, &["deal", "stay"]);
    assert_eq!(stacks_and_doubles(&mut player), [0, 0]);
}

#[test]
fn even_money_is_offered_by_that_name() {
    let mut player = sit_down(Hand::Pad, &[King, Ace, Ace, King]);
    assert_eq!(choose(&mut player, &["deal", "insure"]), "You win — Pot 510");
    player.assert_sees("Even money  ·  +10");
    player.assert_sees("Even money is a mistake");
}

#[test]
fn the_computer_players_round_outlasts_a_restart() {
    let mut player = sit_down(Hand::Mouse, &[]);
    player.option("new-sitting");
    player.step("other-players", 5);
    choose(&mut player, &["sit-down", "deal"]);
    let before = player.get::<Blackjack>().table.snapshot();
    let player = player.relaunch(BLACKJACK);
    assert_eq!(
        (player.get::<Blackjack>().others().len(), player.get::<Blackjack>().table.snapshot()),
        (5, before)
    );
}

#[test]
fn a_new_players_coach_praises_and_corrects_in_words_and_the_figures_wait_until_asked_for() {
    for hand in HANDS {
        let mut player = sit_down_casually(hand, &[Ten, Ten, Six, Three, Ten, Ten, Ten, Ten, Three]);
        choose(&mut player, &["raise-bet", "raise-bet", "lower-bet", "deal", "stay"]);
        assert_eq!(player.status(), "Dealer busts. You win — Pot 515");
        player.assert_sees("Good choice: Stay!");
        choose(&mut player, &["deal", "stay"]);
        player.assert_sees("With 13 against the dealer’s 10, try Hit next time.");
        assert!(!player.sees("1 of 2") && !player.sees("%") && !player.sees("cost"));
        player.press("options");
        player.step("figures", 1);
        player.press("close");
        player.assert_sees("1 of 2");
    }
}

#[test]
fn computer_players_have_names_bets_and_results() {
    let mut player = sit_down_casually(Hand::Mouse, &[]);
    player.option("new-sitting");
    player.step("other-players", 1);
    player.press("sit-down");
    player.app.world_mut().resource_mut::<Blackjack>().table.stack(&[Ten, Ten, Ten, Nine, Ten, Seven]);
    choose(&mut player, &["deal", "stay"]);
    let bet = player.get::<Blackjack>().other_bet(0).to_f64();
    player.assert_sees("Fox");
    player.assert_sees(&format!("+{bet}"));
}
