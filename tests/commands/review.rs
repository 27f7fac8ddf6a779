//! `parlour review`.

use std::fs;

use assert_cmd::Command;
use parlour::internals::go::review::Review;
use parlour::internals::open_record;
use serde_json::{Value, json};

use crate::tiny_network::TinyNetwork;

const TWO_GAMES: &str = "(;SZ[7]C[kept];B[dd];W[aa](;B[];W[gg])(;B[cc]))(;SZ[5]HA[2]AB[bb][dd];W[cc])";

/// The command, in the network's folder, with these files written there.
pub fn review(network: &TinyNetwork, files: &[(&str, &str)], line: &str) -> Command {
    for (name, text) in files {
        fs::write(network.folder.path().join(name), text).unwrap();
    }
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour
        .current_dir(&network.folder)
        .args(["review", "--threads", "1", "--seed", "1"])
        .args(line.split(' '));
    parlour
}

fn games(mut command: Command) -> Value {
    serde_json::from_slice(&command.arg("--json").assert().success().get_output().stdout).unwrap()
}

fn column(game: &Value, key: &str) -> Value {
    game["moves"].as_array().unwrap().iter().map(|one| one[key].clone()).collect()
}

#[test]
fn each_move_of_each_main_line_is_judged_and_its_loss_is_the_fall_in_its_players_lead() {
    let network = TinyNetwork::new();
    let games = games(review(&network, &[("a.sgf", TWO_GAMES)], "a.sgf --network tiny.txt --visits 8"));
    assert_eq!(games[0]["judge"], network.engine_name());
    assert_eq!(column(&games[0], "number"), json!([1, 2, 3, 4]));
    assert_eq!(column(&games[0], "colour"), json!(["black", "white", "black", "white"]));
    assert_eq!(column(&games[0], "point"), json!(["D4", "A7", "pass", "G1"]));
    assert_eq!((&games[1]["game"], column(&games[1], "point")), (&json!(2), json!(["C3"])));
    for [before, after] in games[0]["moves"].as_array().unwrap().array_windows() {
        let figure = |one: &Value, key| one[key].as_f64().unwrap();
        let sign = if after["colour"] == "black" { 1.0 } else { -1.0 };
        assert!(
            (sign * (figure(before, "lead") - figure(after, "lead")) - figure(after, "loss")).abs() < 0.01
        );
        assert!((0.0..=1.0).contains(&figure(after, "win_rate")) && after["best"].is_string(), "{after}");
    }
}

#[test]
fn the_embedded_network_finds_a_blunder() {
    // White's three in a row along the edge live only by the middle point.
    let record = "(;SZ[7]KM[-12]RU[Chinese]AB[ac:ec][ea:eb][ad:gd]AW[ab:db][da]PL[W];W[gg];B[ba])";
    let network = TinyNetwork::new();
    let games = games(review(&network, &[("a.sgf", record)], "a.sgf --playouts 200"));
    assert_eq!(column(&games[0], "mistake"), json!([true, false]));
    assert_eq!(games[0]["moves"][0]["best"], "B7");
    let text = review(&network, &[], "a.sgf --playouts 200").assert().success().get_output().stdout.clone();
    let text = String::from_utf8(text).unwrap();
    assert!(text.contains("Mistakes: 1\n") && text.contains("\n   1  white   G1      B7  "), "{text}");
}

#[test]
fn the_embedded_network_judges_unasked_on_any_board() {
    let files = [("a.sgf", "(;SZ[9]KM[7]RU[Chinese];B[ee];W[aa])(;SZ[25:2];B[aa])")];
    let run = review(&TinyNetwork::new(), &files, "a.sgf --json").assert().success().stderr("");
    let games: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert!(games[0]["judge"].as_str().unwrap().starts_with("Parlour-embedded "), "{games}");
    assert_eq!(
        (column(&games[0], "mistake"), &games[1]["judge"]),
        (json!([false, true]), &games[0]["judge"])
    );
}

#[test]
fn a_copy_holds_the_whole_record_and_a_review_that_the_next_one_replaces() {
    let network = TinyNetwork::new();
    let first =
        games(review(&network, &[("a.txt", TWO_GAMES)], "a.txt --network tiny.txt --visits 1 --out new"));
    let copy = open_record(&network.folder.path().join("new/a.sgf")).unwrap();
    assert!(copy.to_sgf().contains("C[kept]") && copy.to_sgf().contains(";B[cc]"));
    for game in copy.games().iter().map(Review::of) {
        assert!(game.is_complete() && game.judge.unwrap().name() == network.engine_name());
    }
    let [again, fresh] = ["new/a.sgf", "a.txt"]
        .map(|file| games(review(&network, &[], &format!("{file} --network tiny.txt --visits 30"))));
    assert_eq!(again[0]["moves"], fresh[0]["moves"]);
    assert_ne!(again[0]["moves"], first[0]["moves"]);
}

#[test]
fn a_move_with_no_position_of_its_own_before_it_has_no_loss() {
    let record = "(;SZ[5]B[aa];W[bb];AB[ee]B[cc])";
    let games =
        games(review(&TinyNetwork::new(), &[("a.sgf", record)], "a.sgf --network tiny.txt --visits 1"));
    let losses = column(&games[0], "loss");
    assert_eq!([0, 1, 2].map(|index| losses[index].is_null()), [true, false, true], "{games}");
}

#[test]
fn a_very_long_game_is_warned_of() {
    let long = format!("(;SZ[3]{})", ";B[];W[]".repeat(501));
    review(&TinyNetwork::new(), &[("long.sgf", &long)], "long.sgf --network tiny.txt --visits 1")
        .assert()
        .success()
        .stderr("parlour: warning: long.sgf, game 1: only the first 999 moves are reviewed\n");
}

#[test]
fn bad_input_is_named_before_anything_is_written() {
    let network = TinyNetwork::new();
    let files = [("a.sgf", TWO_GAMES), ("a.gib", TWO_GAMES), ("cut.sgf", "(;SZ[5];B[aa];W[b")];
    for (line, cause) in [
        ("a.sgf absent.sgf --out new", "cannot read absent.sgf"),
        ("a.sgf --network a.sgf --out new", "cannot open a.sgf"),
        ("a.sgf a.gib --out new", "two of the records would be written to"),
        ("cut.sgf --out .", "read with warnings"),
        ("a.sgf --out a.gib", "cannot make a.gib"),
    ] {
        let run = review(&network, &files, line).assert().code(1).stdout("");
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(cause), "{line}: {run:?}");
    }
    assert!(!network.folder.path().join("new").exists());
}
