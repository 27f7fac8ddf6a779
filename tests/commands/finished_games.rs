//! Dead stones in positions that Online-Go.com labelled, and in games that their players counted on KGS. Neither
//! set is part of the project.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use parlour::internals::go::record::Collection;
use serde::Deserialize;

use crate::gtp::{parlour_gtp, responses};

#[derive(Deserialize)]
struct Labels {
    dead: BTreeSet<String>,
    /// May be marked or not.
    either: BTreeSet<String>,
}

/// The folder of the positions, and the labels of each file.
fn positions() -> (PathBuf, BTreeMap<String, Labels>) {
    let folder = crate::corpus().join("go/finished");
    let labels: BTreeMap<String, Labels> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(labels.len(), 12);
    (folder, labels)
}

/// The files in which the engine's dead stones differ from the labels, when it is given `options`.
fn disagreements(options: &[&str]) -> Vec<String> {
    let (folder, mut positions) = positions();
    positions.retain(|file, labels| {
        let script = format!("loadsgf {file}\nfinal_status_list dead");
        let answer = responses(parlour_gtp().args(options).current_dir(&folder), script).pop().unwrap();
        let found = answer.strip_prefix('=').unwrap().split_whitespace().map(str::to_owned).collect();
        labels.dead.symmetric_difference(&found).any(|stone| !labels.either.contains(stone))
    });
    positions.into_keys().collect()
}

#[test_with::env(PARLOUR_CORPUS)]
#[test]
fn the_embedded_network_finds_the_dead_stones_in_every_finished_position() {
    // The records name these rules.
    let wrong = disagreements(&["--rules", "chinese"]);
    assert_eq!(wrong, [""; 0]);
}

#[test_with::env(PARLOUR_CORPUS, PARLOUR_B10C128)]
#[test]
fn a_katago_network_finds_the_dead_stones_in_every_finished_position() {
    let network = fs::canonicalize(std::env::var_os("PARLOUR_B10C128").unwrap()).unwrap();
    let wrong = disagreements(&["--rules", "chinese", "--network", network.to_str().unwrap()]);
    assert_eq!(wrong, [""; 0]);
}

/// As in bent four, the attacker can start that ko at any time and takes it first.
#[test_with::env(PARLOUR_CORPUS)]
#[test]
fn japanese_rules_kill_only_the_corner_that_needs_a_ko_threat_to_live() {
    let different = disagreements(&["--rules", "japanese"]);
    assert_eq!(different, ["corner_test_4.sgf"]);
}

#[test_with::env(PARLOUR_CORPUS)]
#[test]
fn no_finished_position_has_an_open_border() {
    let (folder, positions) = positions();
    for (file, labels) in positions {
        let collection = Collection::from_bytes(&fs::read(folder.join(&file)).unwrap()).unwrap();
        let game = collection.games()[0].final_position();
        let dead = labels.dead.iter().map(|name| game.size().parse_point(name).unwrap()).collect();
        assert_eq!(game.open_borders(&dead), [], "{file}");
    }
}

/// Some of the players' own counts are wrong, so no method gets them all.
#[test_with::env(PARLOUR_CORPUS)]
#[test]
fn the_embedded_network_counts_nearly_every_game_as_its_players_did() {
    let games = fs::read_to_string(crate::corpus().join("go/counted.sgf")).unwrap();
    let (folder, mut script, mut results) = (tempfile::tempdir().unwrap(), String::new(), Vec::new());
    for (number, game) in games.lines().enumerate() {
        fs::write(folder.path().join(format!("{number}.sgf")), game).unwrap();
        script += &format!("loadsgf {number}.sgf\nfinal_score\n");
        results.push(game.split_once("RE[").unwrap().1.split_once(']').unwrap().0);
    }
    let answers = responses(parlour_gtp().args(["--rules", "japanese"]).current_dir(&folder), script);
    let scores = answers.iter().skip(1).step_by(2).map(|answer| answer.strip_prefix("= ").unwrap());
    let wrong: Vec<_> = scores.zip(&results).filter(|(score, result)| score != *result).collect();
    let wrong_winners = wrong.iter().filter(|(score, result)| score[..1] != result[..1]).count();
    assert_eq!((results.len(), answers.len()), (500, 1000));
    assert!(results.len() - wrong.len() >= 473 && wrong_winners <= 6, "{wrong:?}");
}
