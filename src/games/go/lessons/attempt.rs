//! A learner's way through one exercise.

use std::collections::BTreeMap;

use super::Place;
use super::exercise::{Exercise, Goal, moves};
use crate::games::go::record::Mark;
use crate::games::go::{Count, DeadStones, Game, Illegal, Move, Point};

/// An exercise in progress: its board, and the right moves made so far.
#[derive(Clone, Debug)]
pub struct Attempt {
    place: Place,
    game: Game,
    /// The start of at least one of the exercise's lines.
    played: Vec<Move>,
    marked_dead: DeadStones,
    refutation: Option<Refutation>,
}

/// A wrong move that is played out, until it is taken back.
#[derive(Clone, Debug)]
struct Refutation {
    game: Game,
    line: Vec<Move>,
}

/// What a lesson makes of the learner's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The exercise is solved.
    Right,
    /// Right so far. The move and its reply are on the board, and there may be a new prompt.
    Continue,
    /// With the id of the message that says why. The move and White's answer are on the board.
    Wrong {
        reason: String,
    },
    Illegal(Illegal),
}

impl Attempt {
    pub fn new(place: Place) -> Attempt {
        let game = exercise_at(place).position();
        Attempt { place, game, played: Vec::new(), marked_dead: DeadStones::default(), refutation: None }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn game(&self) -> &Game {
        self.refutation.as_ref().map_or(&self.game, |refutation| &refutation.game)
    }

    pub fn is_solved(&self) -> bool {
        self.hint().is_none()
    }

    /// Whether a wrong move is on the board.
    pub fn is_refuted(&self) -> bool {
        self.refutation.is_some()
    }

    /// Whether a move names a dead stone, and places none.
    pub fn is_marking(&self) -> bool {
        self.exercise().goal == Goal::MarkDeadStones
    }

    /// The id of the message that sets the present task or, once it is solved, sums the exercise up.
    pub fn prompt(&self) -> String {
        self.message(&if self.is_solved() { "done".into() } else { format!("task-{}", self.task()) })
    }

    /// A right move, for a learner who is stuck.
    pub fn hint(&self) -> Option<Move> {
        self.answers().first().map(|&(answer, _)| answer)
    }

    /// The diagram's marks, each while its stone stays or its point is empty, and a refutation's numbers.
    pub fn marks(&self) -> BTreeMap<Point, Mark> {
        let drawn = self.exercise().symbols().filter_map(|(point, symbol)| {
            match (symbol, self.game().board().get(point)) {
                ('x' | 'o', Some(_)) => Some((point, Mark::Triangle)),
                ('*', None) => Some((point, Mark::Circle)),
                _ => None,
            }
        });
        let line = self.refutation.iter().flat_map(|refutation| &refutation.line);
        let numbers = line.zip(1..).filter_map(|(&play, number): (_, u8)| match play {
            Move::Place(point) => Some((point, Mark::Label(number.to_string()))),
            Move::Pass => None,
        });
        drawn.chain(numbers).collect()
    }

    /// Those that the learner has marked or, at the end, all of them.
    pub fn dead_stones(&self) -> DeadStones {
        if self.is_solved() { self.exercise().dead_stones(&self.game) } else { self.marked_dead.clone() }
    }

    /// The territory to shade, once an exercise that is about it is solved.
    pub fn count(&self) -> Option<Count> {
        (self.exercise().counts && self.is_solved()).then(|| self.game.count(&self.dead_stones()))
    }

    /// Takes a wrong move off the board, with its answer.
    pub fn take_back(&mut self) {
        self.refutation = None;
    }

    /// Judges the learner's move, in place of any wrong one. In a solved exercise it changes nothing.
    pub fn play(&mut self, play: Move) -> Verdict {
        self.take_back();
        if self.is_solved() {
            return Verdict::Right;
        }
        if let (false, Err(illegal)) = (self.is_marking(), self.game.check(play)) {
            return Verdict::Illegal(illegal);
        }
        match (self.answers().into_iter().find(|&(answer, _)| answer == play), play) {
            (None, Move::Place(point)) if self.marked_dead.contains(point) => {}
            (None, _) => return self.refute(play),
            (Some(_), Move::Place(point)) if self.is_marking() => {
                self.marked_dead.toggle(self.game.board(), point);
            }
            (Some((_, reply)), _) => {
                for play in [play].into_iter().chain(reply) {
                    self.game.play(play).expect("a lesson's lines are legal");
                    self.played.push(play);
                }
            }
        }
        if self.is_solved() { Verdict::Right } else { Verdict::Continue }
    }

    fn refute(&mut self, wrong: Move) -> Verdict {
        let (exercise, task) = (self.exercise(), self.task());
        let trap = exercise.traps.iter().filter(|trap| trap.task == task).find_map(|trap| {
            let line = trap.lines.iter().find(|line| moves(line).next() == Some(wrong))?;
            Some((moves(line).collect(), trap.words.to_owned()))
        });
        let (mut line, mut words) = trap.unwrap_or_else(|| (vec![wrong], format!("wrong-{task}")));
        let mut game = self.game.clone();
        if !self.is_marking() {
            line.iter().for_each(|&play| game.play(play).expect("a trap's lines are legal"));
            if line.len() == 1 && exercise.is_still_caught(task, &game) {
                words = "still-caught".into();
            }
            let answer = exercise
                .punishment(task, &game, self.hint())
                .filter(|_| line.len() == 1 && game.ending().is_none());
            line.extend(answer.filter(|&answer| game.play(answer).is_ok()));
        }
        self.refutation = (game.board() != self.game.board()).then_some(Refutation { game, line });
        Verdict::Wrong { reason: self.message(&words) }
    }

    /// Each right move, with its reply.
    fn answers(&self) -> Vec<(Move, Option<Move>)> {
        let Goal::Play(lines) = self.exercise().goal else {
            let dead = self.exercise().dead_stones(&self.game);
            let unmarked = dead.points().filter(|&stone| !self.marked_dead.contains(stone));
            return unmarked.map(|stone| (Move::Place(stone), None)).collect();
        };
        let rests = lines.iter().filter_map(|line| {
            let line: Vec<_> = moves(line).collect();
            let rest = line.strip_prefix(&self.played[..])?;
            Some((*rest.first()?, rest.get(1).copied()))
        });
        rests.collect()
    }

    fn task(&self) -> usize {
        (self.played.len() / 2 + 1).min(self.exercise().punishments.len())
    }

    fn message(&self, ending: &str) -> String {
        let own = self.exercise().words.iter().find(|own| own.ends_with(ending));
        self.place.lesson().message(own.unwrap_or(&ending))
    }

    fn exercise(&self) -> &'static Exercise {
        exercise_at(self.place)
    }
}

fn exercise_at(place: Place) -> &'static Exercise {
    &place.lesson().exercises[place.number() - 1]
}
