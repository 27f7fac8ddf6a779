//! Closing the borders, and counting the game.

use super::{Exercise, Goal, Lesson, Punishment, Trap};

pub const TERRITORY: Lesson = Lesson {
    name: "territory",
    exercises: [
        Exercise {
            diagram: "
                . . . X O . .
                . . . X O . .
                . . . X O . .
                . . . X O . .
                . . . . O . .
                . . . X O . .
                . . . X O . .",
            goal: Goal::Play(&["D3"]),
            traps: &[Trap { task: 1, lines: &["C3 pass"], words: "too-far-in" }],
            counts: true,
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . . . . .
                . . . . . . .
                O O O O O O O
                X X X X X X .
                . . . . . . .
                . . . . . . .
                . . . . . . .",
            goal: Goal::Play(&["G4"]),
            traps: &[Trap { task: 1, lines: &["G3 pass"], words: "too-far-in" }],
            counts: true,
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . O X X . .
                . . O O X . .
                . . . O X . .
                . . . O . . .
                . . . O X . .
                . . O O X . .
                . . O X X . .",
            goal: Goal::Play(&["E4"]),
            traps: &[Trap { task: 1, lines: &["F4 pass"], words: "too-far-in" }],
            words: &["behind-done"],
            counts: true,
            ..Exercise::PLAIN
        },
    ],
};

pub const PASSING: Lesson = Lesson {
    name: "passing",
    exercises: [
        Exercise {
            diagram: "
                . . X O O . .
                . . X X O . .
                . . . X O . .
                . . . X O . .
                . . . X O O .
                . . . X X O .
                . . . . X O .",
            opening: Some("pass"),
            goal: Goal::Play(&["pass"]),
            punishments: &[Punishment::None],
            counts: true,
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . X O . . .
                . . X O . . .
                . . X O . . .
                . . . O . . .
                . . X O . . .
                . . X O . . .
                . . X O . . .",
            opening: Some("pass"),
            goal: Goal::Play(&["C4 pass pass"]),
            punishments: &[Punishment::VitalPoint, Punishment::None],
            traps: &[
                Trap { task: 1, lines: &["pass"], words: "too-soon" },
                Trap { task: 1, lines: &["B4 pass"], words: "too-far-in" },
            ],
            words: &["gap-task-1", "gap-wrong-1"],
            counts: true,
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . . X O . .
                . . . X O . .
                . o . X O . .
                . . . X O . .
                . . . X O . .
                . . . X O . .
                . . . X O . .",
            opening: Some("pass"),
            goal: Goal::Play(&["pass"]),
            punishments: &[Punishment::None],
            words: &["dead-task-1", "dead-done"],
            dead: "B5",
            counts: true,
            ..Exercise::PLAIN
        },
    ],
};

pub const DEAD_STONES: Lesson = Lesson {
    name: "dead-stones",
    exercises: [
        Exercise {
            diagram: "
                . . . X O . .
                . O . X O . .
                . . . X O . .
                . . . X O . .
                X X X X O . .
                . . . X O . .
                . . . X O . .",
            goal: Goal::MarkDeadStones,
            punishments: &[Punishment::None],
            dead: "B6",
            counts: true,
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . X O . . .
                . . X O . X .
                O . X O . . .
                O . X O O O O
                X X X O . . .
                . . X O . . .
                . . X O . . .",
            goal: Goal::MarkDeadStones,
            punishments: &[Punishment::None],
            words: &["both-task-1"],
            dead: "A5 F6",
            counts: true,
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . O X . X O .
                O O X . X O O
                X X X . X O .
                . . . . X O O
                . . . . X X X
                . . . . . . .
                . . . . . . .",
            goal: Goal::MarkDeadStones,
            punishments: &[Punishment::None],
            words: &["eyes-task-1", "eyes-done"],
            dead: "B6",
            counts: true,
            ..Exercise::PLAIN
        },
    ],
};

pub const COUNTING: Lesson = Lesson {
    name: "counting",
    exercises: [
        Exercise {
            diagram: "
                . . X O O . .
                . . X X O O .
                . . X X X O .
                . X O O . O .
                . . X X X O .
                . . X X O O .
                . . X O O . .",
            goal: Goal::Play(&["E4 pass pass"]),
            punishments: &[Punishment::VitalPoint, Punishment::None],
            counts: true,
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . O X . . .
                . . O X . . .
                . . O X . . .
                . . O . . . .
                . . O X . . .
                . . O X . . .
                . . O X . . .",
            goal: Goal::Play(&["D4"]),
            traps: &[Trap { task: 1, lines: &["E4 pass"], words: "too-far-in" }],
            words: &["gap-task-1", "gap-wrong-1", "gap-done"],
            counts: true,
            ..Exercise::PLAIN
        },
        Exercise {
            diagram: "
                . . X X O . .
                . . X X O . .
                . . X X O . .
                . X X X O O .
                . . X O . O .
                . . X X X O .
                . . . . X O .",
            goal: Goal::Play(&["E3"]),
            words: &["last-task-1", "last-wrong-1", "last-done"],
            counts: true,
            ..Exercise::PLAIN
        },
    ],
};
