//! Working out a node's mean from its children, once a visit has changed one of them.

use super::bias::{Biases, Observation};
use super::node::{Child, Mean, Node};
use super::utility::Utility;

/// A child that is worse by this much utility loses most of the weight that its prior does not justify.
const NOISE_SCALE: f32 = 0.15;
/// A child's weight is multiplied by its chance of being better than average, to this power.
const VALUE_WEIGHT_EXPONENT: f32 = 0.25;

impl Node {
    /// Ends the visit that went down `path`. `leaf` is what it found, unless it reached a terminal node.
    pub fn back_up(&mut self, path: &[usize], leaf: Option<Node>, biases: &mut Biases) {
        if let [index, rest @ ..] = path {
            match (&mut self.children[*index], leaf) {
                (Child::Searched(child), leaf) => child.back_up(rest, leaf, biases),
                (pending, Some(mut leaf)) => {
                    leaf.update(biases);
                    *pending = Child::Searched(Box::new(leaf));
                }
                (pending, None) => *pending = Child::Untried,
            }
        }
        self.in_flight -= 1;
        self.visits += 1;
        self.update(biases);
    }

    /// Judges the whole subtree by another utility, and enters it into a fresh table of biases.
    pub fn rejudge(&mut self, utility: &Utility, biases: &mut Biases) {
        for child in &mut self.children {
            if let Child::Searched(child) = child {
                child.rejudge(utility, biases);
            }
        }
        self.own_utility = utility.of(&self.prediction);
        self.observation = Observation::default();
        self.update(biases);
    }

    fn update(&mut self, biases: &mut Biases) {
        if self.is_terminal() {
            self.mean = Mean::of(&self.prediction, self.own_utility, self.visits as f32);
            return;
        }
        let mut mean = Mean::default();
        for ((_, child), weight) in self.searched().zip(self.child_weights()) {
            mean.add(&child.mean, weight);
        }
        let mut utility = self.own_utility;
        if let Some(tactic) = self.tactic {
            if mean.weight > 0.0 {
                let observation = Observation::new(mean.utility - utility, mean.weight);
                biases.observe(tactic, self.observation, observation);
                self.observation = observation;
            }
            utility += biases.correction(tactic);
        }
        mean.add(&Mean::of(&self.prediction, utility, 1.0), 1.0);
        self.mean = mean;
        self.bytes = size_of::<Node>()
            + self.prediction.bytes()
            + self.children.capacity() * size_of::<Child>()
            + self.searched().map(|(_, child)| child.bytes).sum::<usize>();
    }

    /// The weight of each searched child. Visits that only explored a bad move count for less.
    fn child_weights(&self) -> Vec<f32> {
        let utility = |child: &Node| self.to_play.lead(child.mean.utility);
        let mut weights = Vec::with_capacity(self.children.len());
        let (mut total, mut total_prior, mut total_utility) = (0.0, 0.0, 0.0);
        for (index, child) in self.searched() {
            let mut weight = child.mean.weight;
            if total_prior > 0.0 {
                let shortfall = (total_utility / total - utility(child)).max(0.0);
                let excess = (weight - 2.0 * total * self.prior(index) / total_prior).max(0.0);
                weight -= excess * (1.0 - (-shortfall / NOISE_SCALE).exp());
            }
            weights.push(weight);
            total += weight;
            total_prior += self.prior(index);
            total_utility += weight * utility(child);
        }
        for (weight, (_, child)) in weights.iter_mut().zip(self.searched()) {
            let deviations = (utility(child) - total_utility / total) * (1.5 * weight.sqrt()).sqrt();
            *weight *= (student_t3(deviations) + 1e-4).powf(VALUE_WEIGHT_EXPONENT);
        }
        let scale = total / weights.iter().sum::<f32>();
        weights.iter_mut().for_each(|weight| *weight *= scale);
        weights
    }
}

/// The distribution function of Student's t with three degrees of freedom.
fn student_t3(t: f32) -> f32 {
    let x = t / 3f32.sqrt();
    0.5 + (x / (1.0 + x * x) + x.atan()) / std::f32::consts::PI
}
