//! Ways to catch stones.

use super::{Exercise, Goal, Lesson, Punishment, Trap};

pub const CUTTING: Lesson = Lesson {
    name: "cutting",
    exercises: [
        Exercise {
            diagram: "
                . . . O . . .
                . . . O . . .
                . . X O . . .
                X X X o . . .
                O O o . . . .
                . . . . X . .
                . . . . . . .",
            goal: Goal::Play(&["D3"]),
            traps: &[Trap { task: 1, lines: &["E3", "D2"], words: "peep" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . O . .
                . . . X O . .
                . . . X o . .
                O O O o . . .
                . . . . . X .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["E4"]),
            traps: &[Trap { task: 1, lines: &["F4", "E3"], words: "peep" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . X . . .
                . . O X . . .
                . O O x . . .
                X X x . . . .
                . . . . O . .
                . . . . . . .",
            goal: Goal::Play(&["D3"]),
            traps: &[Trap { task: 1, lines: &["E3 pass", "D2 pass"], words: "guard" }],
            words: &["connect-task-1", "connect-wrong-1", "connect-done"],
            ..Exercise::PLAIN
        },
    ],
};

pub const LADDER: Lesson = Lesson {
    name: "ladder",
    exercises: [
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . X X . .
                . . X o . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&[
                "D3 E4 F4 E3 E2 F3 G3 F2 F1 G2 G1",
                "D3 E4 F4 E3 E2 F3 G3 F2 G2 F1 E1 pass G1",
                "D3 E4 F4 E3 E2 F3 F2 G3 G4 G2 G1",
                "D3 E4 F4 E3 E2 F3 F2 G3 G2 G4 G5",
            ]),
            punishments: &[Punishment::Escape; 2],
            traps: &[Trap { task: 1, lines: &["E4"], words: "other-side" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . X . .
                . . . X o . .
                . . . X . . .
                . . . . . . .",
            goal: Goal::Play(&[
                "F3 E2 F2 E1 D1 F1 G1",
                "F3 E2 F2 E1 F1 D1 C1",
                "F3 E2 E1 F2 G2 F1 G1",
                "F3 E2 E1 F2 F1 G2 G3 pass G1",
            ]),
            punishments: &[Punishment::Escape; 2],
            traps: &[Trap { task: 1, lines: &["E2"], words: "other-side" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                O . . . X . .
                . . . o X . .
                . . X X . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["C4 D5 D6 C5 B5 C6 B6 C7 D7 B7 A7", "C4 D5 D6 C5 B5 C6 B6 C7 B7 D7 E7"]),
            punishments: &[Punishment::Escape; 2],
            traps: &[Trap { task: 1, lines: &["D5 C4 B4 C5 C6 B5"], words: "breaker" }],
            words: &["breaker-task-1", "breaker-done"],
            ..Exercise::PLAIN
        },
    ],
};

pub const NET: Lesson = Lesson {
    name: "net",
    exercises: [
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . X X . . .
                . X o . . . .
                . X . . . . .
                . . . . O . .
                . . . . . . .",
            goal: Goal::Play(&["D3 D4 E4 C3 C2"]),
            punishments: &[Punishment::Escape; 2],
            traps: &[
                Trap { task: 1, lines: &["D4 C3 C2 D3 E3 D2", "C3 D4 E4 D3 D2 E3"], words: "ladder" },
                Trap { task: 1, lines: &["E3 pass", "D2 pass"], words: "too-wide" },
            ],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . O . . . .
                . . . . . X .
                . . . . o X .
                . . . X X . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["D5 E5 E6 D4 C4"]),
            punishments: &[Punishment::Escape; 2],
            traps: &[
                Trap { task: 1, lines: &["D4 E5 E6 D5 C5 D6", "E5 D4 C4 D5 D6 C5"], words: "ladder" },
                Trap { task: 1, lines: &["D6 pass", "C5 pass"], words: "too-wide" },
            ],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . X X X . . .
                X o o . . . .
                . X . . . . .
                . X . . O . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["D4 D5 E5 C4 C3"]),
            punishments: &[Punishment::Escape; 2],
            traps: &[
                Trap { task: 1, lines: &["D5 C4 C3 D4 E4 D3", "C4 D5 E5 D4 D3 E4"], words: "ladder" },
                Trap { task: 1, lines: &["E4 pass", "D3 pass"], words: "too-wide" },
            ],
            words: &["pair-task-1"],
            ..Exercise::PLAIN
        },
    ],
};

pub const SNAPBACK: Lesson = Lesson {
    name: "snapback",
    exercises: [
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . O .
                . . X X X O .
                . X o o X O .
                . X . . O O .",
            goal: Goal::Play(&["D1 C1 D1"]),
            punishments: &[Punishment::VitalPoint; 2],
            traps: &[Trap { task: 1, lines: &["C1"], words: "other-side" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . X X X . .
                . X o o X O .
                . X . . O O .
                . . X O O . .
                . . X . . . .
                . . . . . . .",
            goal: Goal::Play(&["D4 C4 D4"]),
            punishments: &[Punishment::VitalPoint; 2],
            traps: &[Trap { task: 1, lines: &["C4"], words: "other-side" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                O O O . . . .
                O X X . . . .
                . o X . . . .
                . o o X . . .
                X X X . . . .
                . . . . . . .",
            goal: Goal::Play(&["A4 A3 A4"]),
            punishments: &[Punishment::VitalPoint; 2],
            traps: &[Trap { task: 1, lines: &["A3"], words: "other-side" }],
            words: &["four-done"],
            ..Exercise::PLAIN
        },
    ],
};
