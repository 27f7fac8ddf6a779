//! Moving through the tree, which changes nothing in the record.

use std::iter::successors;

use super::Session;
use crate::games::go::record::{NodeId, Tree};
use crate::games::go::{Colour, Move};

/// A way through the record.
#[derive(Clone, Copy, Debug)]
pub enum Way {
    Back(usize),
    Forward(usize),
    Start,
    /// The end of the current line.
    End,
    /// The last position of the main line, where [`Session::is_at_end`] holds.
    Game,
    PreviousVariation,
    NextVariation,
    To(NodeId),
}

impl Session {
    /// Goes that way, as far as the record allows.
    pub fn go(&mut self, way: Way) {
        match way {
            Way::Back(nodes) => self.back(nodes),
            Way::Forward(nodes) => self.forward(nodes),
            Way::Start => self.visit(NodeId::ROOT),
            Way::End => self.forward(usize::MAX),
            Way::Game => self.visit(self.state.end),
            Way::PreviousVariation => self.previous_variation(),
            Way::NextVariation => self.next_variation(),
            Way::To(node) => self.go_to(node),
        }
    }

    /// Makes a change at another node, if the record still has it, and comes back.
    pub fn at_node(&mut self, node: NodeId, change: impl FnOnce(&mut Session)) {
        if self.tree().is_attached(node) {
            let shown = self.node();
            self.visit(node);
            change(self);
            self.go_to(shown);
        }
    }

    /// Goes to a node of [`Session::layout`]. One that is no longer in the tree is ignored.
    pub fn go_to(&mut self, node: NodeId) {
        if self.tree().is_attached(node) {
            self.visit(node);
        }
    }

    pub fn can_go_back(&self) -> bool {
        self.node() != NodeId::ROOT
    }

    pub fn can_go_forward(&self) -> bool {
        self.tree().first_child(self.node()).is_some()
    }

    /// Goes back as many nodes, or as far as it can.
    pub fn back(&mut self, nodes: usize) {
        let target = self.tree().ancestors(self.node()).nth(nodes);
        self.visit(target.unwrap_or(NodeId::ROOT));
    }

    /// Goes on as many nodes, or as far as it can. At a fork it takes the branch last visited.
    pub fn forward(&mut self, nodes: usize) {
        self.visit(self.line_after(self.node()).take(nodes).last().unwrap_or(self.node()));
    }

    pub fn has_previous_variation(&self) -> bool {
        self.branch_beside(Tree::previous_sibling).is_some()
    }

    pub fn has_next_variation(&self) -> bool {
        self.branch_beside(Tree::next_sibling).is_some()
    }

    /// Goes to the same depth in the branch before this one, or as deep as that branch goes.
    pub fn previous_variation(&mut self) {
        self.change_variation(Tree::previous_sibling);
    }

    pub fn next_variation(&mut self) {
        self.change_variation(Tree::next_sibling);
    }

    /// The moves that the record continues with, the main one first. Guess mode hides them.
    pub fn next_moves(&self) -> impl Iterator<Item = (NodeId, Colour, Move)> {
        self.tree().children(self.node()).filter(|_| self.guesses.is_none()).filter_map(|child| {
            let (colour, mv) = self.tree().properties(child).played(self.size())?;
            Some((child, colour, mv))
        })
    }

    /// The nodes that going forward from `node` would pass.
    pub(super) fn line_after(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let tree = self.tree();
        let next = move |&node: &NodeId| {
            let visited = self.visited.get(&node).copied();
            visited.filter(|&child| tree.parent(child).is_some()).or(tree.first_child(node))
        };
        successors(next(&node), next)
    }

    /// Moves the cursor, and remembers each branch that it leaves.
    pub(super) fn step_to(&mut self, target: NodeId) {
        let (record, from) = (&self.collection.games()[self.game_index], self.cursor.node());
        let tree = record.tree();
        self.cursor.refresh(record, target);
        for left in tree.ancestors(from).take_while(|&node| !self.cursor.is_on_path(tree, node)) {
            match tree.parent(left) {
                Some(fork) if tree.previous_sibling(left).is_some() => self.visited.insert(fork, left),
                parent => parent.and_then(|parent| self.visited.remove(&parent)),
            };
        }
    }

    fn visit(&mut self, node: NodeId) {
        self.step_to(node);
        self.update_derived();
    }

    fn change_variation(&mut self, beside: fn(&Tree, NodeId) -> Option<NodeId>) {
        if let Some(branch) = self.branch_beside(beside) {
            let deeper = self.tree().depth(self.node()) - self.tree().depth(branch);
            self.visit(self.line_after(branch).take(deeper).last().unwrap_or(branch));
        }
    }

    fn branch_beside(&self, beside: fn(&Tree, NodeId) -> Option<NodeId>) -> Option<NodeId> {
        self.tree().ancestors(self.node()).find_map(|node| beside(self.tree(), node))
    }
}
