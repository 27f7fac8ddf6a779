//! One thread's share of a search: down the tree, a playout, and back up.

use std::sync::atomic::Ordering::Relaxed;

use super::node::{Node, Reward};
use super::tree::Tree;
use crate::games::go::engine::classic::board::{FastBoard, Vertex, VertexMap};
use crate::games::go::engine::classic::ownership_counts::OwnershipCounts;
use crate::games::go::engine::classic::playout::Playout;
use crate::games::go::engine::classic::prior::{PRIORS, pass_prior};
use crate::games::go::engine::classic::rng::Rng;
use crate::games::go::engine::classic::utility::Utility;
use crate::games::go::{ByColour, Colour};

/// The visits after which a leaf grows children, while memory is plentiful.
const EXPAND_VISITS: u32 = 3;
/// The most stones that are considered in a position below the root.
const MAX_CHILDREN: usize = 40;
/// The larger the board, the less a playout says about one move, and the more the priors are trusted.
const BIAS_PER_LINE: f32 = 0.0017;

/// A search thread's own board, playout policy and buffers.
pub struct Worker<'a> {
    tree: &'a Tree,
    utility: Utility,
    bias: f32,
    board: FastBoard,
    playout: Playout,
    path: Vec<&'a Node>,
    /// Those of the path, then those of the playout.
    moves: Vec<Vertex>,
    ranked: Vec<(Vertex, f32)>,
    pub counts: OwnershipCounts,
}

impl<'a> Worker<'a> {
    pub fn new(tree: &'a Tree, utility: Utility, rng: Rng) -> Worker<'a> {
        Worker {
            tree,
            utility,
            bias: BIAS_PER_LINE * (tree.board.size().area() as f32).sqrt(),
            board: tree.board.clone(),
            playout: Playout::new(&tree.board, rng),
            path: Vec::new(),
            moves: Vec::new(),
            ranked: Vec::new(),
            counts: OwnershipCounts::new(tree.board.size()),
        }
    }

    /// One iteration: selection, expansion, a playout and back-up.
    pub fn simulate(&mut self) {
        self.descend();
        self.playout.run(&mut self.board, |vertex| self.moves.push(vertex));
        let area_lead = self.counts.add_playout(&self.board);
        self.back_up(area_lead);
    }

    fn descend(&mut self) {
        self.board.copy_from(&self.tree.board);
        self.path.clear();
        self.moves.clear();
        let mut node = &self.tree.root;
        loop {
            if node.children.get().is_none() && self.should_expand(node) {
                self.expand(node);
            }
            let child = node.select(self.bias);
            node.enter();
            self.path.push(node);
            let Some(child) = child else { return };
            self.board.play(child.vertex);
            self.moves.push(child.vertex);
            node = child;
        }
    }

    /// The fuller the tree, the more visits a leaf needs, so a long search spends its memory on its main lines.
    fn should_expand(&self, leaf: &Node) -> bool {
        let (nodes, capacity) = (self.tree.nodes.load(Relaxed), self.tree.capacity);
        let is_over = self.moves.ends_with(&[Vertex::PASS; 2]);
        !is_over && nodes < capacity && leaf.visits() >= EXPAND_VISITS << (8 * nodes / capacity)
    }

    fn expand(&mut self, leaf: &Node) {
        PRIORS.rank(&self.board, &mut self.playout.ladders, &mut self.ranked);
        self.ranked.retain(|&(vertex, _)| !self.board.spoils_eye(vertex));
        let pass = (Vertex::PASS, pass_prior(self.ranked.len()));
        self.ranked.truncate(MAX_CHILDREN);
        self.ranked.push(pass);
        if leaf
            .children
            .set(self.ranked.iter().map(|&(vertex, prior)| Node::new(vertex, prior)).collect())
            .is_ok()
        {
            self.tree.nodes.fetch_add(self.ranked.len(), Relaxed);
        }
    }

    fn back_up(&mut self, area_lead: i32) {
        let (reward, half_wins) = (self.utility.reward(area_lead), self.utility.half_wins(area_lead));
        let rewards = ByColour { black: Reward::new(reward), white: Reward::new(1.0 - reward) };
        let first = self.tree.board.to_play();
        self.playout.replies.learn(
            &self.moves,
            first,
            if reward > 0.5 { Colour::Black } else { Colour::White },
        );
        let mover = |depth: usize| if depth.is_multiple_of(2) { first } else { !first };
        // Going backwards leaves each point with whoever played there first, from the present depth on.
        let mut first_on: VertexMap<Option<Colour>> = VertexMap::filled(None);
        for (depth, &vertex) in self.moves.iter().enumerate().rev() {
            first_on[vertex] = Some(mover(depth));
            let Some(node) = self.path.get(depth) else { continue };
            first_on[Vertex::PASS] = None;
            for child in node.children().iter().filter(|child| first_on[child.vertex] == Some(mover(depth))) {
                child.update_rave(rewards[mover(depth)]);
            }
            node.leave(rewards[!mover(depth)], half_wins, area_lead);
        }
    }
}
