//! What a tree has found: its best move, its lines and its ownership.

use super::node::{Mean, Node};
use super::prediction::{Value, ownership_grid};
use super::tree::Tree;
use super::utility::RADIUS;
use crate::games::go::engine::{Candidate, Report, SearchDetails};
use crate::games::go::{Game, Grid, Move, Size};

/// The standard errors by which a lower confidence bound lies under the mean.
const CONFIDENCE: f32 = 5.0;
/// A move needs this share of the heaviest move's weight to be chosen for its bound.
const LEAST_WEIGHT_SHARE: f32 = 0.15;
/// A pass replaces a move in settled territory unless it looks worse by this many points, or this win rate.
const PASS_POINTS: f32 = 1.0;
const PASS_WIN_RATE: f32 = 0.05;
/// To be played, such a move must also raise the ownership of some point by this much, on its scale of -1 to 1.
const LEAST_OWNERSHIP_GAIN: f32 = 0.5;
/// A move outside settled territory replaces a pass if it gains this many points.
const LEAST_GAIN: f32 = 0.5;
/// Below this share of the visits a subtree is not walked, and its first evaluation gives its ownership.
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
        let mut candidates: Vec<_> = self
            .choices()
            .into_iter()
            .map(|Choice { play, node, .. }| self.candidate(play, node, node.line()))
            .collect();
        if candidates.is_empty() {
            let play = self.root_moves.first().map_or(Move::Pass, |first| root.play(first.index));
            candidates.push(self.candidate(play, root, Vec::new()));
        }
        Report {
            candidates,
            win_rate: root.mean.value.win_rate,
            lead: Some(root.mean.value.lead),
            ownership: Some(root.ownership(self.game.size())),
            visits: root.visits,
        }
    }

    /// `node` gives the figures, and `replies` the rest of the line with its visits.
    fn candidate(&self, play: Move, node: &Node, replies: Vec<(Move, u32)>) -> Candidate {
        let (line, line_visits) = [(play, node.visits)].into_iter().chain(replies).unzip();
        let details = SearchDetails {
            prior: self.root.index_of(play).map_or(0.0, |index| self.root.prior(index)),
            score_mean: node.mean.value.score,
            score_deviation: node.mean.score_deviation(),
            utility: node.mean.utility,
            utility_margin: utility_margin(&node.mean),
            line_visits,
            ownership: self.options.reports_move_ownership.then(|| node.ownership(self.game.size())),
        };
        let Value { win_rate, lead, .. } = node.mean.value;
        Candidate { play, visits: node.visits, win_rate, lead: Some(lead), line, details: Some(details) }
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
            colour.lead(node.mean.utility) - penalty - utility_margin(&node.mean)
        };
        let surest = (0..choices.len())
            .filter(|&rank| choices[rank].node.mean.weight >= least_weight)
            .min_by(|&one, &other| bound(choices[other]).total_cmp(&bound(choices[one])))
            .unwrap_or(0);
        let best = pass_or_play(&choices, surest, &self.game);
        choices[..=best].rotate_right(1);
        choices
    }
}

/// The rank of the move to play. Near the end the visits say little about a pass, since its prior is raised:
/// it is judged by the points that it loses.
fn pass_or_play(choices: &[Choice], surest: usize, game: &Game) -> usize {
    let colour = game.to_play();
    let Some(pass) = choices.iter().position(|choice| choice.play == Move::Pass) else { return surest };
    let rank = if surest == pass { usize::from(pass == 0) } else { surest };
    let Some(stone) = choices.get(rank) else { return pass };
    let (played, passed) = (stone.node.mean.value, choices[pass].node.mean);
    let looks_better = colour.lead(played.lead - passed.value.lead) >= PASS_POINTS
        || colour.lead(played.win_rate - passed.value.win_rate) >= PASS_WIN_RATE;
    // In a lost game a pass is a sure loss, so any move looks better. It must therefore also gain some point.
    let is_needed =
        looks_better && (stone.penalty == 0.0 || wins_a_point(stone.node, choices[pass].node, game));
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

/// Whether the side to play owns some point far more surely after its move than after a pass.
fn wins_a_point(played: &Node, passed: &Node, game: &Game) -> bool {
    let [played, passed] = [played, passed].map(|node| node.ownership(game.size()));
    game.size()
        .points()
        .any(|point| game.to_play().lead(played[point] - passed[point]) >= LEAST_OWNERSHIP_GAIN)
}

/// How far the mean utility may be off. A few visits that agree prove little, so the variance starts at its largest.
fn utility_margin(mean: &Mean) -> f32 {
    let samples = mean.weight.powi(2) / mean.weight_squared;
    CONFIDENCE * ((mean.variance() + RADIUS.powi(2) / (1.0 + samples.powi(3))) / samples).sqrt()
}

impl Node {
    /// The heaviest line from here, with the visits after each move.
    fn line(&self) -> Vec<(Move, u32)> {
        let steps = std::iter::successors(self.heaviest_child(), |(_, node)| node.heaviest_child());
        steps.map(|(play, node)| (play, node.visits)).take(LONGEST_LINE - 1).collect()
    }

    fn heaviest_child(&self) -> Option<(Move, &Node)> {
        let heaviest = self.searched().min_by(|one, other| other.1.mean.weight.total_cmp(&one.1.mean.weight));
        heaviest.map(|(index, child)| (self.play(index), child))
    }

    /// The subtree's mean.
    fn ownership(&self, size: Size) -> Grid<f32> {
        ownership_grid(size, |sums| self.add_ownership(1.0, sums))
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
