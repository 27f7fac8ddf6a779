//! One position of the tree, and what the search below it has found.

use std::sync::Arc;

use super::bias::{Observation, Tactic};
use super::prediction::{Prediction, Value};
use super::utility::Utility;
use crate::games::go::{Colour, Move};

/// A position that has been evaluated, with what the search has found below it.
pub struct Node {
    pub prediction: Arc<Prediction>,
    pub to_play: Colour,
    /// In the order of the prediction's moves, up to the last that was tried.
    pub children: Vec<Child>,
    /// Of the prediction alone.
    pub own_utility: f32,
    pub visits: u32,
    /// The visits that have begun through here and not ended. They lessen the urge to explore it, as ended ones do.
    pub in_flight: u32,
    pub mean: Mean,
    /// The memory of the whole subtree.
    pub bytes: usize,
    pub tactic: Option<Tactic>,
    pub observation: Observation,
}

/// What is known of the position after one of a node's moves.
#[derive(Default)]
pub enum Child {
    #[default]
    Untried,
    /// It is being evaluated, and so many visits have come to it meanwhile, with the one that it is evaluated for.
    Pending(u32),
    Searched(Box<Node>),
}

/// A weighted mean of a subtree's evaluations, from Black's side.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    pub value: Value,
    /// Of the final score, with the spread that each evaluation expects.
    pub score_squared: f32,
    pub utility: f32,
    pub utility_squared: f32,
    /// The sum of the weights, and of their squares.
    pub weight: f32,
    pub weight_squared: f32,
}

impl Mean {
    /// Of `count` evaluations that are all alike.
    pub fn of(prediction: &Prediction, utility: f32, count: f32) -> Mean {
        let value = prediction.value;
        let score_squared = value.score.powi(2) + prediction.score_deviation.powi(2);
        Mean {
            value,
            score_squared,
            utility,
            utility_squared: utility * utility,
            weight: count,
            weight_squared: count,
        }
    }

    /// Takes in `other`, with its weights scaled to add up to `weight`.
    pub fn add(&mut self, other: &Mean, weight: f32) {
        self.weight += weight;
        self.weight_squared += other.weight_squared * (weight / other.weight).powi(2);
        let share = weight / self.weight;
        let blend = |mean: &mut f32, other: f32| *mean += share * (other - *mean);
        blend(&mut self.value.win_rate, other.value.win_rate);
        blend(&mut self.value.score, other.value.score);
        blend(&mut self.value.lead, other.value.lead);
        blend(&mut self.score_squared, other.score_squared);
        blend(&mut self.utility, other.utility);
        blend(&mut self.utility_squared, other.utility_squared);
    }

    pub fn score_deviation(&self) -> f32 {
        (self.score_squared - self.value.score.powi(2)).max(0.0).sqrt()
    }

    /// Of the utility.
    pub fn variance(&self) -> f32 {
        (self.utility_squared - self.utility * self.utility).max(0.0)
    }
}

impl Node {
    /// A node with one visit.
    pub fn new(
        prediction: Arc<Prediction>,
        to_play: Colour,
        tactic: Option<Tactic>,
        utility: &Utility,
    ) -> Node {
        let own_utility = utility.of(&prediction);
        Node {
            mean: Mean::of(&prediction, own_utility, 1.0),
            bytes: size_of::<Node>() + prediction.bytes(),
            prediction,
            to_play,
            children: Vec::new(),
            own_utility,
            visits: 1,
            in_flight: 0,
            tactic,
            observation: Observation::default(),
        }
    }

    /// Whether the game ends here.
    pub fn is_terminal(&self) -> bool {
        self.prediction.moves.is_empty()
    }

    /// The children that have been evaluated, each with the index of its move.
    pub fn searched(&self) -> impl Iterator<Item = (usize, &Node)> {
        self.children.iter().enumerate().filter_map(|(index, child)| match child {
            Child::Searched(node) => Some((index, &**node)),
            _ => None,
        })
    }

    pub fn play(&self, index: usize) -> Move {
        self.prediction.moves[index].0
    }

    pub fn prior(&self, index: usize) -> f32 {
        self.prediction.moves[index].1
    }

    /// Among the prediction's moves.
    pub fn index_of(&self, play: Move) -> Option<usize> {
        self.prediction.moves.iter().position(|&(other, _)| other == play)
    }

    /// The subtree after `play`, without the rest.
    pub fn into_child(mut self, play: Move) -> Option<Node> {
        let index = self.index_of(play)?;
        match std::mem::take(self.children.get_mut(index)?) {
            Child::Searched(node) => Some(*node),
            _ => None,
        }
    }
}
