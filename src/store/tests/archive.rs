//! The archive of finished games.

use super::*;
use crate::games::go::{ByColour, Size};

#[test]
fn kept_games_are_listed_newest_first_with_their_details() {
    let folder = tempdir().unwrap();
    assert_eq!(archived_games(folder.path()), []);
    let files = open(folder.path());
    let names = [(); 2].map(|()| files.new_game_name());
    files.archive_game(&names[0], session_of("(;SZ[13])").snapshot());
    files.archive_game(&names[1], session_of("(;SZ[9])").snapshot());
    files.flush();
    files.archive_game(&names[1], session_of("(;SZ[9]PB[Аня]RE[B+R])").snapshot());
    drop(files);
    fs::write(folder.path().join("games/mine.sgf"), "no game").unwrap();

    let games = archived_games(folder.path());
    assert!(games.iter().map(|game| &game.name).eq([&names[1], &names[0], "mine"]));
    assert!(games[0].date() > games[1].date() && games[1].date().is_some());
    let players = ByColour { black: "Аня".into(), white: String::new() };
    assert_eq!(
        games[0].summary(),
        Some(GameSummary { players, size: Size::square(9).unwrap(), outcome: "B+R".parse().ok() })
    );
    assert_eq!((games[2].date(), games[2].summary()), (None, None));
    assert!(!names.contains(&open(folder.path()).new_game_name()));
}

#[test]
fn a_finished_game_is_on_disk_before_the_next_replaces_it() {
    let (folder, finished) = (tempdir().unwrap(), session_of("(;RE[B+R])"));
    let (files, release) = held_up(folder.path());
    files.save(go_save(&finished));
    let kept = files.archive_game("finished", finished.snapshot());
    let next = files.save(GoSave::default());
    release.send(()).unwrap();
    while !files.is_settled(kept) && !files.is_settled(next) {
        std::thread::yield_now();
    }
    let after_one_write = names_in(folder.path());
    drop(release);
    assert_eq!(after_one_write, ["games", "lock", "tictactoe.json"]);
    assert_eq!(fs::read_to_string(folder.path().join("games/finished.sgf")).unwrap(), finished.to_sgf());
}

#[test]
fn a_name_cannot_lead_out_of_the_archive() {
    let folder = tempdir().unwrap();
    open(folder.path()).archive_game("../out", Session::default().snapshot());
    assert_eq!(names_in(folder.path()), ["lock"]);
}
