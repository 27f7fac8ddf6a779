//! The problems that the player has solved, and those that are to come back.

use std::collections::BTreeSet;
use std::fmt;

use sha2::{Digest, Sha256};

use super::{OwnMistake, Problem, View};
use crate::games::go::Game;
use crate::games::go::record::{Collection, Record, value};
use crate::games::go::review::Moment;
use crate::practice::Schedule;

/// What the player can be asked.
#[derive(Clone, Debug)]
pub enum Question {
    Problem(Problem),
    OwnMistake(Box<OwnMistake>),
}

/// Names a question by its stones and its side to play, whatever file it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct QuestionId {
    is_own_mistake: bool,
    hash: u64,
}

/// The player's results. Time is counted in days.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Queue {
    /// Each that was ever answered rightly.
    pub solved: BTreeSet<QuestionId>,
    pub schedule: Schedule<QuestionId, 64, 10_000>,
}

impl Question {
    /// `moment` is from the review of `record`.
    pub fn of_moment(record: &Record, moment: &Moment) -> Question {
        Question::OwnMistake(Box::new(OwnMistake::new(record, moment)))
    }

    /// The stones as they are set up, before any opening move by the opponent.
    pub fn position(&self) -> Game {
        match self {
            Question::Problem(problem) => problem.position(),
            Question::OwnMistake(mistake) => mistake.game.clone(),
        }
    }

    /// The part of the board that it shows.
    pub fn view(&self) -> View {
        match self {
            // Our own are cut from whole games, and their `VW` alone does not show what the outer stones join.
            Question::Problem(problem) if problem.goal().is_some() => {
                problem.view().widened(2, problem.record().size())
            }
            Question::Problem(problem) => problem.view(),
            Question::OwnMistake(mistake) => View::whole(mistake.game.size()),
        }
    }

    /// Saves hold these, so neither the text nor the hash may ever change.
    pub fn id(&self) -> QuestionId {
        let (is_own_mistake, game) = (matches!(self, Question::OwnMistake(_)), self.position());
        let digest =
            Sha256::digest(format!("{}\n{}", value::letter(game.to_play()), game.board().rows().join("\n")));
        QuestionId {
            is_own_mistake,
            hash: digest.iter().take(8).fold(0, |hash, &byte| hash << 8 | u64::from(byte)),
        }
    }

    /// A record of this alone, to keep until it is learnt.
    pub fn to_record(&self) -> Record {
        match self {
            Question::Problem(problem) => problem.alone(),
            Question::OwnMistake(mistake) => mistake.record().clone(),
        }
    }

    /// Reads back what [`Question::to_record`] gave. `None` if it is not the question of that id.
    pub fn restore(id: QuestionId, kept: &Collection) -> Option<Question> {
        let question = if id.is_own_mistake {
            Question::OwnMistake(Box::new(OwnMistake::from_record(kept.games().first()?.clone())?))
        } else {
            Question::Problem(Problem::all_in(kept).into_iter().next()?)
        };
        (question.id() == id).then_some(question)
    }
}

impl QuestionId {
    /// Reads what it is displayed as.
    pub fn from_name(name: &str) -> Option<QuestionId> {
        let (kind, hash) = name.split_once('-')?;
        let id = QuestionId { is_own_mistake: kind == "mistake", hash: u64::from_str_radix(hash, 16).ok()? };
        (id.to_string() == name).then_some(id)
    }
}

impl fmt::Display for QuestionId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{:016x}", if self.is_own_mistake { "mistake" } else { "problem" }, self.hash)
    }
}

impl Queue {
    /// Whether it has been solved, or is to come back.
    pub fn has_met(&self, id: QuestionId) -> bool {
        self.solved.contains(&id) || self.schedule.get(&id).is_some()
    }

    /// Takes in the first try at a question.
    pub fn note(&mut self, id: QuestionId, is_right: bool, today: u32) {
        self.solved.extend(is_right.then_some(id));
        self.schedule.note(id, is_right, today);
    }

    /// Takes in a review's mistake, unless any earlier review has brought that position. Says whether it did.
    pub fn add_mistake(&mut self, id: QuestionId, today: u32) -> bool {
        let is_new = !self.has_met(id);
        if is_new {
            self.schedule.note(id, false, today);
        }
        is_new
    }

    /// Gives up a question that can no longer be asked.
    pub fn forget(&mut self, id: QuestionId) {
        self.schedule.repetitions.retain(|one| one.card != id);
    }

    /// Those asked longest ago come first.
    pub fn due(&self, today: u32) -> impl Iterator<Item = QuestionId> {
        self.schedule.repetitions.iter().filter(move |one| one.is_due(today)).map(|one| one.card)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::problems::{Attempt, Verdict};

    const BRANCHES: &str = "(;SZ[9]C[Black to play]VW[aa:dd]\
        (;AB[ba]AW[aa];B[ab]C[RIGHT])\
        (;AB[ca][bb]AW[aa][ba](;B[cc];W[ab])(;B[ab]C[RIGHT](;AW[ee];W[ff])))\
        (;AB[ba]AW[aa];W[ab]))";

    fn questions(sgf: &str) -> Vec<Question> {
        Problem::all_in(&Collection::from_text(sgf).unwrap()).into_iter().map(Question::Problem).collect()
    }

    #[test]
    fn an_id_is_of_the_stones_and_the_turn_and_never_changes() {
        let ids: Vec<_> = questions(BRANCHES).iter().map(Question::id).collect();
        assert_eq!(ids[0], questions("(;SZ[9]AW[aa]AB[ba]C[Another book];B[ee])")[0].id());
        assert_ne!(ids[0], ids[2]);
        assert_eq!(ids[0].to_string(), "problem-50a61eef60e6cea9");
        assert_eq!(QuestionId::from_name(&ids[1].to_string()), Some(ids[1]));
        for name in ["problem-1", "problem-../../../go.json", "other-0123456789abcdef", ""] {
            assert_eq!(QuestionId::from_name(name), None);
        }
    }

    #[test]
    fn a_kept_problem_is_one_branch_of_its_file_with_all_that_it_inherited() {
        let [first, second, _] = &questions(BRANCHES)[..] else { panic!() };
        let kept = Collection::from_text(&second.to_record().to_sgf()).unwrap();
        assert_eq!((Problem::all_in(&kept).len(), kept.games()[0].tree().nodes().count()), (1, 5));
        assert!(Question::restore(first.id(), &kept).is_none());
        let Some(Question::Problem(problem)) = Question::restore(second.id(), &kept) else { panic!() };
        assert_eq!(
            (problem.comment().unwrap().as_str(), problem.view().points().count()),
            ("Black to play", 16)
        );
        let verdicts = ["A8", "C7"].map(|name| {
            Attempt::new(problem.clone())
                .play(problem.record().size().parse_move(name).unwrap())
                .unwrap()
                .verdict
        });
        assert_eq!(verdicts, [Some(Verdict::Right), Some(Verdict::Wrong)]);
    }

    #[test]
    fn a_mistake_comes_back_until_it_is_learnt_however_often_its_game_is_reviewed() {
        let (id, mut queue) = (questions(BRANCHES)[0].id(), Queue::default());
        assert!(queue.add_mistake(id, 0));
        let is_due = |&today: &u32| {
            assert!(!queue.add_mistake(id, today));
            let was_due = queue.due(today).eq([id]);
            if was_due {
                queue.note(id, true, today);
            }
            was_due
        };
        assert!((0..400).filter(is_due).eq([1, 3, 7, 15, 31, 63, 127]));
        queue.note(id, false, 400);
        queue.forget(id);
        assert_eq!(queue.due(401).count(), 0);
    }
}
