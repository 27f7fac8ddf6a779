//! One try at a problem: each of the learner's moves gets its answer, until there is a verdict.

use std::collections::HashSet;
use std::iter::successors;

use super::answer_key::right_nodes;
use super::problem::{annotations, next_moves};
use super::{Limits, Problem, Solver};
use crate::games::go::record::NodeId;
use crate::games::go::{Colour, Game, Illegal, Move, Point};

/// The steps from the right first move within which a chain may be what the problem is about.
const NEAR: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    /// The file lacks the move, and the solver cannot read it out.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    File,
    /// With a stone of the chain whose fate it read.
    Solver(Point),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The moves that follow the learner's: a reply, or all of the file's refutation.
    pub line: Vec<Move>,
    /// `None` while the problem goes on.
    pub verdict: Option<Verdict>,
    pub source: Source,
}

pub struct Attempt {
    problem: Problem,
    right: HashSet<NodeId>,
    game: Game,
    /// `None` once play has left the file.
    node: Option<NodeId>,
    /// Looked for when it is first needed.
    solver: Option<Option<Solver>>,
}

impl Attempt {
    pub fn new(problem: Problem) -> Attempt {
        let (right, game, node) = (right_nodes(&problem), problem.position(), Some(problem.question()));
        Attempt { problem, right, game, node, solver: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the file says of the last move.
    pub fn comment(&self) -> Option<String> {
        annotations(self.problem.record().tree(), self.node?).find_map(|notes| notes.text("C"))
    }

    /// Plays the learner's move and its answer. A move that the file lacks can take a second or two.
    pub fn play(&mut self, play: Move) -> Result<Answer, Illegal> {
        self.game.play_as(self.problem.learner(), play)?;
        let known = self.node.into_iter().flat_map(|node| self.moves(node, self.problem.learner()));
        let known =
            known.filter(|&(_, other)| other == play).min_by_key(|(node, _)| !self.right.contains(node));
        self.node = known.map(|(node, _)| node);
        let answer = match self.node {
            Some(node) if self.right.contains(&node) => self.follow_right_line(node),
            Some(node) => self.follow_refutation(node),
            None => self.ask_solver().unwrap_or(Answer {
                line: Vec::new(),
                verdict: Some(Verdict::Unknown),
                source: Source::File,
            }),
        };
        for &play in &answer.line {
            // A file's line is shown as it was written, though it may take a ko back at once.
            self.game.force(self.game.to_play(), play).ok();
        }
        Ok(answer)
    }

    /// The file's moves for `colour` at `node`.
    fn moves(&self, node: NodeId, colour: Colour) -> impl Iterator<Item = (NodeId, Move)> {
        let record = self.problem.record();
        next_moves(record.tree(), node).filter_map(move |next| {
            let (mover, play) = record.tree().properties(next).played(record.size())?;
            (mover == colour).then_some((next, play))
        })
    }

    fn right_move(&self, node: NodeId, colour: Colour) -> Option<(NodeId, Move)> {
        self.moves(node, colour).find(|(next, _)| self.right.contains(next))
    }

    fn follow_right_line(&mut self, node: NodeId) -> Answer {
        let reply = self.right_move(node, !self.problem.learner());
        let goes_on = reply.is_some_and(|(next, _)| self.right_move(next, self.problem.learner()).is_some());
        self.node = Some(reply.map_or(node, |(next, _)| next));
        let line = reply.into_iter().map(|(_, play)| play).collect();
        Answer { line, verdict: (!goes_on).then_some(Verdict::Right), source: Source::File }
    }

    fn follow_refutation(&mut self, node: NodeId) -> Answer {
        let next = |node, colour: Colour| Some((self.moves(node, colour).next()?, !colour));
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
        if self.solver.is_none() {
            self.solver = Some(self.agreeing_solver());
        }
        let (solver, game) = (self.solver.as_mut()?.as_mut()?, &self.game);
        let (reply, verdict) = if solver.winner(game)? == game.to_play() {
            (solver.winning_move(game)?, Some(Verdict::Wrong))
        } else {
            let reply = solver.toughest_reply(game)?;
            (reply, reply.is_none().then_some(Verdict::Right))
        };
        let line = reply.into_iter().map(Move::Place).collect();
        Some(Answer { line, verdict, source: Source::Solver(solver.target()) })
    }

    /// A solver for a chain that the file's right first moves win, and that its wrong ones and a pass lose.
    fn agreeing_solver(&self) -> Option<Solver> {
        let (game, question, learner) =
            (self.problem.position(), self.problem.question(), self.problem.learner());
        let (_, Move::Place(key)) = self.right_move(question, learner)? else { return None };
        let marks = self.problem.marks();
        let is_marked = |chain: &[Point]| chain.iter().any(|stone| marks.contains_key(stone));
        let is_near = |stone: &Point| stone.distance(key) <= NEAR;
        let likeliest = |colour| {
            let chains = game.board().groups().filter(|&(_, own)| own == colour).map(|(chain, _)| chain);
            chains
                .filter(|chain| is_marked(chain) || chain.iter().any(is_near))
                .max_by_key(|chain| (is_marked(chain), chain.len()))
        };
        let mut chains: Vec<_> = Colour::BOTH.into_iter().filter_map(likeliest).collect();
        chains.sort_by_key(|chain| (!is_marked(chain), game.board().liberties(chain).len()));
        let key_moves =
            || self.moves(question, learner).map(|(node, play)| (play, self.right.contains(&node)));
        chains.into_iter().find_map(|chain| {
            let mut solver = Solver::new(&game, chain[0], Limits::USUAL)?;
            let mut claims = [(Move::Pass, false)].into_iter().chain(key_moves());
            claims.all(|(play, wins)| solver.wins_by(&game, play) == Some(wins)).then_some(solver)
        })
    }
}
