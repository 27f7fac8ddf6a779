//! The library's files, and its index as they change.

use std::io::Write;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::games::go::Progress;
use crate::games::go::engine::Effort;
use crate::games::go::library::GameLosses;
use crate::games::go::record::Field;
use crate::games::go::review::{Budget, ByColumn, review_afresh};
use crate::store::SaveFiles;

/// A data folder, and a folder of records that has been added.
struct Home {
    library: LibraryFolder,
    records: PathBuf,
    _folder: TempDir,
}

impl Home {
    fn with(files: &[(&str, &[u8])]) -> Home {
        let folder = tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        let home = Home {
            library: LibraryFolder::new(&root.join("data")),
            records: root.join("sgf"),
            _folder: folder,
        };
        files.iter().for_each(|(name, bytes)| home.write(name, bytes));
        home.library.add(&[Source::of(&home.records, None).unwrap()]).unwrap();
        home
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::create_dir_all(self.records.join(name).parent().unwrap()).unwrap();
        fs::write(self.records.join(name), bytes).unwrap();
    }

    fn shelf(&self) -> Shelf {
        self.library.load_afresh(&Scan::default(), None).unwrap().0.unwrap()
    }

    fn blacks(&self) -> Vec<String> {
        let mut names =
            Vec::from_iter(self.shelf().library.games().iter().map(|game| game.players.black.clone()));
        names.sort();
        names
    }
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_game_of_files_archives_and_collections_is_listed_and_opens_by_itself() {
    let zip = zip_of(&[("in/a.sgf", "(;PB[c])(;PB[d])"), ("bad.sgf", "no game"), ("notes.txt", "(;PB[no])")]);
    let gbk = encoding_rs::GBK.encode("(;CA[GBK]PB[时间])\nHello\n(;GM[2])(;PB[小猫];B[aa]C[好])").0;
    let files: [(_, &[u8]); _] = [
        ("a.sgf", b"\xef\xbb\xbf(;PB[a])"),
        ("deep/b.mgt", b"(;PB[b])"),
        ("z.zip", &zip),
        ("two.sgf", &gbk),
        ("empty.sgf", b""),
    ];
    let home = Home::with(&files);
    assert_eq!(home.blacks(), ["a", "b", "c", "d", "小猫", "时间"]);
    let shelf = home.shelf();
    for game in shelf.library.games() {
        let (record, file) = home.library.open(game).unwrap();
        assert_eq!((record.detail(Field::BlackName).as_ref(), file), (Some(&game.players.black), None));
    }
    let refused =
        shelf.refused.iter().map(|failure| failure.to_string().replace(home.records.to_str().unwrap(), ""));
    let refused = Vec::from_iter(refused.map(|words| words.replace('\\', "/")));
    let expected = [
        "cannot open /empty.sgf: it is empty",
        "cannot open /two.sgf: it records another game than Go: GM[2]",
        "cannot open /z.zip/bad.sgf: it holds no SGF, GIB or NGF game record",
    ];
    assert_eq!(refused, expected);
    assert!(files.iter().all(|(name, bytes)| fs::read(home.records.join(name)).unwrap() == *bytes));
}

#[test]
fn new_changed_and_deleted_files_are_noticed_and_others_are_not_read_again() {
    let home = Home::with(&[("a.sgf", b"(;PB[a])"), ("b.sgf", b"(;PB[b])"), ("copy.sgf", b"(;PB[a]C[Hm])")]);
    let (before, scan) = (home.shelf(), Scan::default());
    assert_eq!((before.library.games().len(), before.duplicates), (2, 1));
    assert!(
        home.library.load_afresh(&scan, Some(before.stamp)).unwrap().0.is_none() && scan.progress().is_none()
    );
    home.write("b.sgf", b"(;PB[c])(;PB[b])");
    home.write("d.sgf", b"(;PB[d])");
    fs::remove_file(home.records.join("a.sgf")).unwrap();
    let b = before.library.games().iter().find(|game| game.players.black == "b").unwrap();
    assert_eq!(home.library.open(b).unwrap().0.detail(Field::BlackName).unwrap(), "b");
    home.write("b.sgf", b"(;PB[c])");
    assert!(matches!(home.library.open(b), Err(LibraryError::Gone(_))));
    assert_eq!(home.blacks(), ["a", "c", "d"]);
    fs::remove_dir_all(&home.records).unwrap();
    let (shelf, failures) = home.library.load_afresh(&scan, None).unwrap();
    assert_eq!((shelf.unwrap().library.games().len(), failures[0].path()), (0, &*home.records));
}

#[test]
fn a_scan_that_is_stopped_forgets_nothing_and_adds_no_source() {
    let (home, scan) = (Home::with(&[("a.sgf", b"(;PB[a])")]), Scan::default());
    home.shelf();
    home.write("b.sgf", b"(;PB[b])");
    scan.stop.cancel();
    assert_eq!(home.library.load_afresh(&scan, None).unwrap().0.unwrap().library.games().len(), 1);
    assert_eq!(home.blacks(), ["a", "b"]);
    home.write("../other.sgf", b"(;PB[c])");
    home.library
        .add_and_load(&[home.records.join("../other.sgf"), home.records.clone()], None, &scan)
        .unwrap();
    assert_eq!(home.blacks(), ["a", "b"]);
}

#[test]
fn a_review_outlives_the_index_and_its_source_and_joins_the_record_when_that_is_opened() {
    let home = Home::with(&[("a.sgf", b"(;PB[a];B[aa];W[ss])")]);
    let game = home.shelf().library.games()[0].clone();
    let (mut reviewed, mut judge) =
        (Collection::from(home.library.open(&game).unwrap().0), ByColumn { points: 0.75, reply: "pass" });
    review_afresh(&mut reviewed, 0, &mut judge, Budget::EachPosition(Effort::Visits(1)).into(), || ())
        .unwrap();
    home.library.keep_review(game.id, &reviewed.games()[0]).unwrap();
    let (lost, index) = (GameLosses::of(&reviewed.games()[0]).unwrap(), home.library.data.join(index::FILE));
    let damages: [&dyn Fn(); _] = [
        &|| fs::remove_file(&index).unwrap(),
        &|| fs::write(&index, "not a database, though long enough to be taken for one".repeat(9)).unwrap(),
        &|| fs::write(&index, &fs::read(&index).unwrap()[..40_000]).unwrap(),
        &|| rusqlite::Connection::open(&index).unwrap().execute_batch("UPDATE games SET width = 1").unwrap(),
        &|| rusqlite::Connection::open(&index).unwrap().execute_batch("DROP TABLE games").unwrap(),
        &|| rusqlite::Connection::open(&index).unwrap().execute_batch("PRAGMA user_version = 99").unwrap(),
        &|| home.library.forget_index().unwrap(),
    ];
    for damage in damages {
        damage();
        let shelf = home.shelf();
        assert_eq!(
            (shelf.library.games(), shelf.losses.get(&game.id)),
            (std::slice::from_ref(&game), Some(&lost))
        );
    }
    home.write("a.sgf", b"(;PB[a]C[Since];B[aa];W[ss])");
    let opened = home.library.open(&home.shelf().library.games()[0]).unwrap().0;
    assert!(opened.to_sgf().contains("Since") && GameLosses::of(&opened) == Some(lost));
    home.library.remove(std::slice::from_ref(&home.records)).unwrap();
    assert!(home.blacks().is_empty() && home.shelf().losses.len() == 1);
}

#[test]
fn games_played_here_are_always_there_and_our_other_records_never() {
    let home = Home::with(&[("a.sgf", b"(;PB[a])")]);
    for (folder, name) in [("games", "here"), ("problems", "no"), ("reviews", "nor"), ("saved", "saved")] {
        home.write(&format!("../data/{folder}/x.sgf"), format!("(;PB[{name}])").as_bytes());
    }
    assert_eq!(home.blacks(), ["a", "here"]);
    home.library.add(&[Source::of(home.records.parent().unwrap(), None).unwrap()]).unwrap();
    assert_eq!(
        (home.blacks(), home.shelf().duplicates),
        (["a", "here", "saved"].map(String::from).into(), 0)
    );
    let shelf = home.shelf();
    let with_file = shelf.library.games().iter().filter(|game| home.library.open(game).unwrap().1.is_some());
    assert!(with_file.map(|game| &game.players.black).eq(["here"]));
}

#[test]
fn a_dictionary_that_is_added_by_itself_is_a_book_and_no_game() {
    let book = format!("(;PB[Black]{})", "(;B[aa](;W[bb])(;W[cc]))".repeat(100));
    let home = Home::with(&[("book.sgf", book.as_bytes()), ("book.zip", &zip_of(&[("book.sgf", &book)]))]);
    assert_eq!(home.blacks(), ["Black"]);
    home.library
        .add_and_load(&["book.sgf", "book.zip"].map(|name| home.records.join(name)), None, &Scan::default())
        .unwrap();
    assert!(home.blacks().is_empty() && !home.library.book().unwrap().0.is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_whose_name_is_not_utf_8_opens() {
    let home = Home::with(&[("a.sgf", b"(;PB[a])")]);
    fs::rename(home.records.join("a.sgf"), home.records.join(columns::path_from_bytes(b"\xb0\xd7.sgf")))
        .unwrap();
    assert!(home.library.open(&home.shelf().library.games()[0]).is_ok());
}

#[test]
fn the_first_list_of_sources_opens_and_a_damaged_one_is_never_written_over() {
    let home = Home::with(&[("a.sgf", b"(;PB[a])")]);
    let path = home.library.data.join("library.json");
    fs::write(&path, include_str!("../../../tests/fixtures/library-1/library.json")).unwrap();
    let source = |path: &str, kind| Source { path: path.into(), kind };
    let expected = [source("/go/Партии", SourceKind::Games), source("/go/joseki.sgf", SourceKind::Book)];
    assert_eq!(home.library.sources().unwrap(), expected);
    for (text, is_damaged) in [(r#"{"version": 2}"#, false), (r#"{"version": 1, "sour"#, true)] {
        fs::write(&path, text).unwrap();
        assert!(home.library.add(&expected).is_err() && fs::read_to_string(&path).unwrap() == text);
        assert_eq!(home.library.set_damaged_sources_aside().is_some(), is_damaged);
    }
    assert_eq!(home.library.sources().unwrap(), []);
}

#[test]
fn a_players_names_are_read_and_written_as_they_first_were() {
    let (folder, stored) =
        (tempdir().unwrap(), include_str!("../../../tests/fixtures/library-1/go-progress.json"));
    let path = folder.path().join("go-progress.json");
    fs::write(&path, stored).unwrap();
    let files = SaveFiles::open(folder.path(), || ());
    let progress: Progress = files.load().unwrap();
    assert!(progress.wants_reviews && progress.names.has("выдра"));
    fs::remove_file(&path).unwrap();
    files.save(progress);
    files.flush();
    assert_eq!(fs::read_to_string(path).unwrap(), stored.trim_end());
}
