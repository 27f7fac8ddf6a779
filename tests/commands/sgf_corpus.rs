//! Other people's records, which are not part of the project.

use std::fs;
use std::path::{Path, PathBuf};

use parlour::internals::go::record::Collection;
use serde_json::json;

use crate::sgf::{info, info_before_and_after_convert};

const DEBIAN_GAMES: &str = "/usr/share/goban";

fn records_under(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| records_under(&entry.unwrap().path())).collect();
    }
    let is_record =
        path.extension().is_some_and(|end| ["sgf", "mgt", "gib", "ngf"].iter().any(|known| end == *known));
    Vec::from_iter(is_record.then(|| path.to_owned()))
}

#[test_with::env(PARLOUR_CORPUS)]
#[test]
fn every_public_record_opens_and_converts() {
    let folder = crate::corpus().join("go/public");
    let files = records_under(&folder);
    assert!(files.len() >= 37);
    for file in files {
        assert!(!info_before_and_after_convert(&file).is_empty(), "{}", file.display());
    }
}

#[test_with::env(PARLOUR_CORPUS)]
#[test]
fn gib_files_agree_with_another_programs_conversions() {
    let folder = crate::corpus().join("go/public");
    for (gib, sgf) in [("utf8", "utf-8"), ("gb2312", "gb2312"), ("euc-kr", "euc-kr")] {
        let ours = info(&folder.join(format!("sabaki/{gib}.gib")));
        assert_eq!(ours, info(&folder.join(format!("analyze-sgf/t-{sgf}.sgf"))), "{gib}");
    }
}

#[test_with::env(PARLOUR_CORPUS)]
#[test]
fn ngf_files_hold_the_legal_moves_that_their_headers_count() {
    let folder = crate::corpus().join("go/public");
    for (file, moves) in
        [("sabaki/even.ngf", 333), ("sabaki/gb2312.ngf", 211), ("katrain/handicap2.ngf", 189)]
    {
        let game = &info(&folder.join(file))[0];
        assert_eq!((&game["moves"], &game["warnings"]), (&json!(moves), &json!([])), "{file}");
    }
}

#[test_with::path(/usr/share/goban)]
#[test]
fn every_game_of_goban_original_games_opens_and_saves() {
    let mut games = 0;
    for file in records_under(Path::new(DEBIAN_GAMES)) {
        let collection = Collection::from_bytes(&fs::read(&file).unwrap()).unwrap();
        let again = Collection::from_bytes(collection.to_sgf().as_bytes()).unwrap();
        for (game, again) in collection.games().iter().zip(again.games()) {
            assert!(game.final_position().move_count() > 0, "{}", file.display());
            assert_eq!(game.final_position().board(), again.final_position().board(), "{}", file.display());
            games += 1;
        }
    }
    assert_eq!(games, 596);
}
