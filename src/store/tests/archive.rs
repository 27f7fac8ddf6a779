//! The archive of finished games.

use super::*;

#[test]
fn each_kept_game_has_a_later_name_and_is_replaced_under_it() {
    let folder = tempdir().unwrap();
    let (files, finished) = (open(folder.path()), session_of("(;SZ[9]PB[Аня]RE[B+R])"));
    let names = [(); 2].map(|()| files.new_game_name());
    files.archive_game(&names[0], session_of("(;SZ[13])").snapshot());
    files.archive_game(&names[1], session_of("(;SZ[9])").snapshot());
    files.flush();
    files.archive_game(&names[1], finished.snapshot());
    drop(files);

    let games = folder.path().join("games");
    assert_eq!(names_in(&games), names.clone().map(|name| name + ".sgf"));
    assert_eq!(fs::read_to_string(games.join(&names_in(&games)[1])).unwrap(), finished.to_sgf());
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
