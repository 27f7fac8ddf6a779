//! The analyser against figures from Eric Farmer's.

use std::path::Path;
use std::{env, fs};

use parlour::internals::blackjack::odds::{Strategy, analyse};
use parlour::internals::blackjack::{Composition, Payout, Play, Rules, Situation};

const TOLERANCE: f64 = 1e-8;

fn rows(folder: &Path, file: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(folder.join(file)).unwrap();
    text.lines().skip(1).map(|line| line.split(',').map(str::to_owned).collect()).collect()
}

fn rules(row: &[String]) -> Rules {
    Rules {
        decks: row[0].parse().unwrap(),
        hits_soft_17: row[1] == "hit",
        split_hands: 2,
        ..Rules::LAS_VEGAS
    }
}

fn cards(text: &str) -> Vec<u8> {
    text.split_whitespace().map(|card| if card == "A" { 1 } else { card.parse().unwrap() }).collect()
}

fn check_hand(row: &[String]) {
    let (rules, hand, dealer) = (rules(row), cards(&row[3]), cards(&row[4])[0]);
    let mut unseen = Composition::full_shoe(&rules);
    row[2..5].iter().flat_map(|text| cards(text)).for_each(|points| unseen[points] -= 1);
    let values =
        analyse(&Situation { rules, hand, dealer, hands: 1, unseen, discards: Composition::default() });
    for (play, figure) in [Play::Stay, Play::Hit, Play::Double, Play::Split].into_iter().zip(&row[5..]) {
        let agrees = match (values.get(play), figure.parse::<f64>().ok()) {
            (Some(ours), Some(theirs)) => (ours - theirs).abs() < TOLERANCE,
            (ours, theirs) => ours == theirs,
        };
        assert!(agrees, "{play:?} is {:?} in {row:?}", values.get(play));
    }
}

fn check_game(row: &[String]) {
    let payout = if row[4] == "3:2" { Payout::ThreeToTwo } else { Payout::SixToFive };
    let rules =
        Rules { double_after_split: row[2] == "yes", surrender: row[3] == "yes", payout, ..rules(row) };
    let ev = Strategy::of(&rules).ev();
    assert!((ev - row[5].parse::<f64>().unwrap()).abs() < TOLERANCE, "{ev} in {row:?}");
}

/// Gives the number of rows checked.
fn check(folder: &Path) -> usize {
    let hands = [rows(folder, "full-shoe.csv"), rows(folder, "mid-shoe.csv")].concat();
    let games = rows(folder, "whole-game.csv");
    hands.iter().for_each(|row| check_hand(row));
    games.iter().for_each(|row| check_game(row));
    hands.len() + games.len()
}

#[test]
fn a_sample_of_blackjack_figures_agrees() {
    assert_eq!(check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/blackjack")), 91);
}

#[test_with::env(PARLOUR_CORPUS)]
#[test]
fn every_blackjack_figure_agrees() {
    assert!(check(&crate::corpus().join("blackjack")) >= 2375);
}
