//! A kill between the writes at a game's end.

use super::*;
use crate::games::go::Progress;
use crate::games::go::go_match::{RatedBoard, RatedGame};

/// The folder as a kill would leave it.
fn copy_of(folder: &Path) -> tempfile::TempDir {
    let copy = tempdir().unwrap();
    for entry in walkdir::WalkDir::new(folder).min_depth(1).into_iter().map(Result::unwrap) {
        let target = copy.path().join(entry.path().strip_prefix(folder).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir(target).unwrap();
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
    copy
}

/// Whether the board has the finished game, the rated games, and the games in the archive, after a launch.
fn after_launch(folder: &Path) -> (bool, usize, usize) {
    let (game, progress) = open(folder).load_go();
    assert_eq!(open(folder).load::<Progress>().unwrap_or_default(), progress);
    (
        game.kept_as.is_some(),
        progress.ratings.games(),
        fs::read_dir(folder.join("games")).map_or(0, Iterator::count),
    )
}

#[test]
fn a_game_has_either_not_ended_or_is_rated_and_archived_once() {
    let folder = tempdir().unwrap();
    let ((release, released), (stop, stopped)) = (mpsc::channel::<()>(), mpsc::channel());
    let files = SaveFiles::open(folder.path(), move || {
        stop.send(()).ok();
        released.recv().ok();
    });
    files.save(Settings::default());
    stopped.recv().unwrap();

    // The writer is behind: saves from before the end, the end, its review and the next game all wait together.
    let mut progress = Progress::default();
    files.save(progress.clone());
    files.save(go_save(&session_of("(;B[aa])")));
    progress.ratings.note(RatedGame { board: RatedBoard::Nine, opposition: 0.0, result: 1.cmp(&0) }, 1);
    let ended = GoSave { kept_as: Some("game".into()), ..go_save(&session_of("(;RE[B+R];B[aa])")) };
    files.save_ending(&ended, &progress);
    files.archive_game("game", ended.session.clone());
    let last = files.save(GoSave::default());

    let mut outcomes = Vec::new();
    loop {
        let killed = copy_of(folder.path());
        outcomes.extend([(); 2].map(|()| after_launch(killed.path())));
        if files.is_settled(last) {
            break;
        }
        release.send(()).unwrap();
        stopped.recv().unwrap();
    }
    drop(release);
    outcomes.dedup();
    assert_eq!(outcomes, [(false, 0, 0), (true, 1, 1), (false, 1, 1)]);
}
