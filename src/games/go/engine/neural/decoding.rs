//! The meaning of a network's last values.

use super::compute::Network;
use super::evaluation::Evaluation;
use super::tensors::Outputs;
use crate::games::go::{Colour, Game, KoRule, Size, Symmetry};

/// How unsure a network says that it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Uncertainty {
    /// How long the winner will stay in doubt, in no particular unit.
    pub variance_time: f32,
    /// The expected error, a few moves on, of the win's chance less the loss's.
    pub value_error: f32,
    /// The same for the score.
    pub score_error: f32,
}

impl Uncertainty {
    /// A network of version 8 does not say.
    pub fn of(network: &Network, outputs: &Outputs) -> Option<Uncertainty> {
        let ([.., time, value, score], scale) = (outputs.score.map(bounded), network.multipliers());
        let error = |raw: f32, multiplier: f32| match network.version() {
            14.. => softplus(raw / 2.0) * multiplier.sqrt(),
            _ => (softplus(raw) * multiplier).sqrt(),
        };
        let (value_error, score_error) = match network.version() {
            ..9 => return None,
            9 => (softplus(value), softplus(score) * 10.0),
            _ => (error(value, scale.short_term_value_error), error(score, scale.short_term_score_error)),
        };
        Some(Uncertainty { variance_time: softplus(time) * scale.variance_time, value_error, score_error })
    }
}

/// `legal` tells which of the game's points the side to play may take.
pub fn decode(
    network: &Network,
    outputs: &Outputs,
    game: &Game,
    symmetry: Symmetry,
    legal: &[bool],
    evaluation: &mut Evaluation,
) {
    read_policy(outputs, legal, game.size(), symmetry, &mut evaluation.policy);
    read_value(network, outputs, game, evaluation);
    let owned = |point| bounded(outputs.ownership[symmetry.index(point)]).tanh();
    evaluation.ownership.clear();
    evaluation.ownership.extend(game.size().points().map(|point| game.to_play().lead(owned(point))));
}

fn read_policy(outputs: &Outputs, legal: &[bool], size: Size, symmetry: Symmetry, policy: &mut Vec<f32>) {
    let indices = size.points().map(|point| symmetry.index(point)).chain([size.area()]);
    let legal = || legal.iter().chain(&[true]);
    let logit = |(index, &is_legal): (usize, &bool)| {
        if is_legal { bounded(outputs.policy[index]) } else { f32::NEG_INFINITY }
    };
    policy.clear();
    policy.extend(indices.zip(legal()).map(logit));
    softmax(policy);
    policy.iter_mut().zip(legal()).filter(|(_, is_legal)| !**is_legal).for_each(|(prior, _)| *prior = -1.0);
}

fn read_value(network: &Network, outputs: &Outputs, game: &Game, evaluation: &mut Evaluation) {
    let mut chances = outputs.value.map(bounded);
    if game.rules().ko_rule() != KoRule::Simple {
        chances[2] = f32::NEG_INFINITY;
    }
    softmax(&mut chances);
    if game.to_play() == Colour::White {
        chances.swap(0, 1);
    }
    [evaluation.win, evaluation.loss, evaluation.no_result] = chances;

    // The network's scores are those of games with a result. Any other counts as 0.
    let ([mean, deviation, lead, ..], scale) = (outputs.score, network.multipliers());
    let [mean, deviation, lead] =
        [mean * scale.score_mean, softplus(deviation) * scale.score_deviation, lead * scale.lead]
            .map(bounded);
    let decided = 1.0 - evaluation.no_result;
    evaluation.score_mean = game.to_play().lead(mean * decided);
    evaluation.score_deviation = (decided * (deviation.powi(2) + evaluation.no_result * mean.powi(2))).sqrt();
    evaluation.lead = game.to_play().lead(lead * decided);
}

/// A file's weights may be anything, and nothing that is worked out from an output may overflow.
fn bounded(output: f32) -> f32 {
    const LIMIT: f32 = 1e4;
    output.clamp(-LIMIT, LIMIT)
}

fn softmax(logits: &mut [f32]) {
    let greatest = logits.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - greatest).exp());
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|weight| *weight /= sum);
}

fn softplus(value: f32) -> f32 {
    value.max(0.0) + (-value.abs()).exp().ln_1p()
}
