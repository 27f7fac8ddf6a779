//! `train`, on small records of its own.

use std::fs;
use std::process::Output;

use assert_cmd::Command;

/// The command's output, and the table if it wrote one.
fn train(record: &str) -> (Output, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.sgf"), record).unwrap();
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    let output =
        parlour.current_dir(&folder).args(["train", "--out", "table", "games.sgf"]).output().unwrap();
    (output, fs::read(folder.path().join("table")).ok())
}

#[test]
fn it_learns_a_habit_and_writes_the_same_table_each_time() {
    let games = "(;SZ[7];B[dd])".repeat(40);
    let (output, table) = train(&games);
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("Moves held out: 2\nFirst choice: 100.0%"), "{text}");
    assert!(table.is_some());
    assert_eq!(table, train(&games).1);
}

#[test]
fn boards_of_any_shape_passes_and_illegal_moves_are_no_obstacle() {
    let (output, table) = train("(;SZ[2];B[aa];W[];B[bb];W[ab])(;SZ[25:3]AB[aa];W[yc];W[ba])(;SZ[9])");
    assert!(output.status.success() && table.is_some(), "{output:?}");
}

#[test]
fn it_writes_nothing_without_moves_to_learn_from() {
    for (record, cause) in [("(;SZ[9])", "no moves"), ("hello", "games.sgf")] {
        let (output, table) = train(record);
        assert_eq!((output.status.code(), table), (Some(1), None));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause));
    }
}
