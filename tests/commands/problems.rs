//! `problems`, and that a try in the window gets the same verdicts.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use parlour::internals::go::problems::{Attempt, Problem, Verdict, evident_problems};
use parlour::internals::open_record;
use serde_json::{Value, json};

/// In each of these Black kills at B9, and C9 fails.
const MARKED: [&str; 12] = [
    "chinese",
    "failure-first",
    "gb",
    "isnt",
    "korean",
    "opponent-first",
    "plus",
    "plus-bare",
    "right-side",
    "russian",
    "wrong-first",
    "wv",
];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/faults/problem-{name}.sgf"))
}

fn problems() -> Command {
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.arg("problems");
    parlour
}

fn readings(files: &[PathBuf]) -> Vec<Value> {
    serde_json::from_slice(&problems().args(files).arg("--json").assert().success().get_output().stdout)
        .unwrap()
}

#[test]
fn each_way_of_marking_gives_the_same_right_move() {
    let files = MARKED.map(fixture);
    let readings = readings(&files);
    assert_eq!(readings.len(), files.len());
    for (reading, file) in readings.iter().zip(&files) {
        let found = json!(["file", "to_play", "right", "by"].map(|field| &reading[field]));
        assert_eq!(found, json!([file, "black", ["B9"], "marks"]));
    }
}

#[test]
fn each_of_them_opens_as_a_problem_in_which_only_that_move_is_accepted() {
    for name in MARKED {
        let [problem]: [Problem; 1] =
            evident_problems(&open_record(&fixture(name)).unwrap()).try_into().unwrap();
        let verdicts = ["B9", "C9", "A9"].map(|point| {
            let play = problem.record().size().parse_move(point).unwrap();
            Attempt::new(problem.clone()).play(play).unwrap().verdict.unwrap()
        });
        assert_eq!(verdicts, [Verdict::Right, Verdict::Wrong, Verdict::Wrong], "{name}");
    }
}

#[test]
fn it_says_on_whose_word_each_problem_is_judged() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("book.sgf");
    let sgf = "(;SZ[9](;N[Three\u{1b}]AW[ab:db][da]AB[ac:ec][ea:eb](;B[ca];W[ba])(;B[ba]))\
        (;AB[cc];W[gg])(;AB[cc];W[dd]WV[])(;AB[cc]PL[B];W[gg](;B[cg]C[Also correct])(;B[gc]C[Correct])))";
    fs::write(&file, sgf).unwrap();
    let fields =
        |reading: &Value| json!(["name", "to_play", "opening", "right", "by"].map(|field| &reading[field]));
    let expected = [
        json!(["Three\u{1b}", "black", null, ["B9"], "solver"]),
        json!(["Problem 2", "white", null, ["G3"], "main-line"]),
        json!(["Problem 3", "white", null, [], null]),
        json!(["Problem 4", "black", "G3", ["G7", "C3"], "marks"]),
    ];
    assert_eq!(Vec::from_iter(readings(&[file]).iter().map(fields)), expected);
    problems().current_dir(&folder).arg("book.sgf").assert().success().stdout(
        "book.sgf: Three : black to play: B9, by the solver
book.sgf: Problem 2: white to play: G3, by the main line alone
book.sgf: Problem 3: white to play, with no right move known
book.sgf: Problem 4: black to play after G3: G7 or C3, by the file's marks

Problems: 4
      1 by the file's marks
      1 by the solver
      1 by the main line alone
      1 with no right move known
",
    );
}

#[test]
fn a_game_gets_a_warning_and_a_missing_file_an_error() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), "(;B[dd];W[pp])").unwrap();
    for (file, code, output, message) in
        [("game.sgf", 0, "[]\n", "game.sgf holds no problem"), ("gone.sgf", 1, "", "cannot read gone.sgf")]
    {
        let run = problems().current_dir(&folder).args([file, "--json"]).assert().code(code).stdout(output);
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(message), "{file}");
    }
}
