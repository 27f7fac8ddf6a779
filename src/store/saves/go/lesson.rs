//! The numbers by which a save names a lesson, whatever its place in the course.

use crate::games::go::lessons::LESSONS;

/// A new lesson goes last.
const NAMES: [&str; LESSONS.len()] = [
    "liberties",
    "capture",
    "atari",
    "suicide",
    "ko",
    "ladder",
    "two-eyes",
    "one-eye",
    "seki",
    "territory",
    "passing",
    "counting",
    "aim",
    "cutting",
    "net",
    "snapback",
    "false-eye",
    "dead-stones",
    "self-atari",
    "race",
    "weak-groups",
    "big-moves",
];

pub fn number_of(index: usize) -> usize {
    LESSONS.get(index).and_then(|lesson| NAMES.iter().position(|&name| name == lesson.name)).unwrap_or(0)
}

/// Another release may have had more lessons, which is no reason to give up the game.
pub fn index_of(number: usize) -> usize {
    NAMES.get(number).and_then(|&name| LESSONS.iter().position(|lesson| lesson.name == name)).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_comes_back_and_an_unknown_one_is_the_first() {
        assert!((0..LESSONS.len()).all(|index| index_of(number_of(index)) == index));
        assert_eq!(
            [0, 11, 99].map(|number| LESSONS[index_of(number)].name),
            ["liberties", "counting", "aim"]
        );
    }
}
