//! A game tree in an arena, so that no depth of nesting can overflow the stack.

use std::iter::successors;
use std::num::NonZeroU32;

use super::Properties;
use super::arena::Arena;

/// A node of one [`Tree`]. It stays valid while the tree lives, even once the node is detached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    pub const ROOT: NodeId = NodeId(NonZeroU32::MIN);

    /// A place in a table of [`Tree::capacity`] entries.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug, Default)]
struct Node {
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    previous: Option<NodeId>,
    next: Option<NodeId>,
    depth: u32,
    properties: Properties,
}

/// A game's nodes. A node's first child continues its line, and the others are variations.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Arena<Node>,
}

impl Tree {
    pub fn new(root: Properties) -> Tree {
        Tree { nodes: Arena::of(Node { properties: root, ..Node::default() }) }
    }

    /// Gives back the spare room of a tree that has just been read.
    pub fn shrink(&mut self) {
        self.nodes.shrink_to_fit();
    }

    /// Whether one is a copy of the other, and neither has been changed since.
    pub(super) fn is_copy_of(&self, other: &Tree) -> bool {
        self.nodes.is_copy_of(&other.nodes)
    }

    /// The number of nodes ever made, detached ones included.
    pub fn capacity(&self) -> usize {
        self.nodes.len()
    }

    pub fn properties(&self, id: NodeId) -> &Properties {
        &self.node(id).properties
    }

    pub fn properties_mut(&mut self, id: NodeId) -> &mut Properties {
        &mut self.node_mut(id).properties
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent
    }

    /// The number of nodes above `id`.
    pub fn depth(&self, id: NodeId) -> usize {
        self.node(id).depth as usize
    }

    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).first_child
    }

    pub fn last_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).last_child
    }

    pub fn previous_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).previous
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next
    }

    /// Whether a node starts one of several branches.
    pub fn has_siblings(&self, id: NodeId) -> bool {
        self.previous_sibling(id).or(self.next_sibling(id)).is_some()
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// `id`, its parent, and so on up.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&node| self.parent(node))
    }

    /// The root, its first child, and so on down.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(NodeId::ROOT)
    }

    /// `id`, its first child, and so on down.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&node| self.first_child(node))
    }

    /// Every attached node, in the order of a file: each before its children, and they before its siblings.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&node| {
            self.first_child(node).or_else(|| self.ancestors(node).find_map(|above| self.next_sibling(above)))
        })
    }

    /// Whether `id` can be reached from the root.
    pub fn is_attached(&self, id: NodeId) -> bool {
        id.index() < self.nodes.len() && self.ancestors(id).last() == Some(NodeId::ROOT)
    }

    /// Adds a node as the last child of `parent`.
    pub fn add(&mut self, parent: NodeId, properties: Properties) -> NodeId {
        // The limit on a file's size keeps a tree far below 2³² nodes.
        let id = NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32));
        let above = self.node_mut(parent);
        let (depth, previous) = (above.depth + 1, above.last_child.replace(id));
        above.first_child.get_or_insert(id);
        self.nodes.push(Node { parent: Some(parent), previous, depth, properties, ..Node::default() });
        previous.into_iter().for_each(|sibling| self.node_mut(sibling).next = Some(id));
        id
    }

    /// Takes a node out with everything below it, and says where it was.
    pub fn detach(&mut self, id: NodeId) -> Option<Slot> {
        let node = self.node_mut(id);
        let (parent, previous, next) = (node.parent.take()?, node.previous.take(), node.next.take());
        self.link(parent, previous, next);
        Some(Slot { parent, after: previous })
    }

    /// Puts a detached node back, among the children of the parent that it had.
    pub fn attach(&mut self, id: NodeId, Slot { parent, after }: Slot) {
        let next = match after {
            Some(sibling) => self.next_sibling(sibling),
            None => self.first_child(parent),
        };
        self.node_mut(id).parent = Some(parent);
        self.link(parent, after, Some(id));
        self.link(parent, Some(id), next);
    }

    /// Makes two children of `parent` neighbours, where `None` stands for an end of the list.
    fn link(&mut self, parent: NodeId, left: Option<NodeId>, right: Option<NodeId>) {
        match left {
            Some(left) => self.node_mut(left).next = right,
            None => self.node_mut(parent).first_child = right,
        }
        match right {
            Some(right) => self.node_mut(right).previous = left,
            None => self.node_mut(parent).last_child = left,
        }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()]
    }
}

/// A place among the children of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub parent: NodeId,
    /// The sibling before, or `None` for the first place.
    pub after: Option<NodeId>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_detached_branch_goes_back_where_it_was() {
        let mut tree = Tree::new(Properties::default());
        let children = [(); 3].map(|()| tree.add(NodeId::ROOT, Properties::default()));
        let leaf = tree.add(children[1], Properties::default());
        for child in children {
            let slot = tree.detach(child).unwrap();
            assert!(tree.children(NodeId::ROOT).eq(children.into_iter().filter(|&other| other != child)));
            assert_eq!(tree.is_attached(leaf), child != children[1]);
            tree.attach(child, slot);
            assert!(tree.nodes().eq([NodeId::ROOT, children[0], children[1], leaf, children[2]]));
        }
        assert_eq!(tree.detach(NodeId::ROOT), None);
    }
}
