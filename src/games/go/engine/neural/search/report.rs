//! What a tree has found: its best move, its lines and its ownership.

use super::node::{Mean, Node};
use super::prediction::ownership_grid;
use super::tree::Tree;
use super::utility::RADIUS;
use crate::games::go::engine::{Candidate, Report};
use crate::games::go::{Colour, Move};

/// The standard errors by which a lower confidence bound lies under the mean.
const CONFIDENCE: f32 = 5.0;
/// A move needs this share of the heaviest move's weight to be chosen for its bound.
const LEAST_WEIGHT_SHARE: f32 = 0.15;
/// A pass replaces a move in settled territory unless it looks worse by this many points, or this win rate.
const PASS_POINTS: f32 = 1.0;
const PASS_WIN_RATE: f32 = 0.05;
/// A move outside settled territory replaces a pass if it gains this many points.
const LEAST_GAIN: f32 = 0.5;
/// A subtree with a smaller share of the visits lends its first evaluation's ownership to them all.
const LEAST_OWNERSHIP_SHARE: f32 = 0.005;
const LONGEST_LINE: usize = 20;

/// A searched move at the root.
#[derive(Clone, Copy)]
struct Choice<'a> {
    play: Move,
    node: &'a Node,
    penalty: f32,
}

impl Tree {
    /// The first candidate is the move to play. Before any move has been searched, it is the policy's first.
    pub fn report(&self) -> Report {
        let root = &self.root;
        let candidate = |play, node: &Node, line| Candidate {
            play,
            visits: node.visits,
            win_rate: node.mean.value.win_rate,
            lead: Some(node.mean.value.lead),
            line,
        };
        let searched = |Choice { play, node, .. }| candidate(play, node, node.line_after(play));
        let mut candidates: Vec<_> = self.choices().into_iter().map(searched).collect();
        if candidates.is_empty() {
            let play = self.root_moves.first().map_or(Move::Pass, |first| root.play(first.index));
            candidates.push(candidate(play, root, vec![play]));
        }
        Report {
            candidates,
            win_rate: root.mean.value.win_rate,
            lead: Some(root.mean.value.lead),
            ownership: Some(ownership_grid(self.game.size(), |sums| root.add_ownership(1.0, sums))),
            visits: root.visits,
        }
    }

    /// The best first, and the rest by weight.
    fn choices(&self) -> Vec<Choice<'_>> {
        let colour = self.root.to_play;
        let choice = |(index, node)| {
            let penalty = self.root_moves.iter().find(|allowed| allowed.index == index)?.penalty;
            Some(Choice { play: self.root.play(index), node, penalty })
        };
        let mut choices: Vec<_> = self.root.searched().filter_map(choice).collect();
        choices.sort_by(|one, other| other.node.mean.weight.total_cmp(&one.node.mean.weight));
        let Some(&heaviest) = choices.first() else { return choices };

        let least_weight = (LEAST_WEIGHT_SHARE * heaviest.node.mean.weight).max(2.0);
        let bound = |Choice { node, penalty, .. }: Choice| {
            colour.lead(node.mean.utility) - penalty - CONFIDENCE * standard_error(&node.mean)
        };
        let surest = (0..choices.len())
            .filter(|&rank| choices[rank].node.mean.weight >= least_weight)
            .min_by(|&one, &other| bound(choices[other]).total_cmp(&bound(choices[one])))
            .unwrap_or(0);
        let best = pass_or_play(&choices, surest, colour);
        choices[..=best].rotate_right(1);
        choices
    }
}

/// The rank of the move to play. Near the end the visits say little about a pass, since its prior is raised:
/// it is judged by the points that it loses.
fn pass_or_play(choices: &[Choice], surest: usize, colour: Colour) -> usize {
    let Some(pass) = choices.iter().position(|choice| choice.play == Move::Pass) else { return surest };
    let rank = if surest == pass { usize::from(pass == 0) } else { surest };
    let Some(stone) = choices.get(rank) else { return pass };
    let (played, passed) = (stone.node.mean.value, choices[pass].node.mean);
    let is_needed = colour.lead(played.lead - passed.value.lead) >= PASS_POINTS
        || colour.lead(played.win_rate - passed.value.win_rate) >= PASS_WIN_RATE;
    let is_better =
        if surest == pass { is_needed && stone.node.visits > 1 } else { is_needed || stone.penalty == 0.0 };
    if is_better {
        return rank;
    }
    let gains = |&Choice { node, penalty, .. }: &Choice| {
        penalty == 0.0
            && node.visits > 1
            && colour.lead(node.mean.value.lead - passed.value.lead) > LEAST_GAIN
            && colour.lead(node.mean.utility - passed.utility) > 0.0
    };
    choices.iter().position(gains).unwrap_or(pass)
}

/// Of the mean utility. A few visits that agree prove little, so the variance starts at its largest.
fn standard_error(mean: &Mean) -> f32 {
    let samples = mean.weight.powi(2) / mean.weight_squared;
    ((mean.variance() + RADIUS.powi(2) / (1.0 + samples.powi(3))) / samples).sqrt()
}

impl Node {
    /// `play`, which led here, and then the heaviest line.
    fn line_after(&self, play: Move) -> Vec<Move> {
        let steps = std::iter::successors(Some((play, self)), |&(_, node)| {
            let heaviest =
                node.searched().min_by(|one, other| other.1.mean.weight.total_cmp(&one.1.mean.weight));
            heaviest.map(|(index, child)| (node.play(index), child))
        });
        steps.map(|(play, _)| play).take(LONGEST_LINE).collect()
    }

    /// Adds `share` of the subtree's mean ownership to `sums`.
    fn add_ownership(&self, share: f32, sums: &mut [f32]) {
        let mut own_share = share;
        if share >= LEAST_OWNERSHIP_SHARE {
            own_share /= 1.0 + self.searched().map(|(_, child)| child.mean.weight).sum::<f32>();
            self.searched().for_each(|(_, child)| child.add_ownership(own_share * child.mean.weight, sums));
        }
        self.prediction.add_ownership(own_share, sums);
    }
}
