//! One try at a problem: each of the learner's moves gets its answer, until there is a verdict.

use std::iter::successors;

use super::frame::Frame;
use super::lines::annotations;
use super::marks::{Rating, without_tags};
use super::target::agreeing_solver;
use super::{AnswerKey, Basis, Limits, Problem, Solver};
use crate::games::go::engine::{Analyst, Effort, EngineError, Stop};
use crate::games::go::record::NodeId;
use crate::games::go::{Colour, Game, Illegal, Move, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    /// The file has no word on this move, and the solver cannot read it out.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    File,
    /// With a stone of the chain whose fate it read.
    Solver(Point),
    Engine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The moves that follow the learner's: a reply, or all of the file's refutation.
    pub line: Vec<Move>,
    /// `None` while the problem goes on.
    pub verdict: Option<Verdict>,
    pub source: Source,
}

impl Answer {
    /// Whether it calls a move wrong without showing why, which [`Attempt::refute`] can then do.
    pub fn lacks_refutation(&self) -> bool {
        self.verdict == Some(Verdict::Wrong) && self.line.is_empty() && self.source == Source::File
    }
}

pub struct Attempt {
    problem: Problem,
    key: AnswerKey,
    /// That of the learner's latest choice.
    basis: Option<Basis>,
    game: Game,
    /// `None` once play has left the file.
    node: Option<NodeId>,
    /// Every node that the moves so far lead to. Some files write each line out from its first move.
    reached: Vec<NodeId>,
    /// That of the learner's last move.
    last_played: Option<NodeId>,
    /// Looked for when it is first needed.
    solver: Option<Option<Solver>>,
}

impl Attempt {
    pub fn new(problem: Problem) -> Attempt {
        let (key, game, node) = (AnswerKey::of(&problem), problem.start(), Some(problem.question()));
        let (basis, reached) = (key.basis(), Vec::from_iter(node));
        Attempt { problem, key, basis, game, node, reached, last_played: None, solver: None }
    }

    /// On whose word the learner's last move was judged, or the first will be. `None` if no right move is known.
    pub fn basis(&self) -> Option<Basis> {
        self.basis
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The latest that the file says of the learner's last move and its answer.
    pub fn comment(&self) -> Option<String> {
        let tree = self.problem.record().tree();
        let (played, node) = (self.last_played?, self.node?);
        let nodes = tree.ancestors(node).take_while(|&node| node != played).chain([played]);
        let nodes = nodes.filter(|&node| tree.properties(node).mover().is_some());
        let comments = nodes.flat_map(|node| annotations(tree, node)).filter_map(|notes| notes.text("C"));
        comments.map(|text| without_tags(&text)).find(|text| !text.is_empty())
    }

    /// The best right line, from the question. It is empty if no right move is known.
    pub fn solution(&self) -> Vec<Move> {
        let next = |node, colour: Colour| Some((self.right_move(node, colour)?, !colour));
        let Some(&best) = self.key.first_moves().first() else { return Vec::new() };
        let learner = self.problem.learner();
        let mut firsts = self.problem.moves_at(self.problem.question(), learner);
        let first = firsts.find(|&(node, play)| play == best && self.key.is_right(node));
        let rest = successors(first.and_then(|(node, _)| next(node, !learner)), |&((node, _), colour)| {
            next(node, colour)
        });
        [best].into_iter().chain(rest.map(|((_, play), _)| play)).collect()
    }

    /// Plays the learner's move and its answer. A move that the file lacks can take a second or two.
    pub fn play(&mut self, play: Move) -> Result<Answer, Illegal> {
        self.game.play_as(self.problem.learner(), play)?;
        let (before, learner) = (self.node, self.problem.learner());
        self.follow(learner, play);
        self.node = self.reached.iter().copied().min_by_key(|&node| self.key.precedence(node));
        self.last_played = self.node;
        let right = before.and_then(|node| self.right_move(node, learner));
        if let Some(basis) = right.and_then(|(node, _)| self.key.basis_of(node)) {
            let is_marked_wrong = self.node.is_some_and(|node| self.key.rating(node) == Rating::Wrong);
            self.basis = self.basis.map(|_| if is_marked_wrong { Basis::Marks } else { basis });
        }
        let answer = match self.node {
            Some(node) if self.key.is_right(node) => self.follow_right_line(node),
            Some(node) => self.follow_refutation(node),
            None => self.ask_solver().unwrap_or_else(|| self.answer_unread(before, play)),
        };
        for &play in &answer.line {
            // A file's line is shown as it was written, though it may take a ko back at once.
            self.game.force(self.game.to_play(), play).ok();
        }
        Ok(answer)
    }

    /// Plays the engine's reply to a wrong move: its best stone in view, if it would play any there.
    pub fn refute(
        &mut self,
        analyst: &mut dyn Analyst,
        effort: Effort,
        stop: &Stop,
    ) -> Result<Answer, EngineError> {
        let (start, view) = (self.problem.start(), self.problem.view());
        let mut frame = Frame::new(&start, self.problem.extent()).ok_or(EngineError::RefusedSetUp)?;
        for (colour, play) in self.game.history().moves.into_iter().skip(start.history().moves.len()) {
            frame.play(colour, play);
        }
        let candidates = analyst.report(&frame.game, effort, stop)?.candidates;
        let reply = candidates.iter().find_map(|candidate| {
            let Move::Place(point) = candidate.play else { return None };
            let point = Some(frame.on_whole_board(point)).filter(|&point| view.contains(point))?;
            self.game.play(Move::Place(point)).is_ok().then_some(Move::Place(point))
        });
        Ok(Answer { line: Vec::from_iter(reply), verdict: Some(Verdict::Wrong), source: Source::Engine })
    }

    fn follow(&mut self, colour: Colour, play: Move) {
        let next = self.reached.iter().flat_map(|&node| self.problem.moves_at(node, colour));
        self.reached = next.filter(|&(_, other)| other == play).map(|(node, _)| node).collect();
    }

    fn right_move(&self, node: NodeId, colour: Colour) -> Option<(NodeId, Move)> {
        let right = self.problem.moves_at(node, colour).filter(|&(next, _)| self.key.is_right(next));
        right.min_by_key(|&(next, _)| self.key.precedence(next))
    }

    /// For a move from the node `before` that the file lacks and the solver cannot read out.
    fn answer_unread(&self, before: Option<NodeId>, play: Move) -> Answer {
        let solver = self.solver.iter().flatten().next().map(|solver| Source::Solver(solver.target()));
        let is_answer = before == Some(self.problem.question()) && self.key.first_moves().contains(&play);
        let (verdict, source) = match solver {
            Some(solver) if is_answer => (Verdict::Right, solver),
            Some(solver) if before.is_none() => (Verdict::Unknown, solver),
            _ if self.basis.is_none() => (Verdict::Unknown, Source::File),
            _ => (Verdict::Wrong, Source::File),
        };
        Answer { line: Vec::new(), verdict: Some(verdict), source }
    }

    fn follow_right_line(&mut self, node: NodeId) -> Answer {
        let reply = self.right_move(node, !self.problem.learner());
        let goes_on = reply.is_some_and(|(next, _)| self.right_move(next, self.problem.learner()).is_some());
        if let Some((next, play)) = reply {
            self.node = Some(next);
            self.follow(!self.problem.learner(), play);
        }
        let line = reply.into_iter().map(|(_, play)| play).collect();
        Answer { line, verdict: (!goes_on).then_some(Verdict::Right), source: Source::File }
    }

    fn follow_refutation(&mut self, node: NodeId) -> Answer {
        let next = |node, colour: Colour| Some((self.problem.moves_at(node, colour).next()?, !colour));
        let steps: Vec<_> =
            successors(next(node, !self.problem.learner()), |&((node, _), colour)| next(node, colour))
                .collect();
        self.node = Some(steps.last().map_or(node, |&((last, _), _)| last));
        let line = steps.into_iter().map(|((_, play), _)| play).collect();
        let by_file = Answer { line, verdict: Some(Verdict::Wrong), source: Source::File };
        let by_solver = by_file.line.is_empty().then(|| self.ask_solver()).flatten();
        by_solver.filter(|answer| answer.verdict == by_file.verdict).unwrap_or(by_file)
    }

    fn ask_solver(&mut self) -> Option<Answer> {
        let solver = self.solver.get_or_insert_with(|| match self.key.basis() {
            Some(Basis::Solver(target)) => Solver::new(&self.problem.start(), target, Limits::USUAL),
            _ => agreeing_solver(&self.problem, self.key.first_moves()),
        });
        let (solver, game) = (solver.as_mut()?, &self.game);
        let (reply, verdict) = if solver.winner(game)? == game.to_play() {
            (solver.winning_move(game)?, Some(Verdict::Wrong))
        } else {
            let reply = solver.toughest_reply(game)?;
            (reply, reply.is_none().then_some(Verdict::Right))
        };
        let line = reply.into_iter().map(Move::Place).collect();
        Some(Answer { line, verdict, source: Source::Solver(solver.target()) })
    }
}
