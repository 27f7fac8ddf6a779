//! `match`, between engines that follow a script.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use assert_cmd::assert::{Assert, OutputAssertExt};

use crate::gtp_client::{Mock, wait_until};

/// On 5×5 Black walls off three columns, and White the last one, with one more stone on A3.
const BLACK: &str = "C1 C2 C3 C4 C5 pass";
const WHITE: &str = "D1 D2 D3 D4 D5 A3";

fn command(engines: [&str; 2], folder: &Path, options: &str) -> Command {
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.arg("match").args(engines).arg("--folder").arg(folder).args(["--size", "5"]);
    parlour.args(options.split_whitespace());
    parlour
}

fn printed(run: Assert) -> String {
    String::from_utf8(run.success().get_output().stdout.clone()).unwrap()
}

/// The tally and the record of one game, between engines given as fault, moves and dead stones.
fn one_game(players: [[&str; 3]; 2], options: &str) -> (String, String) {
    let (mocks, folder) = ([Mock::new(), Mock::new()], tempfile::tempdir().unwrap());
    let [black, white] =
        [0, 1].map(|seat| mocks[seat].command_line(players[seat][0], players[seat][1], players[seat][2]));
    let tally = printed(command([&black, &white], folder.path(), &format!("--games 1 {options}")).assert());
    (tally, fs::read_to_string(folder.path().join("game-001.sgf")).unwrap())
}

#[test]
fn colours_alternate_and_a_match_resumes_from_its_folder() {
    let (mock, folder) = (Mock::new(), tempfile::tempdir().unwrap());
    let (steady, quitter) =
        (mock.command_line("none", "C3 C2", ""), mock.command_line("none", "D4 resign", ""));
    let run = |options| command([&steady, &quitter], folder.path(), options).assert();
    printed(run("--games 2 --seconds 0.5"));
    let expected = format!(
        "3 of 3 won (100%), 2 as Black and 1 as White: {steady}\n0 of 3 won (0%), 0 as Black and 0 as White: {quitter}\n"
    );
    assert_eq!(printed(run("--games 3 --seconds 0.5")), expected);
    let count = |command: &str| mock.lines("log").iter().filter(|line| *line == command).count();
    assert_eq!((count("clear_board"), count("time_settings 0 0.5 1") > 0), (6, true));
    for other_terms in ["--seconds 0.5 --komi 3", "--seconds 2"] {
        let refusal = run(other_terms).code(1).get_output().stderr.clone();
        assert!(
            String::from_utf8(refusal).unwrap().contains("game-001.sgf is not a finished game of this match")
        );
    }
}

#[test]
fn with_a_handicap_the_first_engine_always_takes_black() {
    let (mock, folder) = (Mock::new(), tempfile::tempdir().unwrap());
    let (steady, quitter) = (mock.command_line("none", "C3", ""), mock.command_line("none", "resign", ""));
    let run = |options| command([&steady, &quitter], folder.path(), options).assert();
    // The second run reads both games back.
    for _ in 0..2 {
        assert!(printed(run("--handicap 1")).starts_with("2 of 2 won (100%), 2 as Black and 0 as White"));
    }
    let record = fs::read_to_string(folder.path().join("game-002.sgf")).unwrap();
    assert!(record.contains("HA[1]") && record.contains("KM[0.5]"), "{record}");
    run("--games 1 --komi 0.5").code(1);
    run("--handicap 2").code(1).stderr("parlour: the most handicap for this board is 1\n");
}

#[test]
fn ranks_play_a_handicap_game_to_a_result() {
    let folder = tempfile::tempdir().unwrap();
    let engines = ["25k", "5K"].map(|rank| {
        format!("'{}' gtp --rules chinese --threads 1 --seed 1 --rank {rank}", env!("CARGO_BIN_EXE_parlour"))
    });
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.arg("match").args(engines).arg("--folder").arg(folder.path());
    let tally = printed(parlour.args("--size 9 --handicap 2 --games 1 --rules chinese".split(' ')).assert());
    let record = fs::read_to_string(folder.path().join("game-001.sgf")).unwrap();
    assert!(record.contains("HA[2]") && record.find(";W[") < record.find(";B["), "{record}");
    assert!(!tally.contains("Forfeited") && !tally.contains("Void"), "{tally}");
}

#[test]
fn agreed_dead_stones_are_counted() {
    let (tally, record) =
        one_game([["none", BLACK, "A3"], ["none", WHITE, "A3"]], "--rules chinese --komi 0.5");
    assert!(record.contains("RE[B+4.5]") && !tally.contains("Disputed"), "{record}");
}

#[test]
fn a_dispute_that_leaves_the_winner_alone_gives_the_narrower_win() {
    let (tally, record) =
        one_game([["none", BLACK, "A3"], ["none", WHITE, ""]], "--rules chinese --komi 7.5");
    assert!(record.contains("RE[W+2.5]") && tally.ends_with("Disputed: game 1\n"), "{record}");
}

#[test]
fn a_dispute_over_the_winner_is_played_out_and_is_void_if_that_settles_nothing() {
    let captures = format!("{BLACK} pass A2 A4 B3");
    let (tally, record) =
        one_game([["none", &captures, "A3"], ["none", WHITE, ""]], "--rules chinese --komi 0.5");
    assert!(record.contains("RE[B+4.5]") && tally.ends_with("Disputed: game 1\n"), "{record}");
    let (tally, record) =
        one_game([["none", BLACK, "A3"], ["none", WHITE, ""]], "--rules chinese --komi 0.5");
    assert!(record.contains("RE[Void]") && tally.contains("Void: game 1"), "{record}");
}

#[test]
fn an_illegal_move_or_a_crash_forfeits_the_game() {
    for (fault, cause) in [("none", "the point is occupied"), ("crash", "out of memory")] {
        let (tally, record) = one_game([["none", "C3", ""], [fault, "C3", ""]], "");
        assert!(record.contains("RE[B+F]") && record.contains(cause), "{record}");
        assert!(tally.ends_with("Forfeited: game 1\n"));
    }
}

#[test]
fn loading_is_not_counted_as_thinking() {
    let (_, record) = one_game([["slow-boardsize", "resign", ""], ["none", "", ""]], "");
    let seconds = record.split_once("Seconds a move: Black ").unwrap().1.split_once(',').unwrap().0;
    assert!(seconds.parse::<f64>().unwrap() < 1.0, "{record}");
}

#[test]
fn no_engine_outlives_a_killed_parlour() {
    let (mock, folder) = (Mock::new(), tempfile::tempdir().unwrap());
    let engine = mock.command_line("hang", "", "");
    let mut parlour = command([&engine, &engine], folder.path(), "").stdout(Stdio::null()).spawn().unwrap();
    // Two engines, and the child that one of them hangs on.
    wait_until(|| mock.lines("pids").len() == 3);
    assert!(mock.is_alive());
    parlour.kill().unwrap();
    parlour.wait().unwrap();
    wait_until(|| !mock.is_alive());
}
