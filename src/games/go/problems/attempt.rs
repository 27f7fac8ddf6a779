//! One try at a problem: each of the learner's moves gets its answer, until there is a verdict.

use std::collections::HashSet;
use std::iter::successors;

use super::answer_key::right_nodes;
use super::frame::Frame;
use super::lines::annotations;
use super::{Limits, Problem, Solver};
use crate::games::go::engine::{Analyst, Effort, EngineError, Stop};
use crate::games::go::record::NodeId;
use crate::games::go::{Colour, Game, Illegal, Move, Point};

/// The steps from the right first move within which a chain may be what the problem is about.
const NEAR: u8 = 3;
/// The words in a comment that are meant for programs.
const TAGS: [&str; 4] = ["RIGHT", "CHOICE", "FORCE", "NOTTHIS"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    /// The solver took play out of the file, and cannot read this move out.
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
    right: HashSet<NodeId>,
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
        let (right, game, node) = (right_nodes(&problem), problem.position(), Some(problem.question()));
        Attempt { problem, right, game, node, reached: Vec::from_iter(node), last_played: None, solver: None }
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
        let plain = comments.map(|text| TAGS.iter().fold(text, |text, tag| text.replace(tag, "")));
        plain.map(|text| text.trim().to_owned()).find(|text| !text.is_empty())
    }

    /// The file's first right line, from the question.
    pub fn solution(&self) -> Vec<Move> {
        let next = |node, colour: Colour| Some((self.right_move(node, colour)?, !colour));
        let first = next(self.problem.question(), self.problem.learner());
        successors(first, |&((node, _), colour)| next(node, colour)).map(|((_, play), _)| play).collect()
    }

    /// Plays the learner's move and its answer. A move that the file lacks can take a second or two.
    pub fn play(&mut self, play: Move) -> Result<Answer, Illegal> {
        self.game.play_as(self.problem.learner(), play)?;
        let was_in_file = self.node.is_some();
        self.follow(self.problem.learner(), play);
        self.node = self.reached.iter().copied().min_by_key(|node| !self.right.contains(node));
        self.last_played = self.node;
        let answer = match self.node {
            Some(node) if self.right.contains(&node) => self.follow_right_line(node),
            Some(node) => self.follow_refutation(node),
            None => self.ask_solver().unwrap_or_else(|| match &self.solver {
                Some(Some(solver)) if !was_in_file => Answer {
                    line: Vec::new(),
                    verdict: Some(Verdict::Unknown),
                    source: Source::Solver(solver.target()),
                },
                _ => Answer { line: Vec::new(), verdict: Some(Verdict::Wrong), source: Source::File },
            }),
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
        let (start, view) = (self.problem.position(), self.problem.view());
        let mut frame = Frame::new(&start, self.problem.extent()).ok_or(EngineError::RefusedSetUp)?;
        for (colour, play) in self.game.history().moves {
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
        self.problem.moves_at(node, colour).find(|(next, _)| self.right.contains(next))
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
        let solver = self.solver.get_or_insert_with(|| agreeing_solver(&self.problem, &self.right));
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

/// A solver for a chain that the file's right first moves win, and that its wrong ones and a pass lose.
fn agreeing_solver(problem: &Problem, right: &HashSet<NodeId>) -> Option<Solver> {
    let (game, question, learner) = (problem.position(), problem.question(), problem.learner());
    let first_moves = || problem.moves_at(question, learner);
    let keys = Vec::from_iter(first_moves().filter(|(node, _)| right.contains(node)).map(|(_, play)| play));
    let key = keys.first()?.point()?;
    let marks = problem.marks();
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
    chains.into_iter().find_map(|chain| {
        let mut solver = Solver::new(&game, chain[0], Limits::USUAL)?;
        let mut tried = [Move::Pass].into_iter().chain(first_moves().map(|(_, play)| play));
        tried.all(|play| solver.wins_by(&game, play) == Some(keys.contains(&play))).then_some(solver)
    })
}
