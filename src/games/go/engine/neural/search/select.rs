//! The PUCT rule, which picks the line that a visit follows.

use super::endgame::RootMove;
use super::node::{Child, Node};
use crate::games::go::Move;
use crate::games::go::engine::Restrictions;

/// How much worse than its parent an untried move is taken to be, once the whole policy has been tried.
const FIRST_PLAY_REDUCTION: f32 = 0.2;
const ROOT_FIRST_PLAY_REDUCTION: f32 = 0.1;
/// The standard deviation of utility in an ordinary position, and the visits that this belief is worth.
const USUAL_DEVIATION: f32 = 0.4;
const USUAL_DEVIATION_WEIGHT: f32 = 2.0;

/// The way from the root to where a visit ends.
#[derive(Default)]
pub struct Line {
    /// The index of each child.
    pub path: Vec<usize>,
    pub moves: Vec<Move>,
    pub end: End,
}

/// What a visit comes to.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum End {
    /// A known end of the game.
    #[default]
    Terminal,
    /// A position that has yet to be evaluated.
    New,
    /// One that another visit is evaluating. This visit must be withdrawn, but until then it steers others away.
    Collision,
}

impl Node {
    /// Begins a visit, and adds its way to `line`.
    pub fn descend(&mut self, root_moves: Option<&[RootMove]>, restrictions: &Restrictions, line: &mut Line) {
        let is_permitted = |play| restrictions.permit(self.to_play, play, line.moves.len());
        if let Some(index) = (!self.is_terminal()).then(|| self.select(root_moves, is_permitted)).flatten() {
            line.path.push(index);
            line.moves.push(self.play(index));
            if self.children.len() <= index {
                self.children.resize_with(index + 1, Child::default);
            }
            match &mut self.children[index] {
                Child::Searched(child) => child.descend(None, restrictions, line),
                Child::Pending(visits) => (*visits, line.end) = (*visits + 1, End::Collision),
                untried => (*untried, line.end) = (Child::Pending(1), End::New),
            }
        }
        self.in_flight += 1;
    }

    /// Takes back a visit that has begun, as if it never had.
    pub fn withdraw(&mut self, path: &[usize]) {
        self.in_flight -= 1;
        if let [index, rest @ ..] = path {
            match &mut self.children[*index] {
                Child::Searched(child) => child.withdraw(rest),
                Child::Pending(visits @ 2..) => *visits -= 1,
                pending => *pending = Child::Untried,
            }
            while matches!(self.children.last(), Some(Child::Untried)) {
                self.children.pop();
            }
        }
    }

    fn select(&self, root_moves: Option<&[RootMove]>, is_permitted: impl Fn(Move) -> bool) -> Option<usize> {
        let (mut weight, mut tried_prior) = (0.0, 0.0);
        for (index, child) in self.searched() {
            weight += child.mean.weight;
            tried_prior += self.prior(index);
        }
        let exploration = self.exploration(weight);
        let reduction = if root_moves.is_some() { ROOT_FIRST_PLAY_REDUCTION } else { FIRST_PLAY_REDUCTION };
        let trust = tried_prior.powi(2).min(1.0);
        let first_play = self.to_play.lead(trust * self.mean.utility + (1.0 - trust) * self.own_utility)
            - reduction * tried_prior.sqrt();

        let urgency = |RootMove { index, prior, penalty }| {
            let (utility, weight) = match self.children.get(index) {
                Some(&Child::Pending(visits)) => (first_play, visits as f32),
                Some(Child::Searched(child)) => {
                    (self.to_play.lead(child.mean.utility), child.mean.weight + child.in_flight as f32)
                }
                _ => (first_play, 0.0),
            };
            (index, utility - penalty + exploration * prior / (1.0 + weight))
        };
        let better = |best: (usize, f32), next: (usize, f32)| if next.1 > best.1 { next } else { best };
        let best = match root_moves {
            Some(moves) => moves.iter().copied().map(urgency).reduce(better),
            None => self
                .contenders(is_permitted)
                .map(|index| urgency(RootMove { index, prior: self.prior(index), penalty: 0.0 }))
                .reduce(better),
        };
        best.map(|(index, _)| index)
    }

    /// The moves that a visit may take below the root. Of the untried ones only the likeliest can win, and a side
    /// that is permitted nothing passes.
    fn contenders(&self, is_permitted: impl Fn(Move) -> bool) -> impl Iterator<Item = usize> {
        let is_permitted = move |&index: &usize| is_permitted(self.play(index));
        let untried = (self.children.len()..self.prediction.moves.len()).find(&is_permitted);
        let mut permitted = (0..self.children.len()).filter(is_permitted).chain(untried).peekable();
        let pass = if permitted.peek().is_none() { self.index_of(Move::Pass) } else { None };
        permitted.chain(pass)
    }

    /// The factor of a move's prior. It grows with the children's `weight`, and with how much they disagree.
    fn exploration(&self, weight: f32) -> f32 {
        let deviation = if self.mean.weight <= 1.0 {
            USUAL_DEVIATION
        } else {
            let squares = USUAL_DEVIATION.powi(2) * USUAL_DEVIATION_WEIGHT
                + self.mean.variance() * self.mean.weight
                + self.mean.utility.powi(2);
            (squares / (USUAL_DEVIATION_WEIGHT + self.mean.weight - 1.0)).sqrt()
        };
        let c_puct = 1.0 + 0.45 * (weight / 500.0).ln_1p();
        c_puct * (weight + 0.01).sqrt() * (0.15 + 0.85 * deviation / USUAL_DEVIATION)
    }
}
