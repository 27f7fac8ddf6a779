//! The way through the course, and what has been solved.

use std::collections::{BTreeMap, BTreeSet};

use super::{LESSONS, Lesson};

/// One exercise of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(usize);

/// The exercises that have been solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solved {
    /// Their numbers from 1, by the name of the lesson. Another release's lessons are kept.
    pub numbers: BTreeMap<String, BTreeSet<usize>>,
}

impl Place {
    pub fn all() -> impl Iterator<Item = Place> {
        (0..LESSONS.len() * Lesson::EXERCISES).map(Place)
    }

    /// The exercises of the lesson with this index in [`LESSONS`].
    pub fn all_in(lesson: usize) -> impl Iterator<Item = Place> {
        Place::all().filter(move |place| place.lesson_index() == lesson)
    }

    pub fn next(self) -> Option<Place> {
        Place::all().nth(self.0 + 1)
    }

    pub fn previous(self) -> Option<Place> {
        self.0.checked_sub(1).map(Place)
    }

    pub fn lesson(self) -> &'static Lesson {
        &LESSONS[self.lesson_index()]
    }

    pub fn lesson_index(self) -> usize {
        self.0 / Lesson::EXERCISES
    }

    /// Whether it is the last exercise of a lesson that is all that Capture Go needs.
    pub fn ends_capturing(self) -> bool {
        matches!(self.lesson().name, "capture" | "atari") && self.number() == Lesson::EXERCISES
    }

    /// Whether it is the last exercise of the beginner's course, which is all that a first game needs.
    pub fn ends_basics(self) -> bool {
        self.lesson().name == "counting" && self.number() == Lesson::EXERCISES
    }

    /// Whether a pass is the answer to any of its lesson's exercises.
    pub fn lesson_has_passes(self) -> bool {
        matches!(self.lesson().name, "seki" | "passing" | "counting")
    }

    /// Within its lesson, from 1.
    pub fn number(self) -> usize {
        self.0 % Lesson::EXERCISES + 1
    }
}

impl Solved {
    pub fn insert(&mut self, place: Place) {
        self.numbers.entry(place.lesson().name.into()).or_default().insert(place.number());
    }

    pub fn contains(&self, place: Place) -> bool {
        self.numbers.get(place.lesson().name).is_some_and(|numbers| numbers.contains(&place.number()))
    }

    pub fn has_finished(&self, lesson: usize) -> bool {
        Place::all_in(lesson).all(|place| self.contains(place))
    }

    /// Where a lesson opens: at its first exercise that is not solved, or else at its start.
    pub fn start_of(&self, lesson: usize) -> Place {
        Place::all_in(lesson).min_by_key(|&place| self.contains(place)).unwrap_or(Place(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_opens_where_it_is_unsolved_and_is_finished_by_all_three() {
        let (mut solved, places) = (Solved::default(), Vec::from_iter(Place::all_in(4)));
        let after_solving = [0, 2, 1].map(|index| {
            solved.insert(places[index]);
            (solved.start_of(4).number(), solved.has_finished(4))
        });
        assert_eq!(after_solving, [(2, false), (2, false), (1, true)]);
        assert_eq!((places[2].next(), solved.has_finished(5)), (Some(solved.start_of(5)), false));
    }

    #[test]
    fn the_basics_end_once_after_eighteen_lessons_and_more_follow() {
        let ends = Vec::from_iter(Place::all().filter(|place| place.ends_basics()));
        assert_eq!(ends, [Place::all_in(17).last().unwrap()]);
        assert_eq!(ends[0].next().map(|next| next.lesson().name), Some("self-atari"));
    }
}
