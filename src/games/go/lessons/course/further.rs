//! The mistakes that cost a beginner the most, for after the first games.

use super::{Exercise, Goal, Lesson, Punishment, Trap};

pub const SELF_ATARI: Lesson = Lesson {
    name: "self-atari",
    exercises: [
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . . . . . . .
                . X X X O O O
                . X o o X O O
                . . o . X . .",
            goal: Goal::Play(&["B1 F1 D1"]),
            punishments: &[Punishment::At("F1 G1"), Punishment::VitalPoint],
            traps: &[Trap { task: 1, lines: &["D1"], words: "shared" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . X X X O . .
                . O X O O . .
                . O . O . . .
                . O x O O O O
                . O x x . x .",
            opening: Some("G1"),
            goal: Goal::Play(&["C3 E1"]),
            traps: &[Trap { task: 1, lines: &["E1"], words: "all-five" }],
            words: &["tail-task-1", "tail-wrong-1", "tail-done"],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . X . .
                . . . X X O .
                X X X X . O .
                o o o o X O .
                . o . X X O .",
            goal: Goal::Play(&["E3 pass C1"]),
            punishments: &[Punishment::VitalPoint, Punishment::None],
            traps: &[Trap { task: 1, lines: &["C1"], words: "too-soon" }],
            words: &[
                "prepare-task-1",
                "prepare-wrong-1",
                "prepare-task-2",
                "prepare-wrong-2",
                "prepare-done",
            ],
            ..Exercise::PLAIN
        },
    ],
};

pub const RACE: Lesson = Lesson {
    name: "race",
    exercises: [
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                X X X O O O .
                X . o x . O .
                X . o x . O .
                X . o x . O .",
            goal: Goal::Play(&[
                "B3 E3 B2 E2 B1",
                "B3 E3 B1 E2 B2",
                "B2 E3 B3 E2 B1",
                "B2 E3 B1 E2 B3",
                "B1 E3 B3 E2 B2",
                "B1 E3 B2 E2 B3",
            ]),
            punishments: &[Punishment::At("E3 E2 E1"); 2],
            traps: &[Trap { task: 1, lines: &["E3", "E2", "E1"], words: "own-liberty" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                X . o . x . O
                X . o o x . O
                X X X o x O O
                . . X X O O .
                . . . . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["B6 F6 B7 F7 D7", "B7 F6 B6 F7 D7"]),
            punishments: &[Punishment::At("F6 F7 D7"); 2],
            traps: &[
                Trap { task: 1, lines: &["D7 F6 B6 F7"], words: "shared" },
                Trap { task: 2, lines: &["D7"], words: "shared" },
            ],
            words: &["outside-task-1", "outside-done"],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . . . .
                X X X O O O O
                X . o x O . O
                X . o x . X .
                X . o x . . .",
            goal: Goal::Play(&["E2"]),
            traps: &[Trap {
                task: 1,
                lines: &["B3 E2 B2 E1", "B2 E2 B3 E1", "B1 E2 B2 E1"],
                words: "too-slow",
            }],
            words: &["gain-task-1", "gain-wrong-1", "gain-done"],
            ..Exercise::PLAIN
        },
    ],
};

pub const WEAK_GROUPS: Lesson = Lesson {
    name: "weak-groups",
    exercises: [
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                . . . . O O .
                O O O O O . .
                . x x x . O .
                . . x . . O O
                . . . . . . .",
            goal: Goal::Play(&["E2"]),
            traps: &[Trap { task: 1, lines: &["D2", "B1 A2", "A2 B1"], words: "too-narrow" }],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . X O O
                X X X X X X .
                . . . O O O O
                O . O O . . .
                . x x O . . .
                . x O O . . .
                . . O . . . .",
            goal: Goal::Play(&["B4"]),
            traps: &[Trap { task: 1, lines: &["G6"], words: "greedy" }],
            words: &["out-task-1", "out-wrong-1", "out-done"],
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . o o . .
                . X o o . o .
                X X X X X X X
                . . . . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["B6"]),
            traps: &[Trap { task: 1, lines: &["E5"], words: "from-above" }],
            words: &["attack-task-1", "attack-wrong-1", "attack-done"],
            ..Exercise::PLAIN
        },
    ],
};

pub const BIG_MOVES: Lesson = Lesson {
    name: "big-moves",
    exercises: [
        Exercise {
            diagram: "
                O x x . X . .
                O O x O X . .
                . O O O X . .
                . . . O X . .
                . O O O X . .
                . O X X X X .
                . O . o o X .",
            goal: Goal::Play(&["D7 C1"]),
            traps: &[Trap { task: 1, lines: &["C1"], words: "smaller" }],
            counts: true,
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                O O . X O . .
                O X X X O . .
                X X . X O . .
                . . . X O . .
                . . X X O . .
                . X X X O . .
                . X O . O . .",
            goal: Goal::Play(&["D1"]),
            traps: &[Trap { task: 1, lines: &["C7"], words: "already-dead" }],
            words: &["dead-task-1", "dead-wrong-1", "dead-done"],
            dead: "A7",
            counts: true,
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . X O O . O .
                . X X X X O .
                . . . X O O .
                . . X X X O .
                X X X O X O .
                O X X . O O .
                O O O O . O .",
            goal: Goal::Play(&["D2 E1 E7"]),
            punishments: &[Punishment::VitalPoint; 2],
            traps: &[Trap { task: 1, lines: &["E7"], words: "no-threat" }],
            words: &["sente-task-1", "sente-wrong-1", "sente-done"],
            counts: true,
            ..Exercise::PLAIN
        },
    ],
};
