//! From games to evaluations: their features, the network's run, and the decoding of its outputs.

use std::slice;

use super::compute::{Placed, Runner};
use super::decoding::{Uncertainty, decode};
use super::evaluation::{Evaluate, Evaluation, Query};
use super::features::Features;
use super::tensors::{Inputs, Outputs};
use crate::games::go::{Game, Rank, Symmetry};

/// One thread's use of a network, with the memory that it takes.
pub struct Evaluator {
    /// The players whom a human-style network is to imitate.
    pub(super) rank: Option<Rank>,
    pub(super) wants_trunk: bool,
    runner: Runner,
    features: Features,
    /// These three begin with the positions that were last evaluated.
    pub(super) inputs: Vec<Inputs>,
    pub(super) outputs: Vec<Outputs>,
    legal: Vec<Vec<bool>>,
}

impl Evaluator {
    pub fn new(placed: impl Into<Placed>) -> Evaluator {
        let runner = Runner::new(placed);
        let features = Features::new(runner.network().pass_alive_allows_suicide());
        let (inputs, outputs, legal) = Default::default();
        Evaluator { rank: None, wants_trunk: false, runner, features, inputs, outputs, legal }
    }

    /// For a human-style network.
    pub fn imitating(placed: Placed, rank: Option<Rank>) -> Evaluator {
        Evaluator { rank, ..Evaluator::new(placed) }
    }

    /// About the position that was last evaluated. A network of version 8 does not say.
    pub fn uncertainty(&self) -> Option<Uncertainty> {
        Uncertainty::of(self.runner.network(), self.outputs.first()?)
    }

    fn fill(&mut self, queries: &[Query], evaluations: &mut [Evaluation]) {
        let room = self.inputs.len().max(queries.len());
        self.inputs.resize_with(room, Inputs::default);
        self.outputs.resize_with(room, Outputs::default);
        self.legal.resize_with(room, Vec::new);
        let symmetry = |query: &Query| Symmetry::new(query.game.size(), query.symmetry);
        for ((query, inputs), legal) in queries.iter().zip(&mut self.inputs).zip(&mut self.legal) {
            self.features.fill(query.game, symmetry(query), query.advantage, inputs);
            (inputs.rank, inputs.wants_trunk) = (self.rank, self.wants_trunk);
            self.features.legal().clone_into(legal);
        }
        self.runner.run(&self.inputs[..queries.len()], &mut self.outputs);
        for (at, (query, evaluation)) in queries.iter().zip(evaluations).enumerate() {
            decode(
                self.runner.network(),
                &self.outputs[at],
                query.game,
                symmetry(query),
                &self.legal[at],
                evaluation,
            );
        }
    }
}

impl Evaluate for Evaluator {
    fn evaluate(&mut self, game: &Game, symmetry: u8, advantage: f32, evaluation: &mut Evaluation) {
        self.fill(&[Query { game, symmetry, advantage }], slice::from_mut(evaluation));
    }

    fn batch(&self) -> usize {
        self.runner.batch()
    }

    fn evaluate_all(&mut self, queries: &[Query]) -> Vec<Evaluation> {
        let mut evaluations = vec![Evaluation::default(); queries.len()];
        self.fill(queries, &mut evaluations);
        evaluations
    }
}
