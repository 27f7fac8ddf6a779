//! Which of a problem's moves are right: by its marks, or else by the solver, or else by its main line.

use std::collections::{HashMap, HashSet, VecDeque};

use super::Problem;
use super::lines::{last_mover, moves_below};
use super::marks::Rating;
use super::ratings::Ratings;
use super::target::{Winners, winners_among, winners_besides};
use crate::games::go::record::NodeId;
use crate::games::go::{Move, Point};

/// The most forks of one problem that are put to the solver.
const MOST_FORKS_READ: usize = 4;

/// On whose word a move is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Marks,
    /// With a stone of the chain whose fate it read.
    Solver(Point),
    MainLine,
}

pub struct AnswerKey {
    ratings: Ratings,
    /// The nodes of the right lines, with the moves of both sides.
    right: HashMap<NodeId, Basis>,
    first_moves: Vec<Move>,
    basis: Option<Basis>,
    /// Files that use `WV` put it on every wrong line, so the others are right.
    uses_wv: bool,
    forks_read: usize,
}

/// One of the file's moves for the learner.
#[derive(Clone, Copy)]
struct Choice {
    node: NodeId,
    play: Move,
    rating: Rating,
}

impl AnswerKey {
    pub fn of(problem: &Problem) -> AnswerKey {
        let (question, learner) = (problem.question(), problem.learner());
        let ratings = Ratings::below(problem.record(), question, learner);
        let tree = problem.record().tree();
        let uses_wv = moves_below(tree, question).any(|node| tree.properties(node).has("WV"));
        let (right, first_moves) = Default::default();
        let mut key = AnswerKey { ratings, right, first_moves, basis: None, uses_wv, forks_read: 0 };
        let mut pending = VecDeque::from([(question, Basis::MainLine)]);
        while let Some((node, basis)) = pending.pop_front() {
            let (chosen, basis) = key.choose(problem, node, basis);
            for choice in chosen {
                let replies = key.replies(problem, choice.node);
                key.right.extend(replies.iter().chain([&choice.node]).map(|&node| (node, basis)));
                pending.extend(replies.into_iter().map(|reply| (reply, basis)));
            }
        }
        key.find_first_moves(problem);
        key
    }

    /// The right first moves, the best first. The solver's may be moves that the file lacks.
    pub fn first_moves(&self) -> &[Move] {
        &self.first_moves
    }

    /// That of the first moves. `None` if none is known to be right.
    pub fn basis(&self) -> Option<Basis> {
        self.basis
    }

    pub(super) fn is_right(&self, node: NodeId) -> bool {
        self.right.contains_key(&node)
    }

    /// `None` unless the node is in a right line.
    pub(super) fn basis_of(&self, node: NodeId) -> Option<Basis> {
        self.right.get(&node).copied()
    }

    pub(super) fn rating(&self, node: NodeId) -> Rating {
        self.ratings.of_line(node)
    }

    fn choices(&self, problem: &Problem, node: NodeId) -> Vec<Choice> {
        let moves = problem.moves_at(node, problem.learner());
        moves.map(|(node, play)| Choice { node, play, rating: self.rating(node) }).collect()
    }

    /// The learner's right moves at `node`. An only move with no mark has the basis of the one `before` it.
    fn choose(&mut self, problem: &Problem, node: NodeId, before: Basis) -> (Vec<Choice>, Basis) {
        let all = self.choices(problem, node);
        let (wrong, open): (Vec<Choice>, Vec<Choice>) =
            all.iter().partition(|choice| choice.rating == Rating::Wrong);
        let (mut right, unmarked): (Vec<Choice>, Vec<_>) =
            open.iter().partition(|choice| choice.rating.is_right());
        // "Also correct" needs an answer beside it, unless it is said of the main line.
        let is_settled = right.iter().any(|choice| choice.rating == Rating::Right)
            || open.first().is_none_or(|main| main.rating.is_right());
        if is_settled {
            return (right, Basis::Marks);
        }
        let best = unmarked.iter().map(|choice| choice.rating).max().unwrap_or_default();
        let mut tied = Vec::from_iter(unmarked.into_iter().filter(|choice| choice.rating == best));
        let moves = distinct_moves(&tied);
        let (kept, basis) = if best == Rating::Favourable {
            (moves, Basis::Marks)
        } else if moves.len() == 1 {
            (moves, if distinct_moves(&all).len() > 1 { Basis::Marks } else { before })
        } else {
            let mut refuted = distinct_moves(&wrong);
            refuted.retain(|play| !moves.contains(play));
            match self.ask_solver(problem, node, &tied, &refuted) {
                Some(Winners { target, moves }) => (moves, Basis::Solver(target)),
                None if self.uses_wv => (moves, Basis::Marks),
                None => (moves.into_iter().take(1).collect(), Basis::MainLine),
            }
        };
        // Of the lines that are each written out from the same move, the first is the main one.
        let mut seen = HashSet::new();
        tied.retain(|choice| {
            kept.contains(&choice.play)
                && (seen.insert(choice.play) || best > Rating::Unmarked || self.uses_wv)
        });
        right.extend(tied);
        (right, basis)
    }

    fn ask_solver(
        &mut self,
        problem: &Problem,
        node: NodeId,
        tied: &[Choice],
        wrong: &[Move],
    ) -> Option<Winners> {
        self.forks_read += 1;
        let game = (self.forks_read <= MOST_FORKS_READ).then(|| problem.learners_turn_at(node))?;
        let ends_badly = last_mover(problem.record().tree(), tied.first()?.node) != Some(problem.learner());
        winners_among(problem, &game, &distinct_moves(tied), wrong, ends_badly)
    }

    /// The opponent's replies that lead to a right mark, or else the first that is not marked wrong.
    fn replies(&self, problem: &Problem, node: NodeId) -> Vec<NodeId> {
        let replies = || problem.moves_at(node, !problem.learner()).map(|(reply, _)| reply);
        let mut right = Vec::from_iter(replies().filter(|&reply| self.rating(reply).is_right()));
        if right.is_empty() {
            right.extend(replies().find(|&reply| self.rating(reply) != Rating::Wrong));
        }
        right
    }

    fn find_first_moves(&mut self, problem: &Problem) {
        let (game, all) = (problem.start(), self.choices(problem, problem.question()));
        let mut right = all.clone();
        right.retain(|choice| self.is_right(choice.node) && game.check(choice.play).is_ok());
        right.sort_by_key(|choice| self.precedence(choice.node));
        self.first_moves = distinct_moves(&right);
        self.basis = right.first().and_then(|choice| self.basis_of(choice.node));
        if all.iter().all(|choice| choice.rating == Rating::Wrong)
            && let Some(Winners { target, moves }) = winners_besides(problem, &game, &distinct_moves(&all))
        {
            (self.first_moves, self.basis) = (moves, Some(Basis::Solver(target)));
        }
    }

    /// Sorts the answer before the moves that are also right, and those before the rest.
    pub(super) fn precedence(&self, node: NodeId) -> impl Ord + use<> {
        (!self.is_right(node), self.rating(node) == Rating::AlsoRight)
    }
}

fn distinct_moves(choices: &[Choice]) -> Vec<Move> {
    let mut seen = HashSet::new();
    choices.iter().map(|choice| choice.play).filter(|&play| seen.insert(play)).collect()
}
