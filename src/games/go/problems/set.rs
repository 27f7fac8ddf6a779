//! Working through some questions: the try at the one on the board, and the score so far.

use std::collections::BTreeMap;

use super::{Answer, Attempt, Basis, OwnMistake, Question, Source, Verdict, View};
use crate::games::go::engine::{Analyst, EngineError, Stop};
use crate::games::go::review::{Depth, Explanation, Judge};
use crate::games::go::{Game, Illegal, Line, Move};

/// Never empty.
pub struct ProblemSet {
    questions: Vec<Question>,
    index: usize,
    /// Whether each that has been tried was right the first time.
    results: BTreeMap<usize, bool>,
    /// The moves of this try.
    pub line: Line,
    /// The question's, grown to hold those and the solution.
    pub view: View,
    /// What the file says of the last of them.
    pub comment: Option<String>,
    /// What is wrong with the learner's move, in a mistake from a game.
    pub why_wrong: Option<Explanation>,
    /// On whose word they are judged. `None` if no right move is known.
    pub basis: Option<Basis>,
    /// How many of them had been played with the learner's last.
    played: usize,
    stage: Stage,
}

enum Stage {
    Asking(Answerer),
    Answering,
    Judged(Verdict, Source),
    ShowingSolution,
}

enum Answerer {
    Attempt(Box<Attempt>),
    OwnMistake(Box<OwnMistake>),
}

/// A move whose answer has to be thought about.
pub struct Pending(Answerer, Move);

/// What [`Pending::answer`] found.
pub struct Answered(Answerer, Answer, Option<Explanation>);

impl Answerer {
    fn of(question: &Question) -> Answerer {
        match question {
            Question::Problem(problem) => Answerer::Attempt(Box::new(Attempt::new(problem.clone()))),
            Question::OwnMistake(mistake) => Answerer::OwnMistake(mistake.clone()),
        }
    }

    fn game(&self) -> &Game {
        match self {
            Answerer::Attempt(attempt) => attempt.game(),
            Answerer::OwnMistake(mistake) => &mistake.game,
        }
    }

    fn basis(&self) -> Option<Basis> {
        match self {
            Answerer::Attempt(attempt) => attempt.basis(),
            // A review marks its own two moves.
            Answerer::OwnMistake(_) => Some(Basis::Marks),
        }
    }

    fn solution(&self) -> Vec<Move> {
        match self {
            Answerer::Attempt(attempt) => attempt.solution(),
            Answerer::OwnMistake(mistake) => mistake.solution(),
        }
    }
}

impl Pending {
    /// It can take a second or two.
    pub fn answer(self, analyst: &mut dyn Analyst, stop: &Stop) -> Result<Answered, EngineError> {
        let (Pending(mut answerer, play), effort) = (self, Judge::of(analyst).effort(Depth::Deep));
        let (answer, why) = match &mut answerer {
            Answerer::OwnMistake(mistake) => mistake.answer(play, analyst, effort, stop)?,
            Answerer::Attempt(attempt) => {
                let name = attempt.game().size().move_name(play);
                match attempt
                    .play(play)
                    .map_err(|cause| EngineError::IllegalAnswer { answer: name, cause })?
                {
                    answer if answer.lacks_refutation() => (attempt.refute(analyst, effort, stop)?, None),
                    answer => (answer, None),
                }
            }
        };
        Ok(Answered(answerer, answer, why))
    }
}

impl ProblemSet {
    /// At the first question that `is_done` does not pass over, or else the very first. `None` if there is none.
    pub fn new(questions: Vec<Question>, is_done: impl Fn(&Question) -> bool) -> Option<ProblemSet> {
        let index = questions.iter().position(|question| !is_done(question)).unwrap_or(0);
        let position = questions.get(index)?.position();
        let (view, line) = (View::whole(position.size()), Line::new(position, Vec::new()));
        let (results, stage) = (BTreeMap::new(), Stage::Answering);
        let mut set = ProblemSet {
            questions,
            index,
            results,
            line,
            view,
            comment: None,
            why_wrong: None,
            basis: None,
            played: 0,
            stage,
        };
        set.open(index);
        Some(set)
    }

    pub fn question(&self) -> &Question {
        &self.questions[self.index]
    }

    /// Counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.questions.len()
    }

    /// How many were right at the first try, and how many have been tried.
    pub fn score(&self) -> (usize, usize) {
        (self.results.values().filter(|&&is_right| is_right).count(), self.results.len())
    }

    /// Starts a new try at a question, if the set has it.
    pub fn open(&mut self, index: usize) {
        if let Some(question) = self.questions.get(index) {
            let answerer = Answerer::of(question);
            let position = answerer.game().clone();
            (self.index, self.comment, self.why_wrong, self.basis) = (index, None, None, answerer.basis());
            self.view = question.view().grown_to(&answerer.solution(), position.size());
            (self.line, self.stage) = (Line::new(position, Vec::new()), Stage::Asking(answerer));
        }
    }

    /// Whether it is the learner's turn.
    pub fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Asking(_)) && self.line.is_all_shown()
    }

    pub fn awaits_answer(&self) -> bool {
        matches!(self.stage, Stage::Answering)
    }

    pub fn verdict(&self) -> Option<(Verdict, Source)> {
        if let Stage::Judged(verdict, source) = self.stage { Some((verdict, source)) } else { None }
    }

    /// The same, once the moves that lead to it are on the board.
    pub fn shown_verdict(&self) -> Option<(Verdict, Source)> {
        self.verdict().filter(|_| self.line.is_all_shown())
    }

    /// Whether any move follows the learner's last.
    pub fn is_answered(&self) -> bool {
        self.line.moves.len() > self.played
    }

    pub fn shows_solution(&self) -> bool {
        matches!(self.stage, Stage::ShowingSolution)
    }

    /// Puts the learner's move on the board. `None` unless it is their turn.
    pub fn play(&mut self, play: Move) -> Result<Option<Pending>, Illegal> {
        if !self.is_asking() {
            return Ok(None);
        }
        self.line.game().check(play)?;
        self.line.moves.push(play);
        self.played = self.line.moves.len();
        self.line.show(self.played);
        let Stage::Asking(answerer) = std::mem::replace(&mut self.stage, Stage::Answering) else {
            return Ok(None);
        };
        Ok(Some(Pending(answerer, play)))
    }

    /// Adds the answer's moves to the line, not yet shown. If that ends a first try, says whether it was right.
    pub fn take(&mut self, Answered(answerer, answer, why): Answered) -> Option<bool> {
        self.why_wrong = why;
        self.view = self.view.grown_to(&answer.line, self.line.start().size());
        self.line.moves.extend(answer.line);
        if let Answerer::Attempt(attempt) = &answerer {
            (self.comment, self.basis) = (attempt.comment(), attempt.basis());
        }
        self.stage =
            answer.verdict.map_or(Stage::Asking(answerer), |verdict| Stage::Judged(verdict, answer.source));
        let verdict = answer.verdict.filter(|&verdict| verdict != Verdict::Unknown)?;
        self.note(verdict == Verdict::Right)
    }

    /// Makes a right line the one to show. If that ends a first try, says that it was not right.
    pub fn show_solution(&mut self) -> Option<bool> {
        self.open(self.index);
        if let Stage::Asking(answerer) = std::mem::replace(&mut self.stage, Stage::ShowingSolution) {
            self.line.moves = answerer.solution();
        }
        self.note(false)
    }

    /// A problem with no right move counts neither way, or it would come back for ever.
    fn note(&mut self, is_right: bool) -> Option<bool> {
        let is_first = self.basis.is_some() && !self.results.contains_key(&self.index);
        is_first.then(|| *self.results.entry(self.index).or_insert(is_right))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::Size;
    use crate::games::go::problems::{Problem, Topic};
    use crate::games::go::record::Collection;
    use crate::games::go::review::ByColumn;

    fn set_of(problems: Vec<Problem>) -> ProblemSet {
        ProblemSet::new(problems.into_iter().map(Question::Problem).collect(), |_| false).unwrap()
    }

    fn answer(set: &mut ProblemSet, play: Move) -> Option<bool> {
        let pending = set.play(play).unwrap().unwrap();
        let result =
            set.take(pending.answer(&mut ByColumn { points: 1.0, reply: "pass" }, &Stop::default()).unwrap());
        set.line.show(usize::MAX);
        result
    }

    #[test]
    fn only_the_first_try_counts_and_a_look_at_the_solution_fails_it() {
        let sgf = "(;SZ[9]AB[ba]AW[aa](;B[cc];W[ab]C[It runs.])(;B[ab]C[Good. RIGHT]))".repeat(3);
        let mut set = set_of(Problem::all_in(&Collection::from_text(&sgf).unwrap()));
        let [wrong, right] = ["C7", "A8"].map(|name| set.line.game().size().parse_move(name).unwrap());
        assert_eq!((answer(&mut set, wrong), set.comment.as_deref()), (Some(false), Some("It runs.")));
        assert!(set.play(right).unwrap().is_none());
        set.open(0);
        assert_eq!((answer(&mut set, right), set.comment.as_deref()), (None, Some("Good.")));
        set.open(1);
        assert_eq!((answer(&mut set, right), set.show_solution()), (Some(true), None));
        set.open(2);
        assert_eq!(
            (set.show_solution(), &set.line.moves[..], set.score()),
            (Some(false), &[right][..], (1, 3))
        );
    }

    #[test]
    fn notes_after_the_set_up_belong_to_the_question_and_no_move_is_played_out_of_sight() {
        let sgf = "(;SZ[19]AB[ba]AW[aa];C[Take it.]TR[aa]VW[aa:ba](;B[ab]C[RIGHT])(;B[cc]C[Slow. FORCE];W[jj]C[CHOICE]))";
        let problems = Problem::all_in(&Collection::from_text(sgf).unwrap());
        assert_eq!((problems[0].comment().as_deref(), problems[0].marks().len()), (Some("Take it."), 1));
        let mut set = set_of(problems);
        let [right, wrong, reply] = ["A18", "C17", "K10"].map(|name| Size::FULL.parse_point(name).unwrap());
        assert!(set.view.contains(right) && !set.view.contains(reply));
        answer(&mut set, Move::Place(wrong));
        assert!(set.view.contains(reply) && set.comment.as_deref() == Some("Slow."));
    }

    #[test]
    fn the_solution_shown_for_each_of_our_problems_is_accepted() {
        for problem in Topic::ALL.iter().flat_map(Topic::problems) {
            let (solution, mut set) = (Attempt::new(problem.clone()).solution(), set_of(vec![problem]));
            let results = solution.iter().step_by(2).filter_map(|&play| answer(&mut set, play));
            assert_eq!((Vec::from_iter(results), &set.line.moves), (vec![true], &solution));
        }
    }
}
