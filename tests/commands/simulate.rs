//! `parlour simulate`.

use crate::odds::{answer, assert_refused, text};

#[test]
fn a_blackjack_simulation_repeats_for_a_seed() {
    let line = "simulate --split-hands 1 --rounds 150000 --seed 3";
    let alone = answer(&format!("{line} --threads 1"));
    assert_eq!(alone["rounds"], 150_000);
    assert_eq!(answer(&format!("{line} --threads 3")), alone);
    assert_ne!(answer(&format!("{line} --penetration 1")), alone);
    assert!(text(line).contains(&format!("{:+.4}%", 100.0 * alone["ev"].as_f64().unwrap())));
}

#[test]
fn one_round_of_blackjack_has_a_standard_error_of_zero() {
    assert_eq!(answer("simulate --split-hands 1 --rounds 1")["standard_error"], 0.0);
}

#[test]
fn a_blackjack_simulation_refuses_numbers_that_make_no_sense() {
    assert_refused("simulate", 2, "--rounds");
    assert_refused("simulate --rounds 0", 2, "--rounds");
    assert_refused("simulate --rounds 9 --threads 0", 2, "from 1 to");
    assert_refused("simulate --rounds 9 --ramp 1,2", 2, "--count");
    assert_refused("simulate --rounds 9 --count ko --ramp 1,,2", 2, "whole numbers");
    assert_refused("simulate --rounds 9 --count ko --ramp 1,2,-4:3", 2, "must rise");
    assert_refused("simulate --rounds 9 --count ko --bankroll 0", 2, "above 0");
    assert_refused("simulate --rounds 9 --penetration 75", 2, "from 0 to 1");
    assert_refused("simulate --rounds 9 --penetration NaN", 2, "from 0 to 1");
}

#[test]
fn a_ramp_wins_what_its_bets_win_at_each_count() {
    let line = "simulate --decks 2 --split-hands 1 --rounds 300000 --seed 3";
    let (flat, counted) = (answer(line), answer(&format!("{line} --count hi-lo --ramp 0,1,4 --bankroll 50")));
    let number = |value: &serde_json::Value| value.as_f64().unwrap();
    let mean = |term: fn(f64, f64) -> f64| {
        let bet = |count| if count < 1.0 { 0.0 } else { f64::min(count * count, 4.0) };
        let by_count = counted["by_count"].as_array().unwrap().iter();
        by_count
            .map(|at| number(&at["share"]) * term(bet(number(&at["count"])), number(&at["ev"])))
            .sum::<f64>()
    };
    let [ev, deviation] = ["ev", "deviation"].map(|field| number(&counted[field]));
    for (found, expected) in [
        (number(&flat["ev"]), mean(|_, ev| ev)),
        (ev, mean(|bet, ev| bet * ev)),
        (number(&counted["average_bet"]), mean(|bet, _| bet)),
        (number(&counted["risk_of_ruin"]), (-100.0 * ev / deviation.powi(2)).exp()),
    ] {
        assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
    }
    assert!(ev > 0.0 && answer(&format!("{line} --count zen"))["risk_of_ruin"].is_null());
    assert!(text(&format!("{line} --count ko --ramp 0 --bankroll 1")).contains("Risk of ruin: 0.00%"));
}

#[test]
fn a_ramp_can_rise_at_a_count_below_zero() {
    let played = answer("simulate --split-hands 1 --rounds 200000 --seed 3 --count ko --ramp=1,-4:2,0:4");
    let share_from = |least| {
        let counts =
            played["by_count"].as_array().unwrap().iter().filter(|at| at["count"].as_i64() >= Some(least));
        counts.map(|at| at["share"].as_f64().unwrap()).sum::<f64>()
    };
    let expected = 1.0 + share_from(-4) + 2.0 * share_from(0);
    assert!((played["average_bet"].as_f64().unwrap() - expected).abs() < 1e-9 && expected > 1.3, "{played}");
}

#[test]
fn indices_win_more_than_basic_strategy_from_a_deeply_dealt_deck() {
    let line = "simulate --decks 1 --split-hands 1 --rounds 5000000 --seed 1 --count hi-lo";
    let [basic, indexed] = ["", "--indices"].map(|flag| answer(&format!("{line} {flag}")));
    let gain = indexed["ev"].as_f64().unwrap() - basic["ev"].as_f64().unwrap();
    assert!(gain > 4.0 * basic["standard_error"].as_f64().unwrap(), "{gain}");
}

#[test]
#[ignore = "plays 400 million rounds"]
fn a_hundred_million_rounds_of_blackjack_land_within_three_standard_errors() {
    for table in [
        "--split-hands 2",
        "--split-hands 2 --decks 1 --soft17 hit --pays 6:5 --no-double-after-split",
        "--split-hands 2 --no-hole-card --double 9-11",
        "--split-hands 4",
    ] {
        let exact = answer(&format!("odds {table}"))["ev"].as_f64().unwrap();
        let played = answer(&format!("simulate {table} --rounds 100000000 --penetration 0 --seed 1"));
        let [ev, error] = ["ev", "standard_error"].map(|field| played[field].as_f64().unwrap());
        println!("{table}: exactly {exact:.6}, played {ev:.6} ± {error:.6}");
        assert!((ev - exact).abs() < 3.0 * error);
    }
}
