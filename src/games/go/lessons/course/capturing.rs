//! The first lessons: what the game is for, and the rules of capture.

use super::{Exercise, Goal, Lesson, Punishment, Trap};

pub const AIM: Lesson = Lesson {
    name: "aim",
    exercises: [
        Exercise {
            diagram: "
                . . . . X O .
                . . . . X O .
                . . . . X O .
                . . . . * O .
                . . . X X O .
                . . . X O O .
                . . . X O . .",
            goal: Goal::Play(&["E4"]),
            traps: &[Trap { task: 1, lines: &["D4 pass"], words: "too-far-in" }],
            counts: true,
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                X X . X X X X
                O O O O O O O
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["C4", "C5"]),
            words: &["again-task-1", "again-wrong-1", "again-done"],
            counts: true,
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . O X . . .
                . . O X . . .
                . . O X . . .
                . . O X . . .
                . . O X . . .
                . . O X . . .
                . . O . . . .",
            goal: Goal::Play(&["D1", "E1"]),
            words: &["again-task-1", "again-wrong-1", "again-done"],
            counts: true,
            ..Exercise::PLAIN
        },
    ],
};

pub const LIBERTIES: Lesson = Lesson {
    name: "liberties",
    exercises: [
        Exercise {
            diagram: "
                . * . . . . .
                * X * . . . .
                . * . . . . .
                . . . . . . .
                . . . . o . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["D3", "E4", "F3", "E2"]),
            punishments: &[Punishment::None],
            traps: &[Trap { task: 1, lines: &["D4", "F4", "D2", "F2"], words: "diagonal" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . o
                . . . . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["F4", "G5", "G3"]),
            punishments: &[Punishment::None],
            traps: &[Trap { task: 1, lines: &["F5", "F3"], words: "diagonal" }],
            words: &["edge-task-1", "edge-done"],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . X X . . .
                . . X o . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["E4", "D3"]),
            punishments: &[Punishment::None],
            traps: &[Trap { task: 1, lines: &["E5", "E3", "C3"], words: "diagonal" }],
            words: &["last-task-1", "last-done"],
            ..Exercise::PLAIN
        },
    ],
};

pub const CAPTURE: Lesson = Lesson {
    name: "capture",
    exercises: [
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . X X . . .
                . X o o X . .
                . . X . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["D3"]),
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . X X X . .
                . X O O O . O",
            goal: Goal::Play(&["F1"]),
            words: &["again-task-1", "again-wrong-1", "again-done"],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . X . . . .
                . X O X . . .
                . X O . . . .
                . . . . X . .
                . . . X O . .
                . . . X O O X
                . . . . X X .",
            goal: Goal::Play(&["F3"]),
            words: &["again-task-1", "again-wrong-1", "again-done"],
            ..Exercise::PLAIN
        },
    ],
};

pub const ATARI: Lesson = Lesson {
    name: "atari",
    exercises: [
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . O . . .
                . . O x O . .
                . . . . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["D3"]),
            traps: &[Trap { task: 1, lines: &["C3", "E3", "C5", "E5"], words: "diagonal" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . O . . . .
                . O x O . . .
                . O x . X . .
                . . O . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["D4"]),
            words: &["pair-task-1", "pair-wrong-1", "pair-done"],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . X O O . .
                . . O x . . .",
            goal: Goal::Play(&["B1"]),
            punishments: &[Punishment::At("E1 F1")],
            traps: &[Trap { task: 1, lines: &["E1"], words: "no-way-out" }],
            words: &["capture-task-1", "capture-wrong-1", "capture-done"],
            ..Exercise::PLAIN
        },
    ],
};

pub const SUICIDE: Lesson = Lesson {
    name: "suicide",
    exercises: [
        Exercise {
            diagram: "
                * O X . . . .
                O O X . . . .
                X X X . . . .
                . . . . . . .
                . . . . . . .
                . . . . . O O
                . . . . . O *",
            goal: Goal::Play(&["A7"]),
            punishments: &[Punishment::None],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                X O * O X . .
                X O O O X . .
                X X X X X . .
                . . . . . . .
                . . . . . . .
                . . . . . O .
                . . . . O * O",
            goal: Goal::Play(&["C7"]),
            punishments: &[Punishment::None],
            words: &["again-done"],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . O . . .
                . . O * O . .
                . . . O . . .
                . . . . . . .
                . X X O O . .
                X O O * O . .",
            goal: Goal::Play(&["D1"]),
            punishments: &[Punishment::None],
            words: &["again-done"],
            ..Exercise::PLAIN
        },
    ],
};

pub const KO: Lesson = Lesson {
    name: "ko",
    exercises: [
        Exercise {
            diagram: "
                . . X O . . .
                . X . X O . .
                . . X O . . .
                . . . . . . .
                . . . X . . .
                . . X o o . .
                . . . X X . .",
            opening: Some("C6"),
            goal: Goal::Play(&["F2 E3 D6", "E3 F2 D6"]),
            punishments: &[Punishment::At("D6"), Punishment::VitalPoint],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . X X . . .
                . X o o . . .
                . . X . . . .
                . . . . . . .
                . . X O . . .
                . X . X O . .",
            opening: Some("C1"),
            goal: Goal::Play(&["E5 D4 D1", "D4 E5 D1"]),
            punishments: &[Punishment::At("D1"), Punishment::VitalPoint],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . X O . .
                . . X o . O .
                . . . X O . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["E4 B6 D4"]),
            punishments: &[Punishment::VitalPoint; 2],
            words: &["fill-task-1", "fill-wrong-1", "fill-task-2", "fill-wrong-2", "fill-done"],
            ..Exercise::PLAIN
        },
    ],
};
