//! What lives and what dies.

use super::{Exercise, Goal, Lesson, Punishment, Trap};

pub const TWO_EYES: Lesson = Lesson {
    name: "two-eyes",
    exercises: [
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .
                O O O O O O O
                O X X X X X O
                O X . . . X O",
            goal: Goal::Play(&["D1"]),
            traps: &[Trap { task: 1, lines: &["C1", "E1"], words: "one-eye" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . X O . . .
                . X X O . . .
                X X O O . . .
                O O O . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["A7"]),
            traps: &[Trap { task: 1, lines: &["B7", "A6"], words: "one-eye" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . O O O O O .
                O O X X X O O
                O X X . X X O
                O X . . . X O",
            goal: Goal::Play(&["D1"]),
            traps: &[Trap { task: 1, lines: &["C1", "E1", "D2"], words: "one-eye" }],
            words: &["three-done"],
            ..Exercise::PLAIN
        },
    ],
};

pub const ONE_EYE: Lesson = Lesson {
    name: "one-eye",
    exercises: [
        Exercise {
            diagram: "
                . . O X . . .
                . O O X . . .
                O O X X . . .
                X X X . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["A7 B7 A6"]),
            punishments: &[Punishment::VitalPoint, Punishment::None],
            traps: &[Trap { task: 1, lines: &["B7", "A6"], words: "beside" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                X O . . . O X
                X O O O O O X
                X X X X X X X
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["D7"]),
            words: &["again-done"],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . X X X
                . . . X X O O
                . . . X O O .
                . . . X O . .
                . . . X O O .
                . . . X X O O
                . . . . X X X",
            goal: Goal::Play(&["G4"]),
            words: &["again-done"],
            ..Exercise::PLAIN
        },
    ],
};

pub const FALSE_EYE: Lesson = Lesson {
    name: "false-eye",
    exercises: [
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .
                X X X X . . .
                O O O . X X .
                . O * O O X .",
            goal: Goal::Play(&["D2 C1 A1"]),
            punishments: &[Punishment::VitalPoint, Punishment::None],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . X X X X X X
                . X . O O O O
                . X O * O . O",
            goal: Goal::Play(&["C2"]),
            words: &["again-done"],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                X . X * X O .
                X X X X . O .
                O O O O O O .
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["E6"]),
            words: &["own-task-1", "own-wrong-1", "own-done"],
            ..Exercise::PLAIN
        },
    ],
};

pub const SEKI: Lesson = Lesson {
    name: "seki",
    exercises: [
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .
                X X X X X X X
                O O O O O O O
                O . x . x . O",
            goal: Goal::Play(&["D1 pass pass"]),
            punishments: &[Punishment::VitalPoint, Punishment::None],
            traps: &[Trap { task: 2, lines: &["B1 F1", "F1 B1"], words: "self-atari" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                O . . x x . O
                O O O O O O O
                X X X X X X X
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["C7 pass pass"]),
            punishments: &[Punishment::VitalPoint, Punishment::None],
            traps: &[Trap { task: 2, lines: &["B7 F7", "F7 B7"], words: "self-atari" }],
            words: &["again-wrong-1"],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . O . O X . .
                O O O O X . .
                . O O X X . .
                O O O X X . .
                O x x O X . .
                O x . O X . .
                O x . O X . .",
            opening: Some("pass"),
            goal: Goal::Play(&["pass"]),
            punishments: &[Punishment::None],
            traps: &[Trap { task: 1, lines: &["C2 C1", "C1 C2"], words: "self-atari" }],
            words: &["wait-task-1", "wait-wrong-1"],
            ..Exercise::PLAIN
        },
    ],
};
