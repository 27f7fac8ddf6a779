//! `sgf diagram`.

use std::fs;

use assert_cmd::Command;

/// Move 3 takes White's stone in the corner, and move 5 fills that point.
const GAME: &str = "(;SZ[3:2]AW[ca];B[ba];W[aa](;B[ab];W[];B[aa])(;B[cb]))";

/// The picture, or else the message.
fn draw(game: &str, line: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), game).unwrap();
    let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
    let output = parlour
        .current_dir(&folder)
        .args(["sgf", "diagram", "game.sgf"])
        .args(line.split(' '))
        .output()
        .unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("game.sgf")).unwrap(), game);
    let picture = fs::read_to_string(folder.path().join("out.svg"));
    assert_eq!(output.status.code(), Some(i32::from(picture.is_err())));
    picture.map_err(|_| String::from_utf8(output.stderr).unwrap())
}

/// Each stone's place and colour, and each text after the five coordinates.
fn read(svg: &str) -> String {
    let item = |line: &str| match line.split(['"', '<', '>']).collect::<Vec<_>>()[..] {
        [_, "circle cx=", x, _, y, _, _, _, colour, ..] => Some(format!("{colour} {x},{y}")),
        [_, "text x=", _, _, _, _, ink, _, text, ..] if ink != "dimgray" => Some(format!("[{text}]")),
        _ => None,
    };
    svg.lines().filter_map(item).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_diagram_numbers_the_stones_of_its_range_and_lists_the_moves_that_are_not_seen() {
    for (range, expected) in [
        ("", "black 45,45 [5] black 75,45 [1] white 105,45 black 45,75 [3] [2: A2] [4: pass]"),
        (" --from 3 --to 3", "black 75,45 white 105,45 black 45,75 [3]"),
        (" --to 2", "white 45,45 [2] black 75,45 [1] white 105,45"),
        (" --to 0", "white 105,45"),
    ] {
        assert_eq!(read(&draw(GAME, &format!("out.svg{range}")).unwrap()), expected, "{range}");
    }
    assert_eq!(read(&draw("(;SZ[3:2];B[aa];AW[aa])", "out.svg").unwrap()), "white 45,45 [1: A2]");
}

#[test]
fn a_range_outside_the_game_or_a_records_name_is_refused() {
    for (line, cause) in [
        ("out.svg --to 6", "ends at move 5"),
        ("out.svg --from 4 --to 3", "ends at move 3"),
        ("game.sgf", "name of a record"),
        ("absent/out.svg", "cannot write absent/out.svg"),
    ] {
        assert!(draw(GAME, line).unwrap_err().contains(cause), "{line}");
    }
}

#[test]
fn marks_and_labels_are_drawn_and_a_label_stays_text() {
    let marked = draw(include_str!("../fixtures/faults/diagram-marks.sgf"), "out.svg").unwrap();
    for part in [
        r#"d="M135 135m0-9l8 14h-16z" fill="none" stroke="black""#,
        r#"d="M105 105m-7-7h14v14h-14z" fill="none" stroke="white""#,
        r#"font-size="17">A</text>"#,
        r#"font-size="17">B</text>"#,
    ] {
        assert!(marked.contains(part), "{part}: {marked}");
    }
    let labelled = draw("(;SZ[3];B[aa]LB[aa:<script>&\u{1}]CR[bb]MA[cc];C[The end])", "out.svg").unwrap();
    assert!(labelled.contains(">&lt;script&gt;&amp; </text>") && labelled.contains(">1: A3<"), "{labelled}");
    assert_eq!(labelled.matches(r#"stroke-width="2""#).count(), 2);
}
