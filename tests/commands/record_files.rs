//! Records as servers leave them, in folders and archives, and the files that a command will not replace.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::sgf::info_before_and_after_convert;
use crate::tiny_network::TinyNetwork;

const GAME: &str = "(;SZ[5];B[cc];W[bb])";
const OTHER_GAME: &str = "(;SZ[5];B[dd])";
const REVIEW: &str = "review --visits 1 --seed 1";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/faults").join(name)
}

/// A folder to run commands in.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn zip(&self, name: &str, files: &[(&str, &[u8])]) {
        let mut zip = ZipWriter::new(File::create(self.0.path().join(name)).unwrap());
        for (name, bytes) in files {
            zip.start_file(*name, SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap();
    }

    /// Standard output and standard error.
    #[track_caller]
    fn run(&self, line: &str, code: i32) -> [String; 2] {
        let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
        let run = parlour.current_dir(&self.0).args(line.split(' ')).assert().code(code);
        [&run.get_output().stdout, &run.get_output().stderr].map(|text| String::from_utf8_lossy(text).into())
    }

    /// One field of each game, and the warnings.
    #[track_caller]
    fn column(&self, line: &str, field: &str) -> (Value, String) {
        let [out, warnings] = self.run(&format!("{line} --json"), 0);
        let games: Vec<Value> = serde_json::from_str(&out).unwrap();
        (games.iter().map(|game| game[field].clone()).collect(), warnings)
    }

    #[track_caller]
    fn replaces_only_by_force(&self, line: &str, name: &str, why: &str) {
        let before = self.read(name);
        let [out, message] = self.run(line, 1);
        assert!(out.is_empty() && message.contains(why) && self.read(name) == before, "{line}: {message}");
        self.run(&format!("{line} --force"), 0);
        assert!(self.read(name) != before, "{line}");
        self.write(name, before);
    }
}

#[test]
fn records_from_servers_read_as_meant_before_and_after_convert() {
    for (name, expected, warnings) in [
        ("utf8-cut-character.sgf", json!({"black": "黑方棋手", "white": "白方棋\u{fffd}", "komi": 6.5}), 1),
        ("gbk-short-names.sgf", json!({"black": "时间", "white": "小猫"}), 0),
        ("fox-old-komi.sgf", json!({"komi": 6.5}), 1),
        ("fox-komi-450.sgf", json!({"komi": 4.5}), 1),
        ("fox-six-stones.sgf", json!({"moves": 4, "handicap": 6, "komi": 0.0}), 1),
        ("no-first-bracket.sgf", json!({"black": "One", "moves": 4}), 1),
    ] {
        let [game] = &info_before_and_after_convert(&fixture(name))[..] else { panic!("{name}") };
        assert_eq!(game["warnings"].as_array().unwrap().len(), warnings, "{name}");
        expected
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(field, value)| assert_eq!(&game[field], value, "{name}"));
    }
    assert_eq!(
        ["games.zip", "games-mixed.zip"].map(|name| info_before_and_after_convert(&fixture(name)).len()),
        [2, 3]
    );
}

#[test]
fn each_file_of_a_zip_has_its_own_encoding_and_a_bad_one_is_named() {
    let (folder, gbk) = (Folder::with(&[]), fs::read(fixture("gbk-short-names.sgf")).unwrap());
    let files: [(_, &[u8]); 5] = [
        ("club/10.sgf", "(;PB[Аня])".as_bytes()),
        ("club/2.SGF", &gbk),
        ("club/3.sgf", b"Not found"),
        ("__MACOSX/club/._2.SGF", b"\0\x05"),
        ("README", b"(;PB[An example])"),
    ];
    folder.zip("club.zip", &files);
    assert_eq!(folder.column("sgf info club.zip", "black").0, json!(["时间", "Аня"]));
    assert!(
        folder.column("sgf info club.zip", "warnings").0[0][0]
            .as_str()
            .unwrap()
            .contains("3.sgf was left out")
    );
    folder.write("cut.zip", &folder.read("club.zip")[..200]);
    assert!(folder.run("sgf info cut.zip", 1)[1].contains("cannot be unpacked"));
}

#[test]
fn a_zip_that_unpacks_to_more_than_a_record_may_have_is_refused() {
    let (folder, half) = (Folder::with(&[]), vec![b' '; 33 << 20]);
    folder.zip("large.zip", &[("1.sgf", &half), ("2.sgf", &half)]);
    for command in ["sgf info", REVIEW] {
        assert!(folder.run(&format!("{command} large.zip"), 1)[1].contains("larger than 64 MB"));
    }
}

#[test]
fn review_takes_folders_archives_and_patterns_and_keeps_their_shape() {
    let files =
        [("in/a/game.sgf", GAME), ("in/b/game.sgf", OTHER_GAME), ("in/bad.sgf", "?"), ("in/notes.txt", GAME)];
    let folder = Folder::with(&files);
    folder.zip("in/c.zip", &[("../../up.sgf", GAME.as_bytes())]);
    for _ in 0..2 {
        let (names, warnings) = folder.column(&format!("{REVIEW} in --out in/reviewed"), "file");
        assert_eq!(
            names.to_string().replace(r"\\", "/"),
            r#"["in/a/game.sgf","in/b/game.sgf","in/c.zip/up.sgf"]"#
        );
        assert!(warnings.contains("bad.sgf"), "{warnings}");
    }
    for copy in ["a/game.sgf", "b/game.sgf", "c/up.sgf"] {
        assert!(String::from_utf8(folder.read(&format!("in/reviewed/{copy}"))).unwrap().contains("PLRE"));
    }
    assert_eq!(folder.column(&format!("{REVIEW} in/?/*.sgf"), "game").0, json!([1, 1]));
    folder.write("empty/notes.txt", GAME);
    assert!(folder.run(&format!("{REVIEW} in empty"), 1)[1].contains("empty: it holds no"));
    assert!(folder.run(&format!("{REVIEW} *.gib"), 1)[1].contains("cannot read *.gib"));
}

#[test]
fn a_review_gives_the_records_warnings_and_the_terms_that_it_went_by() {
    let folder = Folder::with(&[("a.sgf", "(;SZ[5]KM[450]RU[Chinese];B[cc];W[b")]);
    let column = |field| folder.column(&format!("{REVIEW} a.sgf"), field).0;
    assert_eq!([column("komi"), column("rules")], [json!([4.5]), json!(["chinese"])]);
    assert_eq!(column("warnings")[0].as_array().unwrap().len(), 2);
    let [text, warnings] = folder.run(&format!("{REVIEW} a.sgf"), 0);
    assert!(text.contains("Rules:    chinese\nKomi:     4.5\n"), "{text}");
    assert!(
        warnings.contains("a.sgf, game 1: line 1, column 36: the record is cut short")
            && warnings.contains("KM[450]")
    );
}

#[test]
fn the_moves_and_passes_that_place_a_handicap_are_not_judged() {
    let (folder, record) = (Folder::with(&[]), fs::read_to_string(fixture("handicap-passes.sgf")).unwrap());
    for given in ["HA[4]", ""] {
        folder.write("a.sgf", record.replace("HA[4]", given).replace("W[qi]", "W[]"));
        let (games, _) = folder.column(&format!("{REVIEW} a.sgf"), "moves");
        let (handicap, play) = games[0].as_array().unwrap().split_at(7);
        assert!(handicap.iter().all(|one| one["loss"].is_null() && one["mistake"] == false), "{games}");
        assert!(play.iter().all(|one| one["loss"].is_number()) && play[4]["mistake"] == true, "{games}");
    }
}

#[test]
fn another_file_is_replaced_only_by_force() {
    let gib = "\\HS\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE\n";
    let files =
        [("a/game.sgf", GAME), ("game.sgf", OTHER_GAME), ("game.gib", gib), ("notes.txt", "Buy milk")];
    let folder = Folder::with(&files);
    folder.write("logo.svg", "<svg/>");
    for (line, name, why) in [
        (&*format!("{REVIEW} a/game.sgf --out ."), "game.sgf", "another record"),
        (&format!("{REVIEW} game.gib --out ."), "game.sgf", "another record"),
        ("sgf convert a/game.sgf game.sgf", "game.sgf", "another record"),
        ("sgf convert game.sgf notes.txt", "notes.txt", "something else"),
        ("sgf convert game.gib game.gib", "game.gib", "not SGF"),
        ("sgf diagram game.sgf notes.txt", "notes.txt", "something else"),
        ("sgf diagram game.sgf logo.svg", "logo.svg", "something else"),
        ("sgf diagram a/game.sgf game.sgf", "game.sgf", "name of a record"),
    ] {
        folder.replaces_only_by_force(line, name, why);
    }
}

#[test]
fn a_file_that_was_not_read_for_certain_is_rewritten_only_by_force() {
    let folder =
        Folder::with(&[("cut.sgf", "(;SZ[5];B[aa];W[b"), ("letter.sgf", &format!("Dear Ann, {GAME}"))]);
    folder.write("gbk.sgf", fs::read(fixture("gbk-short-names.sgf")).unwrap());
    for (name, why) in
        [("cut.sgf", "with warnings"), ("gbk.sgf", "was guessed"), ("letter.sgf", "other text")]
    {
        folder.replaces_only_by_force(&format!("sgf convert {name} {name}"), name, why);
        folder.replaces_only_by_force(&format!("{REVIEW} {name} --out ."), name, why);
    }
}

#[test]
fn a_command_can_be_run_again_where_that_loses_nothing() {
    let folder =
        Folder::with(&[("a.sgf", "(;SZ[5];B[cc];W[cc];B[dd]TR[dd])"), ("b.sgf", GAME), ("empty.sgf", "")]);
    for line in [
        "sgf convert a.sgf empty.sgf",
        "sgf convert b.sgf b.sgf",
        "sgf diagram a.sgf a.svg",
        "sgf diagram a.sgf a.svg --from 2 --to 2",
        "sgf diagram a.sgf a.svg --to 0",
        &format!("{REVIEW} a.sgf --out new"),
        &format!("{REVIEW} b.sgf --out ."),
    ] {
        (0..2).for_each(|_| _ = folder.run(line, 0));
    }
    folder.run("sgf diagram a.sgf a.svg", 0);
    folder.replaces_only_by_force("sgf diagram b.sgf a.svg", "a.svg", "--force");
}

#[test]
fn a_review_gives_way_to_a_better_judges_and_not_to_a_weaker_ones() {
    let folder = Folder::with(&[("a.sgf", GAME)]);
    let (embedded, network) = (format!("{REVIEW} a.sgf --out new"), TinyNetwork::new());
    folder.write("tiny.txt", fs::read(&network.path).unwrap());
    folder.run(&embedded, 0);
    folder.run("review --visits 8 a.sgf --out new", 0);
    folder.replaces_only_by_force(&embedded, "new/a.sgf", "same judge at 8 visits");
    folder.replaces_only_by_force("sgf convert a.sgf new/a.sgf", "new/a.sgf", "another record");
    folder.run(&format!("{embedded} --network tiny.txt"), 0);
    folder.replaces_only_by_force(&embedded, "new/a.sgf", "review by Parlour-neural");
}
