//! GTP scripts whose answers are easily got wrong.

use std::collections::BTreeSet;
use std::fs;
use std::time::{Duration, Instant};

use crate::gtp::{parlour_gtp, responses};

/// The answers to a script, whose first line is a comment with its command.
fn answers(name: &str) -> Vec<String> {
    let script = fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")));
    let script = script.unwrap();
    let flags = script.lines().next().unwrap().strip_prefix("# parlour gtp").unwrap();
    let responses = responses(parlour_gtp().args(flags.split_whitespace()), script.as_str());
    responses.iter().map(|response| response.strip_prefix('=').unwrap().trim().to_owned()).collect()
}

#[track_caller]
fn assert_ends_with(name: &str, dead: &str, score: &str) {
    let [.., found, result] = &answers(name)[..] else { panic!("{name} has too few answers") };
    assert_eq!(BTreeSet::from_iter(found.split_whitespace()), dead.split_whitespace().collect());
    assert_eq!(result, score);
}

#[test]
fn a_bulky_five_is_no_seki() {
    assert_ends_with("scoring/bulky-five.gtp", "A3 B3 C3 D3 E3 A2 E2 A1 B1 E1", "B+43");
}

#[test]
fn bent_four_in_the_corner_is_dead() {
    assert_ends_with("scoring/bent-four.gtp", "D9 B8 C8 D8 B7 A6 B6", "B+7");
}

#[test]
fn a_point_that_two_dame_force_to_be_filled_is_no_territory() {
    assert_eq!(answers("scoring/two-dame-false-eye.gtp").last().unwrap(), "B+30");
}

#[test]
fn a_dan_rank_does_not_run_in_a_ladder_that_works() {
    let first_move = answers("faults/ladder.gtp").into_iter().find(|answer| !answer.is_empty());
    assert_ne!(first_move.unwrap(), "G7");
}

#[test]
fn half_a_point_behind_it_passes() {
    let mut answers = answers("faults/fills-own-territory.gtp");
    answers.retain(|answer| !answer.is_empty());
    assert_eq!(answers, ["W+0.5", "pass", "pass", "pass", "W+0.5"]);
}

#[test]
fn a_board_size_of_two_numbers_has_both() {
    assert_eq!(answers("faults/boardsize-two-numbers.gtp"), ["", "", ""]);
}

#[test]
fn with_no_main_time_left_it_thinks_in_a_period() {
    let began = Instant::now();
    assert!(answers("faults/byoyomi-zero-left.gtp")[2].contains("\nplay "));
    assert!(began.elapsed() >= Duration::from_secs(1));
}
