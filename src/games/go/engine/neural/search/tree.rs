//! The search tree of one position, which passes on what it can to the next.

use std::sync::Arc;

use super::bias::Biases;
use super::endgame::{Removal, RootMove, root_moves};
use super::node::Node;
use super::prediction::Prediction;
use super::utility::Utility;
use crate::games::go::engine::SearchOptions;
use crate::games::go::{Game, Move};

/// The search tree, which is kept from one move to the next.
pub struct Tree {
    pub(super) game: Game,
    pub(super) root: Node,
    pub(super) root_moves: Vec<RootMove>,
    pub(super) utility: Utility,
    pub(super) biases: Biases,
    pub(super) options: SearchOptions,
    is_nearly_over: bool,
    /// White's playout doubling advantage in every evaluation.
    advantage: f32,
}

impl Tree {
    /// A tree for `game`, which has not ended. It calls `predict` unless `old` has searched the position.
    pub fn new(
        game: Game,
        advantage: f32,
        removal: Removal,
        old: Option<Tree>,
        predict: impl FnOnce(&Game) -> Arc<Prediction>,
    ) -> Tree {
        let utility_at = |score| Utility::new(game.size(), score);
        let kept = old
            .filter(|old| old.advantage == advantage && old.options.restrictions.is_empty())
            .and_then(|old| old.into_subtree(&game));
        let mut root =
            kept.unwrap_or_else(|| Node::new(predict(&game), game.to_play(), None, &utility_at(0.0)));
        let (utility, mut biases) = (utility_at(root.mean.value.score), Biases::default());
        root.rejudge(&utility, &mut biases);
        let (root_moves, is_nearly_over) = root_moves(&game, &root.prediction, &removal, &utility);
        Tree {
            game,
            root,
            root_moves,
            utility,
            biases,
            options: SearchOptions::default(),
            is_nearly_over,
            advantage,
        }
    }

    /// Keeps the root to the moves that `options` permit, or to a pass if they permit none, and reshapes its priors.
    pub fn with_options(mut self, options: SearchOptions) -> Tree {
        let (root, moves) = (&self.root, &mut self.root_moves);
        let total =
            |moves: &[RootMove]| moves.iter().map(|one| one.prior).sum::<f32>().max(f32::MIN_POSITIVE);
        let before = total(moves);
        moves.retain(|one| options.restrictions.permit(root.to_play, root.play(one.index), 0));
        if moves.is_empty() {
            moves.extend(root.index_of(Move::Pass).map(|index| RootMove { index, prior: 1.0, penalty: 0.0 }));
        }
        moves.iter_mut().for_each(|one| one.prior = one.prior.powf(options.root_temperature.recip()));
        let (after, widening) = (total(moves), (1.0 + 4.0 * options.root_widening).recip());
        moves.iter_mut().for_each(|one| one.prior = (one.prior / after * before).powf(widening));
        Tree { options, ..self }
    }

    /// Whether the policy would play in settled territory, in a game that is nearly over.
    pub fn is_tempted_to_play_on(&self) -> bool {
        self.is_nearly_over && self.root_moves.first().is_some_and(RootMove::is_in_settled_territory)
    }

    /// Those that were kept from earlier searches included.
    pub fn visits(&self) -> u32 {
        self.root.visits
    }

    /// Whether there is more than one move to choose from.
    pub fn has_choice(&self) -> bool {
        self.root_moves.len() > 1
    }

    /// Black's.
    pub fn lead(&self) -> f32 {
        self.root.mean.value.lead
    }

    /// The policy's first choice and every other that is not in settled territory, with their priors.
    pub fn useful_moves(&self) -> Vec<(Move, f32)> {
        let useful = self
            .root_moves
            .iter()
            .enumerate()
            .filter(|&(rank, one)| rank == 0 || !one.is_in_settled_territory());
        useful.map(|(_, one)| (self.root.play(one.index), one.prior)).collect()
    }

    /// The node of `game`, if that goes on from the root's game along a line that was searched.
    fn into_subtree(self, game: &Game) -> Option<Node> {
        let Tree { game: mut replay, root: mut node, .. } = self;
        let (before, now) = (replay.history(), game.history());
        if before.start != now.start {
            return None;
        }
        for &(colour, play) in now.moves.strip_prefix(&before.moves[..])? {
            node = node.into_child(play).filter(|_| colour == replay.to_play())?;
            replay.play(play).ok()?;
        }
        let state = |game: &Game| (game.position_key(), game.handicap(), game.prisoners(), game.ko());
        (state(&replay) == state(game) && !node.is_terminal()).then_some(node)
    }
}
