//! One thread's share of a search: down the tree, a playout, and back up.

use std::sync::atomic::Ordering::Relaxed;

use super::Tree;
use super::node::{Node, Reward};
use crate::games::go::engine::board::{FastBoard, Map, Vertex};
use crate::games::go::engine::census::Census;
use crate::games::go::engine::dice::Dice;
use crate::games::go::engine::goal::Goal;
use crate::games::go::engine::playout::Playout;
use crate::games::go::engine::prior::{PRIORS, pass_prior};
use crate::games::go::{ByColour, Colour};

/// The visits after which a leaf grows children, while memory is plentiful.
const RIPE: u32 = 3;
/// The most stones that are considered in a position below the root.
const BREADTH: usize = 40;
/// The larger the board, the less a playout says about one move, and the more the priors are trusted.
const BIAS_A_LINE: f32 = 0.0017;

pub struct Worker<'a> {
    tree: &'a Tree,
    goal: Goal,
    bias: f32,
    board: FastBoard,
    playout: Playout,
    path: Vec<&'a Node>,
    /// Those of the path, then those of the playout.
    moves: Vec<Vertex>,
    ranked: Vec<(Vertex, f32)>,
    pub census: Census,
}

impl<'a> Worker<'a> {
    pub fn new(tree: &'a Tree, goal: Goal, dice: Dice) -> Worker<'a> {
        Worker {
            tree,
            goal,
            bias: BIAS_A_LINE * (tree.board.size().area() as f32).sqrt(),
            board: tree.board.clone(),
            playout: Playout::new(&tree.board, dice),
            path: Vec::new(),
            moves: Vec::new(),
            ranked: Vec::new(),
            census: Census::new(tree.board.size()),
        }
    }

    pub fn simulate(&mut self) {
        self.descend();
        self.playout.run(&mut self.board, |vertex| self.moves.push(vertex));
        let area_lead = self.census.count(&self.board);
        self.back_up(area_lead);
    }

    fn descend(&mut self) {
        self.board.copy_from(&self.tree.board);
        self.path.clear();
        self.moves.clear();
        let mut node = &self.tree.root;
        loop {
            if node.children.get().is_none() && self.is_ripe(node) {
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
    fn is_ripe(&self, leaf: &Node) -> bool {
        let (nodes, capacity) = (self.tree.nodes.load(Relaxed), self.tree.capacity);
        let is_over = self.moves.ends_with(&[Vertex::PASS; 2]);
        !is_over && nodes < capacity && leaf.visits() >= RIPE << (8 * nodes / capacity)
    }

    fn expand(&mut self, leaf: &Node) {
        PRIORS.rank(&self.board, &mut self.playout.ladders, &mut self.ranked);
        self.ranked.retain(|&(vertex, _)| !self.board.spoils_eye(vertex));
        let pass = (Vertex::PASS, pass_prior(self.ranked.len()));
        self.ranked.truncate(BREADTH);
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
        let (reward, half_wins) = (self.goal.reward(area_lead), self.goal.half_wins(area_lead));
        let rewards = ByColour { black: Reward::new(reward), white: Reward::new(1.0 - reward) };
        let first = self.tree.board.to_play();
        self.playout.replies.learn(
            &self.moves,
            first,
            if reward > 0.5 { Colour::Black } else { Colour::White },
        );
        let mover = |depth: usize| if depth.is_multiple_of(2) { first } else { !first };
        // Going backwards leaves each point with whoever played there first, from the present depth on.
        let mut first_on: Map<Option<Colour>> = Map::filled(None);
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
