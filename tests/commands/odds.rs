//! `parlour odds`.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn parlour(line: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_parlour")).args(line.split_whitespace()).output().unwrap()
}

pub fn text(line: &str) -> String {
    let output = parlour(line);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn answer(line: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --json"))).unwrap()
}

pub fn assert_refused(line: &str, code: i32, cause: &str) {
    let output = parlour(line);
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(code), "{line}: {message}");
    assert!(message.contains(cause) && output.stdout.is_empty(), "{line}: {message}");
}

#[test]
fn a_blackjack_hand_gets_a_value_or_null_for_each_play() {
    let hand = answer("odds --player 10,6 --dealer K");
    assert_eq!((&hand["best"], &hand["surrender"]), (&json!("surrender"), &json!(-0.5)));
    assert_eq!(hand.get("split"), Some(&Value::Null));
    assert!(
        hand["double"].as_f64() < hand["stand"].as_f64() && hand["stand"].as_f64() < hand["hit"].as_f64()
    );
    assert_eq!(answer("odds --player 10,6 --dealer K --no-surrender --removed 5,5,4,4")["best"], "stand");
    assert_eq!(answer("odds --player a,j --dealer 5 --pays 6:5")["stand"], 1.2);
    assert_eq!(answer("odds --player 5,4 --dealer 5 --double 10-11")["double"], Value::Null);
    assert!(
        text("odds --player 8,8 --dealer 6").lines().any(|l| l.starts_with("split") && l.ends_with("best"))
    );
}

#[test]
fn a_blackjack_table_gets_its_value_and_chart() {
    let table = answer("odds --split-hands 2");
    assert!((table["ev"].as_f64().unwrap() + 0.003842824).abs() < 1e-8);
    assert_eq!(table["chart"]["soft"]["18"]["6"], json!(["double", "stand"]));
    assert_eq!(table["chart"]["pair"]["A"]["A"], json!(["split", "hit"]));
    assert!(text("odds --split-hands 2").contains("-0.3843%"));
}

#[test]
fn an_impossible_blackjack_hand_is_refused_with_its_cause() {
    assert_refused("odds --decks 1 --player A,A,A --dealer A --removed A", 1, "5 aces");
    assert_refused("odds --decks 1 --player K,K --dealer K --removed K,K", 1, "rank K");
    assert_refused("odds --player 10,9,5 --dealer 2", 1, "bust, at 24");
    assert_refused("odds --player 10 --dealer 2", 1, "two cards");
    let all_but_tens = format!("A,A,A,{}2,3,4,5,6,7,8,9,2,3,4,5,6,7", "2,3,4,5,6,7,8,9,".repeat(2));
    assert_refused(&format!("odds --decks 1 --player 8,9 --dealer A --removed {all_but_tens}"), 1, "natural");
    assert_refused("odds --player 10,X --dealer 2", 2, "a card is");
    assert_refused("odds --player 10,6", 2, "--dealer");
    assert_refused("odds --decks 9", 2, "--decks");
}
