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
    assert_refused("simulate --rounds 9 --penetration 75", 2, "from 0 to 1");
    assert_refused("simulate --rounds 9 --penetration NaN", 2, "from 0 to 1");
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
