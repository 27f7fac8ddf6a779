//! `--human-network`, with a tiny network that knows nothing of people.

use std::fs;

use serde_json::Value;

use crate::gtp::{parlour_gtp, responses};
use crate::network_agreement::raw_values;
use crate::odds::assert_refused;
use crate::review::review;
use crate::tiny_network::TinyNetwork;

#[test]
fn it_needs_a_rank_from_20_kyu_up_and_neither_kind_of_network_stands_in_for_the_other() {
    assert_refused("gtp --human-network x", 2, "needs a --rank");
    assert_refused("gtp --human-network x --rank 21k", 2, "not a rank from 20k to 9d");
    for (network, options, cause) in [
        (TinyNetwork::new(), "--rank 8k --human-network", "is not a human-style network"),
        (TinyNetwork::human_style(), "--network", "is a human-style network"),
    ] {
        let refused = parlour_gtp().args(options.split(' ')).arg(&network.path).assert().code(1);
        assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains(cause));
    }
    assert_eq!(responses(&mut parlour_gtp(), "kata-raw-human-nn 0"), ["? no human-style network"]);
}

#[test]
fn it_plays_each_move_about_as_often_as_the_network_says() {
    let (human, games) = (TinyNetwork::human_style(), 1000);
    let mut engine = parlour_gtp();
    engine.args(["--rank", "9d", "--seed", "1", "--human-network"]).arg(&human.path);
    let script = format!("boardsize 5\nkata-raw-human-nn all\n{}", "clear_board\ngenmove b\n".repeat(games));
    let answers = responses(&mut engine, script);
    let values = raw_values(&answers[1]);
    // The referee chooses the centre, where the network would pass.
    for (point, name) in [(0, "A5"), (2, "C5"), (6, "B4"), (24, "E1")] {
        let expected = values["policy"].iter().skip(point).step_by(25).sum::<f32>() / 8.0;
        let found = answers.iter().filter(|answer| answer.ends_with(name)).count() as f32 / games as f32;
        assert!((found - expected).abs() < 0.02, "{name}: {found} for {expected}");
    }
}

#[test]
fn it_keeps_to_the_moves_that_are_allowed() {
    let human = TinyNetwork::human_style();
    let script =
        format!("boardsize 9\n{}", "clear_board\nkata-genmove_analyze b allow b C3,G7 1\n".repeat(10));
    let answers = responses(parlour_gtp().args(["--rank", "8k", "--human-network"]).arg(&human.path), script);
    assert_eq!(answers.iter().filter(|one| one.ends_with("play C3") || one.ends_with("play G7")).count(), 10);
}

#[test]
fn a_review_tells_how_natural_a_mistake_was_and_its_copy_keeps_that() {
    let human = TinyNetwork::human_style();
    let record = "(;SZ[7]WR[12k]KM[-12]RU[Chinese]AB[ac:ec][ea:eb][ad:gd]AW[ab:db][da]PL[W];W[gg];B[ba])";
    let mut command =
        review(&human, &[("a.sgf", record)], "a.sgf --visits 100 --human-network tiny.txt --json --out o");
    let games: Value = serde_json::from_slice(&command.assert().success().get_output().stdout).unwrap();
    let people = &games[0]["moments"][0]["people"];
    let (percent, text) = (people["percent"].as_u64().unwrap(), people["text"].as_str().unwrap());
    assert!(
        people["rank"] == "12k" && text.contains("12 kyu") && text.contains("G1") && text.contains("B7"),
        "{people}"
    );
    let copy = fs::read_to_string(human.folder.path().join("o/a.sgf")).unwrap();
    assert!(copy.contains(text) && copy.contains(&format!("costly/12k/{percent}/")), "{copy}");
}
