//! What all commands share: mistyped names and closed pipes.

use std::process::Command;
use std::{fs, io};

use crate::odds::{assert_refused, text};

#[test]
fn a_mistyped_command_is_named_with_the_nearest_one() {
    assert_refused("dance game.sgf", 2, "unrecognized subcommand 'dance'");
    for (line, typed, near) in [
        ("reveiw game.sgf", "reveiw", "review"),
        ("sgff info x", "sgff", "sgf"),
        ("oods", "oods", "odds"),
        ("sgf inof x", "inof", "info"),
    ] {
        assert_refused(line, 2, &format!("unrecognized subcommand '{typed}'"));
        assert_refused(line, 2, &format!("'{near}'"));
    }
}

#[test]
fn a_second_record_is_not_taken_for_a_command() {
    assert_refused("one.sgf two.sgf", 2, "unexpected argument 'two.sgf'");
}

#[test]
fn help_lists_both_the_commands_and_the_options_of_the_window() {
    for line in ["help", "--help"] {
        let help = text(line);
        assert!(
            help.starts_with("Tic-tac-toe") && help.contains("simulate") && help.contains("[RECORD]"),
            "{help}"
        );
    }
}

#[test]
fn a_file_or_a_file_name_is_a_record() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("oods"), "(;B[aa])").unwrap();
    for record in ["oods", "oods.sgf", "games/oods"] {
        // Only the window has `--lang`, and a bad one keeps it from opening.
        let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
        let output = parlour.current_dir(&folder).args([record, "--lang", "xx"]).output().unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("invalid value 'xx' for '--lang"),
            "{output:?}"
        );
    }
}

#[test]
fn a_closed_pipe_is_no_failure_and_stops_no_file_from_being_written() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), "(;SZ[7];B[dd])").unwrap();
    for line in [
        "odds --player 10,6 --dealer K",
        "simulate --split-hands 1 --rounds 1",
        "sgf info game.sgf",
        "sgf info game.sgf --json",
        "review game.sgf --visits 1",
        "review game.sgf --visits 1 --json",
    ] {
        let (_, pipe) = io::pipe().unwrap();
        let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
        let output = parlour.current_dir(&folder).args(line.split(' ')).stdout(pipe).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}
