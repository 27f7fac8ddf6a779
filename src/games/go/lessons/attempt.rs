//! A learner's way through one lesson.

use std::collections::BTreeMap;

use super::{Lesson, moves};
use crate::games::go::record::Mark;
use crate::games::go::{Count, DeadStones, Game, Illegal, Move, Point};

/// A lesson in progress: its board, and the right moves made so far.
#[derive(Clone, Debug)]
pub struct Attempt {
    lesson: &'static Lesson,
    game: Game,
    /// The start of at least one of the lesson's lines.
    played: Vec<Move>,
}

/// What a lesson makes of the learner's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The lesson is solved.
    Right,
    /// Right so far. The move and its reply are on the board, and there is a new prompt.
    Continue,
    /// With the id of the message that says why. The board stays as it was.
    Wrong {
        reason: String,
    },
    Illegal(Illegal),
}

impl Attempt {
    pub fn new(lesson: &'static Lesson) -> Attempt {
        Attempt { lesson, game: lesson.position(), played: Vec::new() }
    }

    pub fn lesson(&self) -> &'static Lesson {
        self.lesson
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_solved(&self) -> bool {
        self.answers().next().is_none()
    }

    /// The id of the message that sets the present task or, once the lesson is solved, sums it up.
    pub fn prompt(&self) -> String {
        self.lesson.message(&if self.is_solved() { "done".into() } else { format!("task-{}", self.task()) })
    }

    /// A right move, for a learner who is stuck.
    pub fn hint(&self) -> Option<Move> {
        self.answers().next().map(|(answer, _)| answer)
    }

    /// The lesson's marks, each for as long as its stone stays or its point is empty.
    pub fn marks(&self) -> BTreeMap<Point, Mark> {
        let marks = self.lesson.symbols().filter_map(|(point, symbol)| {
            match (symbol, self.game.board().get(point)) {
                ('x' | 'o', Some(_)) => Some((point, Mark::Triangle)),
                ('*', None) => Some((point, Mark::Circle)),
                _ => None,
            }
        });
        marks.collect()
    }

    /// The territory to shade, once a lesson that is about it is solved.
    pub fn count(&self) -> Option<Count> {
        (self.lesson.counts && self.is_solved()).then(|| self.game.count(&DeadStones::default()))
    }

    /// Judges the learner's move. In a solved lesson it changes nothing.
    pub fn play(&mut self, play: Move) -> Verdict {
        if self.is_solved() {
            return Verdict::Right;
        }
        if let Err(illegal) = self.game.check(play) {
            return Verdict::Illegal(illegal);
        }
        let Some((_, reply)) = self.answers().find(|&(answer, _)| answer == play) else {
            return Verdict::Wrong { reason: self.why_wrong(play) };
        };
        for play in [play].into_iter().chain(reply) {
            self.game.play(play).expect("a lesson's lines are legal");
            self.played.push(play);
        }
        if reply.is_some() { Verdict::Continue } else { Verdict::Right }
    }

    /// Each right move, with its reply.
    fn answers(&self) -> impl Iterator<Item = (Move, Option<Move>)> + use<> {
        let rests = self.lesson.lines.iter().filter_map(|line| {
            let line: Vec<_> = moves(line).collect();
            let rest = line.strip_prefix(&self.played[..])?;
            Some((*rest.first()?, rest.get(1).copied()))
        });
        rests.collect::<Vec<_>>().into_iter()
    }

    fn task(&self) -> usize {
        (self.played.len() / 2 + 1).min(self.lesson.tasks)
    }

    fn why_wrong(&self, play: Move) -> String {
        let mut traps = self.lesson.traps.iter();
        match traps.find(|&&(task, names, _)| task == self.task() && moves(names).any(|trap| trap == play)) {
            Some((_, _, ending)) => self.lesson.message(ending),
            None => self.lesson.message(&format!("wrong-{}", self.task())),
        }
    }
}
