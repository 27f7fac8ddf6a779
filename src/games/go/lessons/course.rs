//! The lessons, in the order to take them. Columns run from A to G, and rows from 7 down to 1.

use super::Lesson;

const PLAIN: Lesson =
    Lesson { name: "", diagram: "", opening: None, lines: &[], tasks: 1, traps: &[], counts: false };

pub static LESSONS: [Lesson; 17] = [
    Lesson {
        name: "aim",
        diagram: "
            . . . . X O .
            . . . . X O .
            . . . . X O .
            . . . . * O .
            . . . X X O .
            . . . X O O .
            . . . X O . .",
        lines: &["E4"],
        counts: true,
        ..PLAIN
    },
    Lesson {
        name: "liberties",
        diagram: "
            . * . . . . .
            * X * . . . .
            . * . . . . .
            . . . . . . .
            . . . . o . .
            . . . . . . .
            . . . . . . .",
        lines: &["D3", "E4", "F3", "E2"],
        traps: &[(1, "D4 F4 D2 F2", "diagonal")],
        ..PLAIN
    },
    Lesson {
        name: "capture",
        diagram: "
            . . . . . . .
            . . . . . . .
            . . X X . . .
            . X o o X . .
            . . X . . . .
            . . . . . . .
            . . . . . . .",
        lines: &["D3"],
        ..PLAIN
    },
    Lesson {
        name: "atari",
        diagram: "
            . . . . . . .
            . . . . . . .
            . . . O . . .
            . . O x O . .
            . . . . . . .
            . . . . . . .
            . . . . . . .",
        lines: &["D3"],
        traps: &[(1, "C3 E3 C5 E5", "diagonal")],
        ..PLAIN
    },
    Lesson {
        name: "suicide",
        diagram: "
            * O X . . . .
            O O X . . . .
            X X X . . . .
            . . . . . . .
            . . . . . . .
            . . . . . O O
            . . . . . O *",
        lines: &["A7"],
        ..PLAIN
    },
    Lesson {
        name: "ko",
        diagram: "
            . . X O . . .
            . X . X O . .
            . . X O . . .
            . . . . . . .
            . . . X . . .
            . . X o o . .
            . . . X X . .",
        opening: Some("C6"),
        lines: &["F2 E3 D6", "E3 F2 D6"],
        tasks: 2,
        ..PLAIN
    },
    Lesson {
        name: "cutting",
        diagram: "
            . . . O . . .
            . . . O . . .
            . . X O . . .
            X X X o . . .
            O O o . . . .
            . . . . X . .
            . . . . . . .",
        lines: &["D3"],
        traps: &[(1, "E3 D2", "peep")],
        ..PLAIN
    },
    Lesson {
        name: "ladder",
        diagram: "
            . . . . . . .
            . . . . . . .
            . . . X X . .
            . . X o . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .",
        lines: &[
            "D3 E4 F4 E3 E2 F3 G3 F2 F1 G2 G1",
            "D3 E4 F4 E3 E2 F3 G3 F2 G2 F1 G1 E1 D1",
            "D3 E4 F4 E3 E2 F3 G3 F2 G2 F1 E1 pass G1",
            "D3 E4 F4 E3 E2 F3 F2 G3 G4 G2 G1",
            "D3 E4 F4 E3 E2 F3 F2 G3 G2 G4 G5",
        ],
        tasks: 2,
        traps: &[(1, "E4", "other-side")],
        ..PLAIN
    },
    Lesson {
        name: "net",
        diagram: "
            . . . . . . .
            . . . . . . .
            . . X X . . .
            . X o . . . .
            . X . . . . .
            . . . . O . .
            . . . . . . .",
        lines: &["D3 D4 E4 C3 C2"],
        tasks: 2,
        traps: &[(1, "D4 C3", "ladder")],
        ..PLAIN
    },
    Lesson {
        name: "snapback",
        diagram: "
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . O .
            . . X X X O .
            . X o o X O .
            . X . . O O .",
        lines: &["D1 C1 D1"],
        tasks: 2,
        traps: &[(1, "C1", "other-side")],
        ..PLAIN
    },
    Lesson {
        name: "two-eyes",
        diagram: "
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            O O O O O O O
            O X X X X X O
            O X . . . X O",
        lines: &["D1"],
        traps: &[(1, "C1 E1", "one-eye")],
        ..PLAIN
    },
    Lesson {
        name: "one-eye",
        diagram: "
            . . O X . . .
            . O O X . . .
            O O X X . . .
            X X X . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .",
        lines: &["A7 B7 A6"],
        tasks: 2,
        traps: &[(1, "B7 A6", "beside")],
        ..PLAIN
    },
    Lesson {
        name: "false-eye",
        diagram: "
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            X X X X . . .
            O O O . X X .
            . O * O O X .",
        lines: &["D2 C1 A1"],
        tasks: 2,
        ..PLAIN
    },
    Lesson {
        name: "seki",
        diagram: "
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            X X X X X X X
            O O O O O O O
            O . x . x . O",
        lines: &["D1 pass pass"],
        tasks: 2,
        traps: &[(2, "B1 F1", "self-atari")],
        ..PLAIN
    },
    Lesson {
        name: "territory",
        diagram: "
            . . . X O . .
            . . . X O . .
            . . . X O . .
            . . . X O . .
            . . . . O . .
            . . . X O . .
            . . . X O . .",
        lines: &["D3"],
        traps: &[(1, "C3", "too-far-in")],
        counts: true,
        ..PLAIN
    },
    Lesson {
        name: "passing",
        diagram: "
            . . X O O . .
            . . X X O . .
            . . . X O . .
            . . . X O . .
            . . . X O O .
            . . . X X O .
            . . . . X O .",
        opening: Some("pass"),
        lines: &["pass"],
        counts: true,
        ..PLAIN
    },
    Lesson {
        name: "counting",
        diagram: "
            . . X O O . .
            . . X X O O .
            . . X X X O .
            . X O O . O .
            . . X X X O .
            . . X X O O .
            . . X O O . .",
        lines: &["E4 pass pass"],
        tasks: 2,
        counts: true,
        ..PLAIN
    },
];
