//! `gtp`, as a controller sees it.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

pub fn parlour_gtp() -> Command {
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.arg("gtp");
    parlour
}

/// The responses to `input`, each without its closing empty line.
pub fn responses(engine: &mut Command, input: impl Into<Vec<u8>>) -> Vec<String> {
    let run = engine.write_stdin(input).assert().success();
    let output = std::str::from_utf8(&run.get_output().stdout).unwrap();
    output.split_terminator("\n\n").map(|response| response.trim_end().to_owned()).collect()
}

/// Checks a script whose lines are `request -> response`, or just a request that gets a bare `=`.
pub fn converse(engine: &mut Command, script: &str) {
    let (requests, expected): (Vec<_>, Vec<_>) =
        script.lines().map(|line| line.trim().split_once(" -> ").unwrap_or((line, "="))).unzip();
    assert_eq!(responses(engine, requests.join("\n")), expected);
}

#[test]
fn it_introduces_itself_and_knows_what_it_lists() {
    converse(
        &mut parlour_gtp(),
        "protocol_version -> = 2
         7 name -> =7 Parlour
         known_command dance -> = false
         8 dance -> ?8 unknown command",
    );
    let listed = responses(&mut parlour_gtp(), "list_commands").concat();
    let script: Vec<_> = listed[2..].lines().map(|name| format!("known_command {name} -> = true")).collect();
    assert!(listed.contains("\nplay\n"));
    converse(&mut parlour_gtp(), &script.join("\n"));
}

#[test]
fn comments_blank_lines_and_control_characters_are_dropped_and_quit_is_final() {
    let input = b"# hello\r\n\r\n \t \n1\tna\x01me # why\r\n\xff\xfe\n2\nquit\nname\n";
    let expected = ["=1 Parlour", "? unknown command", "?2 unknown command", "="];
    assert_eq!(responses(&mut parlour_gtp(), input), expected);
}

#[test]
fn an_overlong_line_is_refused_but_a_long_comment_is_not() {
    let filler = "x".repeat(1 << 20);
    let input = format!("3 play b {filler}\nname #{filler}\n#{filler}\nprotocol_version\n");
    assert_eq!(responses(&mut parlour_gtp(), input), ["?3 line too long", "= Parlour", "= 2"]);
}

#[test]
fn moves_are_played_refused_and_undone() {
    converse(
        &mut parlour_gtp(),
        "boardsize 5
         undo -> ? cannot undo
         play W a1
         play black A2
         play b B1
         captures black -> = 1
         list_stones black -> = A2 B1
         is_legal white A1 -> = 0
         is_legal white pass -> = 1
         play white A1 -> ? illegal move
         undo
         list_stones white -> = A1
         captures black -> = 0
         clear_board
         list_stones black",
    );
}

#[test]
fn bad_arguments_change_nothing() {
    converse(
        &mut parlour_gtp(),
        "play b T19
         boardsize 26 -> ? unacceptable size
         boardsize 275 -> ? unacceptable size
         boardsize nine -> ? syntax error
         komi NaN -> ? syntax error
         play red A1 -> ? syntax error
         play b -> ? syntax error
         play b I5 -> ? invalid coordinate
         play b A20 -> ? invalid coordinate
         loadsgf . -> ? cannot load file
         list_stones b -> = T19",
    );
}

#[test]
fn handicap_stones_need_an_empty_board_and_cannot_be_undone() {
    converse(
        &mut parlour_gtp(),
        "fixed_handicap 10 -> ? invalid number of stones
         place_free_handicap 361 -> ? invalid number of stones
         set_free_handicap A1 -> ? bad vertex list
         set_free_handicap A1 A1 -> ? bad vertex list
         set_free_handicap A1 pass -> ? bad vertex list
         fixed_handicap 3 -> = D4 Q16 D16
         undo -> ? cannot undo
         place_free_handicap 2 -> ? board not empty
         boardsize 9
         place_free_handicap 2 -> = C3 G7
         clear_board
         set_free_handicap A1 E5
         list_stones black -> = E5 A1",
    );
}

#[test]
fn showboard_draws_the_position() {
    let board = responses(&mut parlour_gtp(), "boardsize 2\nplay b A1\nplay w B2\nshowboard").pop();
    assert_eq!(board.unwrap(), "= \n   A B\n 2 . O 2\n 1 X . 1\n   A B");
}

#[test]
fn the_rules_decide_what_is_legal() {
    for (rules, legal) in [("japanese", 0), ("new-zealand", 1)] {
        let script = format!("play b A2\nplay b B2\nplay b C1\nplay w A1\nis_legal w B1 -> = {legal}");
        converse(parlour_gtp().args(["--rules", rules]), &script);
    }
    parlour_gtp().args(["--rules", "ing"]).assert().code(2).stdout("");
}

fn in_folder_with(folder: &Path, record: &str) -> Command {
    fs::write(folder.join("game.sgf"), record).unwrap();
    let mut engine = parlour_gtp();
    engine.current_dir(folder);
    engine
}

#[test]
fn a_record_loads_up_to_a_move_and_can_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    converse(
        &mut in_folder_with(folder.path(), "(;SZ[9]AB[aa];W[bb](;B[cc];W[dd])(;B[ee]))"),
        "loadsgf game.sgf
         list_stones white -> = B8 D6
         undo
         list_stones white -> = B8
         loadsgf game.sgf 2
         list_stones black -> = A9
         loadsgf missing.sgf -> ? cannot load file
         loadsgf game.sgf last -> ? syntax error
         list_stones white -> = B8",
    );
    converse(
        &mut in_folder_with(folder.path(), "(;SZ[9]AB[aa]W[bb])"),
        "loadsgf game.sgf 1
         list_stones black -> = A9
         list_stones white",
    );
}

#[test]
fn a_record_loads_by_a_name_with_spaces_or_in_quotes() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["my  game.sgf", "round 2", "game #3.sgf", "game.sgf 2"] {
        fs::write(folder.path().join(name), "(;SZ[9];B[aa];W[bb])").unwrap();
    }
    converse(
        &mut in_folder_with(folder.path(), "(;SZ[9];B[cc];W[dd])"),
        r#"loadsgf my  game.sgf # a comment
         list_stones white -> = B8
         loadsgf my  game.sgf  2
         list_stones white
         loadsgf round 2
         list_stones white -> = B8
         loadsgf round 2 2
         list_stones white
         loadsgf "game #3.sgf"
         list_stones white -> = B8
         loadsgf "game #3.sgf" 2 # a comment
         list_stones white
         loadsgf game.sgf 2
         list_stones black -> = C7
         loadsgf "game.sgf 2"
         list_stones black -> = A9
         loadsgf game #3.sgf -> ? cannot load file
         loadsgf no such game.sgf -> ? cannot load file
         loadsgf -> ? syntax error"#,
    );
}
