//! `sgf info` and `sgf convert`.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::{Map, Value, json};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/records").join(name)
}

fn sgf(command: &str) -> Command {
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.args(["sgf", command]);
    parlour
}

pub fn info(file: &Path) -> Vec<Value> {
    let run = sgf("info").arg(file).arg("--json").assert().success();
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

/// The games of `file`, which must read the same, warnings aside, once it is converted.
pub fn info_before_and_after_convert(file: &Path) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let converted = folder.path().join("a copy.sgf");
    sgf("convert").arg(file).arg(&converted).assert().success().stdout("");
    assert!(fs::read_to_string(&converted).unwrap().starts_with("(;FF[4]CA[UTF-8]"));
    let before = info(file);
    let without_warnings = |mut games: Vec<Value>| {
        games.iter_mut().for_each(|game| game["warnings"] = Value::Null);
        games
    };
    assert_eq!(without_warnings(info(&converted)), without_warnings(before.clone()), "{}", file.display());
    before
}

/// The message of a command that exits 1 and prints no result.
fn refusal(command: &mut Command) -> String {
    String::from_utf8(command.assert().code(1).stdout("").get_output().stderr.clone()).unwrap()
}

#[test]
fn every_way_of_saving_a_game_reads_as_expected_before_and_after_convert() {
    let expected: Map<String, Value> =
        serde_json::from_slice(&fs::read(fixture("expected.json")).unwrap()).unwrap();
    assert_eq!(expected.len(), 37);
    for (name, expected) in expected {
        let Some(expected) = expected.as_array() else {
            assert!(refusal(sgf("info").arg(fixture(&name))).contains(&name));
            continue;
        };
        let games = info_before_and_after_convert(&fixture(&name));
        assert_eq!(games.len(), expected.len(), "{name}");
        for (game, expected) in games.iter().zip(expected) {
            assert_eq!(
                game["warnings"] != json!([]),
                expected["warns"] == true,
                "{name}: {}",
                game["warnings"]
            );
            for (field, value) in expected.as_object().unwrap().iter().filter(|(field, _)| *field != "warns")
            {
                assert_eq!(&game[field], value, "{name}: {field}");
            }
        }
    }
}

#[test]
fn records_that_other_programs_got_wrong_read_as_meant_before_and_after_convert() {
    for (name, expected, warns) in [
        ("stale-charset.sgf", json!({"moves": 3}), false),
        ("bracket-then-paren.sgf", json!({"moves": 4}), true),
        ("fox-handicap-as-moves.sgf", json!({"handicap": 4, "komi": 0.0}), true),
        ("fox-komi-resaved.sgf", json!({"komi": 6.5}), true),
        ("komi-in-stones.sgf", json!({"komi": 7.5}), true),
        ("sina-komi.sgf", json!({"komi": 7.5, "moves": 2}), true),
    ] {
        let game = &info_before_and_after_convert(&fixture(name))[0];
        assert_eq!(game["warnings"] != json!([]), warns, "{name}: {}", game["warnings"]);
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&game[field], value, "{name}: {field}");
        }
    }
}

#[test]
fn info_for_people_names_the_place_of_a_problem() {
    let run = sgf("info").arg(fixture("move-on-a-stone.sgf")).assert().success();
    let text = String::from_utf8_lossy(&run.get_output().stdout);
    assert!(text.contains("Komi:     6.5") && text.contains("move 3 (A17) is illegal"), "{text}");
}

#[test]
fn a_refused_file_leaves_the_output_alone() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("out.sgf");
    fs::write(&output, "precious").unwrap();
    assert!(refusal(sgf("convert").arg(fixture("refuse-other-game.sgf")).arg(&output)).contains("GM[4]"));
    assert!(refusal(sgf("convert").arg(fixture("absent.sgf")).arg(&output)).contains("cannot read"));
    assert_eq!(fs::read_to_string(&output).unwrap(), "precious");
    assert!(refusal(sgf("convert").arg(fixture("clean.sgf")).arg(folder.path())).contains("cannot write"));
}

#[test]
fn a_file_is_forced_onto_itself_with_its_warnings_on_standard_error() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.sgf");
    fs::write(&file, b"(;CA[latin1]PB[\xc9mile]XX[a\\]b];B[aa]").unwrap();
    let warning = "parlour: warning: game 1: line 1, column 36: the record is cut short\n";
    sgf("convert").arg(&file).arg(&file).arg("--force").assert().success().stderr(warning);
    assert_eq!(fs::read_to_string(&file).unwrap(), "(;FF[4]CA[UTF-8]PB[Émile]XX[a\\]b];B[aa])\n");
}
