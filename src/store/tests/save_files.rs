//! What is written when, and what becomes of a file that cannot be read or written.

use std::io::ErrorKind;

use super::*;

fn volume(volume: u8) -> Settings {
    Settings { volume, ..Settings::default() }
}

#[test]
fn a_save_is_there_after_a_restart() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("Мои игры").join("new folder");
    let files = open(&path);
    assert_eq!(files.load::<Settings>(), None);
    assert!(files.is_saving() && files.is_settled(Ticket::default()));
    files.save(volume(1));
    drop(files);
    let files = open(&path);
    assert_eq!((files.load(), files.take_errors()), (Some(volume(1)), vec![]));
}

#[test]
fn a_settled_ticket_is_on_disk_when_the_bell_rings() {
    let (folder, (ring, bell)) = (tempdir().unwrap(), mpsc::channel());
    let files = SaveFiles::open(folder.path(), move || _ = ring.send(()));
    let ticket = files.save(volume(1));
    bell.recv().unwrap();
    assert!(files.is_settled(ticket));
    assert_eq!(fs::read_to_string(folder.path().join("settings.json")).unwrap(), text_of(&volume(1)));
}

#[test]
fn a_newer_save_replaces_one_that_waits() {
    let folder = tempdir().unwrap();
    let (files, release) = held_up(folder.path());
    let tickets = [1, 2, 3].map(|level| files.save(volume(level)));
    let were_settled = tickets.map(|ticket| files.is_settled(ticket));
    // This lets one write through.
    release.send(()).unwrap();
    let loaded = files.load();
    drop(release);
    assert_eq!((were_settled, loaded), ([false; 3], Some(volume(3))));
    assert!(tickets.into_iter().all(|ticket| files.is_settled(ticket)));
}

#[test]
fn a_file_that_is_not_understood_is_set_aside_under_a_free_name() {
    let (folder, oversized) = (tempdir().unwrap(), format!(r#"{{"version": 1}}{}"#, " ".repeat(1 << 20)));
    let cases = [
        (r#"{"version": 1, "vol"#, Unreadable::Damaged),
        (r#"{"volume": {"music": 3}, "version": 2}"#, Unreadable::Newer),
        (r#"{"version": 1, "volume": 101}"#, Unreadable::Damaged),
        (&"[".repeat(100_000), Unreadable::Damaged),
        (&oversized, Unreadable::Damaged),
    ];
    for (number, (contents, why)) in (1..).zip(cases) {
        fs::write(folder.path().join("settings.json"), contents).unwrap();
        let (files, kept_as) =
            (open(folder.path()), folder.path().join(format!("settings.json.unread-{number}")));
        assert_eq!(files.load::<Settings>(), None);
        files.save(volume(1));
        assert_eq!(files.load(), Some(volume(1)));
        assert_eq!(fs::read_to_string(&kept_as).unwrap(), contents);
        assert_eq!(files.take_errors(), [SaveError::SetAside { file: "settings.json", kept_as, why }]);
    }
}

#[test]
fn a_newer_file_is_kept_even_if_it_was_never_loaded() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), r#"{"version": 2}"#).unwrap();
    open(folder.path()).save(volume(1));
    assert_eq!(names_in(folder.path()), ["lock", "settings.json", "settings.json.unread-1"]);
}

#[test]
fn a_file_that_cannot_be_read_is_never_written() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("settings.json");
    fs::create_dir(&path).unwrap();
    let files = open(folder.path());
    assert_eq!(files.load::<Settings>(), None);
    fs::remove_dir(&path).unwrap();
    files.save(volume(1));
    files.flush();
    assert!(!path.exists() && !files.is_saving());
    assert_eq!(files.take_errors(), [SaveError::CannotWrite { path, cause: ErrorKind::IsADirectory }]);
}

#[test]
fn a_damaged_file_that_cannot_be_set_aside_is_never_written() {
    let folder = tempdir().unwrap();
    let (path, lock) = (folder.path().join("settings.json"), folder.path().join("lock"));
    fs::write(&path, "{").unwrap();
    fs::create_dir(&lock).unwrap();
    let files = open(folder.path());
    assert_eq!(files.load::<Settings>(), None);
    fs::remove_dir(lock).unwrap();
    files.save(volume(1));
    drop(files);
    assert_eq!(fs::read_to_string(path).unwrap(), "{");
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_is_tried_again() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("data");
    fs::write(&path, "a file in the folder's place").unwrap();
    let files = open(&path);
    for level in [1, 2] {
        let ticket = files.save(volume(level));
        files.flush();
        assert!(files.is_settled(ticket) && !files.is_saving());
    }
    assert!(matches!(files.take_errors()[..], [SaveError::CannotWrite { .. }]));

    fs::remove_file(&path).unwrap();
    files.flush();
    assert_eq!((files.load(), files.is_saving(), files.take_errors()), (Some(volume(2)), true, vec![]));
}

#[test]
fn a_second_window_reads_the_settings_and_touches_nothing() {
    let folder = tempdir().unwrap();
    let first = open(folder.path());
    first.save(volume(1));
    first.save(TicTacToeSave::default());
    first.flush();
    fs::write(folder.path().join(".go.json.Ab3xYz"), "").unwrap();
    let before = names_in(folder.path());

    let second = open(folder.path());
    assert_eq!((second.load(), second.load::<TicTacToeSave>()), (Some(volume(1)), None));
    fs::write(folder.path().join("settings.json"), "{").unwrap();
    assert_eq!(second.load::<Settings>(), None);
    drop(first);
    assert!(second.is_settled(second.save(volume(2))) && !second.is_saving());
    second.archive_game(second.new_game_name(), Session::default().snapshot());
    assert_eq!(second.take_errors(), [SaveError::SecondWindow]);
    drop(second);
    assert_eq!(names_in(folder.path()), before);
    assert_eq!(fs::read_to_string(folder.path().join("settings.json")).unwrap(), "{");
}

#[test]
fn what_a_kill_leaves_is_cleared_away() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for name in ["go.json", "games/a.sgf"] {
        std::mem::forget(atomic_write_file::AtomicWriteFile::open(folder.path().join(name)).unwrap());
    }
    fs::write(folder.path().join(".notes.backup"), "").unwrap();
    open(folder.path());
    assert_eq!(names_in(folder.path()), [".notes.backup", "games", "lock"]);
    assert!(names_in(&folder.path().join("games")).is_empty());
}
