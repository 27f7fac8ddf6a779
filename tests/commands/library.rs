//! `parlour library`.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use assert_cmd::cargo::cargo_bin_cmd;
use parlour::internals::go::engine::Stop;
use parlour::internals::go::library::{Entry, Library, Location, Pattern};
use parlour::internals::go::record::{Collection, Record};
use parlour::internals::go::{Colour, Move, Point, Size};
use parlour::internals::open_record;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::plain_search::{KINDS, PlainSearch, random_pattern};

fn library(folder: &Path, arguments: &str) -> assert_cmd::assert::Assert {
    let mut command = cargo_bin_cmd!("parlour");
    command
        .current_dir(folder)
        .arg("library")
        .args(arguments.split(' '))
        .args(["--data-dir", "data"])
        .assert()
}

fn json_of(folder: &Path, arguments: &str) -> Value {
    serde_json::from_slice(&library(folder, &format!("{arguments} --json")).success().get_output().stdout)
        .unwrap()
}

fn error_of(folder: &Path, arguments: &str) -> String {
    String::from_utf8_lossy(&library(folder, arguments).code(1).stdout("").get_output().stderr).into()
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("sgf")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

/// Every search must find the games and moves that a plain replay does, and each kind of them some.
fn assert_searches_agree(games: &[Record], patterns: usize) {
    let (mut rng, mut hits) = (StdRng::seed_from_u64(7), [0; KINDS.len()]);
    let place = |number| Location { span: number..number, ..Location::default() };
    let library =
        Library::new(games.iter().enumerate().map(|(number, game)| Entry::of(game, place(number))).collect());
    let patterns = Vec::from_iter((0..patterns).map(|number| random_pattern(number % 4, games, &mut rng)));
    let plain = PlainSearch::new(Size::FULL, &patterns);
    let moves = Vec::from_iter(
        library.games().iter().map(|game| plain.first_moves(&games[game.location.span.start])),
    );
    for (number, (board, region)) in patterns.iter().enumerate() {
        let found = library.search(&Pattern::new(board, *region, Colour::Black), &Stop::default()).hits;
        let expected =
            Vec::from_iter(moves.iter().enumerate().filter_map(|(game, moves)| Some((game, moves[number]?))));
        assert_eq!(
            Vec::from_iter(found.iter().map(|hit| (hit.game, hit.move_number))),
            expected,
            "{region:?}\n{board}"
        );
        hits[number % 4] += found.len();
    }
    assert!(hits.iter().all(|&hits| hits >= patterns.len() / 4), "{hits:?}");
}

#[test]
fn searches_agree_with_a_plain_replay_of_games_that_are_full_of_captures() {
    let mut rng = StdRng::seed_from_u64(3);
    let game = |_| {
        let (mut game, mut sgf) = (Record::new(Size::FULL).final_position(), String::from("(;"));
        let (left, top) = (13 * rng.random_range(0..2), rng.random_range(0..14));
        for _ in 0..300 {
            let (x, y) = (left + rng.random_range(0..6), top + rng.random_range(0..6));
            let side = if game.to_play() == Colour::Black { 'B' } else { 'W' };
            if game.play(Move::Place(Point { x, y })).is_ok() {
                sgf.extend([';', side, '[', char::from(b'a' + x), char::from(b'a' + y), ']']);
            }
        }
        Collection::from_text(&(sgf + ")")).unwrap().games()[0].clone()
    };
    // More than the index has in one block.
    assert_searches_agree(&Vec::from_iter((0..560).map(game)), 48);
}

#[test_with::env(PARLOUR_CORPUS)]
#[test]
fn searches_agree_with_a_plain_replay_of_real_games() {
    assert_searches_agree(open_record(&crate::corpus().join("go/counted.sgf")).unwrap().games(), 200);
}

#[test]
fn games_are_added_listed_searched_and_removed() {
    let folder = folder_with(&[
        (
            "sgf/a.sgf",
            "(;PB[Ann]BR[2k]PW[Bob]DT[2020-01-02]EV[Cup]RE[W+R];B[pd];W[qf])(;PB[Cy]RE[B+R];B[dp];W[fq])",
        ),
        ("sgf/bad.sgf", "hello"),
        ("book.sgf", "(;B[pd]C[Star];W[qc])"),
        ("star.sgf", "(;B[dd];W[pp])"),
    ]);
    let folder = folder.path();
    let added = json_of(folder, "add sgf");
    assert!(
        added["games"] == 2 && added["unreadable"][0].as_str().unwrap().contains("bad.sgf: it holds no"),
        "{added}"
    );
    let listed = json_of(folder, "list cup ANN");
    let fields =
        ["black", "black_rank", "white_rank", "date", "result", "moves"].map(|field| &listed[0][field]);
    assert_eq!((json!(fields), listed.get(1)), (json!(["Ann", "2k", null, "2020-01-02", "W+R", 2]), None));

    library(folder, "add --book book.sgf").success();
    let found = json_of(folder, "search star.sgf --move 1 --region g13:a19");
    assert_eq!(found["next"], json!([{"point": "F17", "colour": "white", "games": 2, "wins": 1}]));
    assert_eq!(
        json!([found["games"], found["found"][1]["black"], found["book"]["comment"]]),
        json!([2, "Cy", "Star"])
    );
    assert_eq!(found["book"]["next"], json!([{"point": "C17", "colour": "white"}]));
    assert_eq!(json_of(folder, "search star.sgf")["games"], 0);
    assert_eq!(json_of(folder, "search star.sgf --move 0")["next"][0]["point"], "Q16");

    assert_eq!(json_of(folder, "rebuild")["games"], 2);
    assert_eq!(json_of(folder, "remove sgf")["games"], 0);
}

#[test]
fn bad_input_is_named_and_is_not_added() {
    let folder = folder_with(&[("a.sgf", "(;PB[Ann];B[dd])"), ("b.sgf", "(;PB[Bob])"), ("bad.sgf", "hello")]);
    library(folder.path(), "add a.sgf").success();
    for (arguments, cause) in [
        ("add missing.sgf", "missing.sgf"),
        ("add a.sgf bad.sgf", "bad.sgf: it holds no SGF"),
        ("add sgf", "sgf: it holds no SGF"),
        ("add --book bad.sgf", "bad.sgf: it holds no SGF"),
        ("remove b.sgf", "never added"),
        ("search a.sgf --move 2", "ends with move 1"),
        ("search a.sgf --region A1:I9", "no column I"),
        ("report --player Bob", "no game of Bob. Its commonest names are Ann"),
    ] {
        assert!(error_of(folder.path(), arguments).contains(cause), "{arguments}");
        assert_eq!(json_of(folder.path(), "list").as_array().unwrap().len(), 1, "{arguments}");
    }
    assert!(error_of(folder.path(), "add bad.sgf b.sgf").contains("The other paths were added"));
    let held = json_of(folder.path(), "rebuild");
    assert_eq!(json!([held["games"], held["unreadable"], held["sources"][2]]), json!([2, [], null]));
}

#[test]
fn a_report_reviews_the_newest_games_when_asked_and_keeps_the_reviews() {
    let game = |year, last| {
        format!(
            "(;SZ[9]PB[Ann]DT[{year}];B[aa];W[ee];B[ia];W[cc];B[ai];W[gg];B[ii];W[cg];B[ba];W[gc];B[{last}])"
        )
    };
    let folder = folder_with(&[("sgf/old.sgf", &game(2001, "ab")), ("sgf/new.sgf", &game(2002, "ha"))]);
    library(folder.path(), "add sgf").success();
    assert_eq!(json_of(folder.path(), "report --player ann")["loss_a_move"], Value::Null);
    let report = json_of(folder.path(), "report --player ann --review 1 --seed 1");
    assert_eq!(json!([report["games"], report["reviewed"], report["enough_to_tell"]]), json!([2, 1, false]));
    assert!(
        report["loss_a_move"].as_f64() > Some(2.0) && report["kinds"][0]["times"].as_u64() > Some(0),
        "{report}"
    );
    assert_eq!(report["over_time"][0]["date"], "2002");
    fs::remove_file(folder.path().join("data/library-index.sqlite")).unwrap();
    assert_eq!(json_of(folder.path(), "report --player ann"), report);
    assert_eq!(fs::read_to_string(folder.path().join("sgf/new.sgf")).unwrap(), game(2002, "ha"));
}

#[test]
fn adding_survives_kills_and_other_commands_at_once() {
    const FILES: usize = 60;
    const EACH: usize = 400;
    let folder = folder_with(&[]);
    for file in 0..FILES {
        let games = (0..EACH).map(|game| format!("(;PB[{file}]PW[{game}];B[aa];W[bb];B[cc])"));
        fs::write(folder.path().join(format!("sgf/{file}.sgf")), String::from_iter(games)).unwrap();
    }
    let add = |path: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
        command
            .current_dir(&folder)
            .args(["library", "add", path, "--data-dir", "data"])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    for milliseconds in [5, 20, 40, 60, 80, 100] {
        let mut child = add("sgf");
        thread::sleep(Duration::from_millis(milliseconds));
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    let others = ["a.sgf", "b.sgf", "c.sgf"];
    others.iter().for_each(|name| fs::write(folder.path().join(name), format!("(;PB[{name}])")).unwrap());
    let at_once = Vec::from_iter(["sgf"].into_iter().chain(others).map(add));
    assert!(at_once.into_iter().all(|mut child| child.wait().unwrap().success()));
    let added = json_of(folder.path(), "add sgf");
    assert_eq!(
        json!([added["games"], added["duplicates"], added["unreadable"]]),
        json!([FILES * EACH + others.len(), 0, []])
    );
}
