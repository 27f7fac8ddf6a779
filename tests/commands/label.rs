//! `label`, with a tiny teacher. What a shard holds is checked by the trainer's tests, which read it.

use std::fs;
use std::process::Output;

use assert_cmd::Command;

use crate::tiny_network::TinyNetwork;

fn label(teacher: &TinyNetwork, arguments: &str) -> Output {
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.current_dir(&teacher.folder).arg("label").args(arguments.split(' ')).output().unwrap()
}

/// What it prints, and the folder's files in order of name.
fn shards(teacher: &TinyNetwork, folder: &str, arguments: &str) -> (String, Vec<Vec<u8>>) {
    let output = label(teacher, &format!("--network tiny.txt --positions 20 --out {folder} {arguments}"));
    assert!(output.status.success(), "{output:?}");
    let files = fs::read_dir(teacher.folder.path().join(folder)).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    (String::from_utf8(output.stdout).unwrap(), paths.iter().map(|path| fs::read(path).unwrap()).collect())
}

#[test]
fn a_resumed_job_writes_only_what_is_missing_and_the_same_on_any_number_of_threads() {
    let teacher = TinyNetwork::new();
    let (_, whole) = shards(&teacher, "whole", "--shards 8 --threads 3");
    shards(&teacher, "resumed", "--shards 3 --threads 1");
    let (text, resumed) = shards(&teacher, "resumed", "--shards 8 --threads 1");
    assert_eq!((text.as_str(), whole.len()), ("Shards written: 5 of 8\n", 8));
    assert!(whole == resumed && whole[0] != whole[2]);
}

#[test]
fn another_seed_adds_other_shards_to_the_folder() {
    let teacher = TinyNetwork::new();
    shards(&teacher, "both", "--shards 1");
    let (_, both) = shards(&teacher, "both", "--shards 1 --seed 1");
    assert!(both.len() == 2 && both[0] != both[1]);
}

#[test]
fn records_of_any_size_with_illegal_moves_or_none_are_no_obstacle() {
    let teacher = TinyNetwork::new();
    let games = "(;SZ[25];B[aa])(;SZ[19])(;SZ[9]AB[ba][ab];W[aa];W[cc];B[];W[];B[dd])(;SZ[19];B[dd];W[pp])";
    fs::write(teacher.folder.path().join("games.sgf"), games).unwrap();
    let (_, with) = shards(&teacher, "with", "--shards 12 games.sgf");
    assert!(with != shards(&teacher, "without", "--shards 12").1);
}

#[test]
fn bad_input_is_named() {
    let teacher = TinyNetwork::new();
    for (arguments, status, cause) in [
        ("--network none.txt --out out --shards 1", 1, "cannot read none.txt"),
        ("--network tiny.txt --player gone.txt --out out --shards 1", 1, "cannot read gone.txt"),
        ("--network tiny.txt --out out --shards 1 none.sgf", 1, "cannot read none.sgf"),
        ("--network tiny.txt --out tiny.txt --shards 1", 1, "cannot write tiny.txt"),
        ("--network tiny.txt --out out --shards 1 --positions 0", 2, "--positions"),
    ] {
        let output = label(&teacher, arguments);
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
