//! Walks a problem's lines from move to move, past the nodes between them that only hold notes.

use std::iter::{from_fn, successors};

use crate::games::go::Colour;
use crate::games::go::record::{NodeId, Properties, Tree};

/// Whether a node leaves the stones as they are. It may say whose turn it is.
fn is_note(tree: &Tree, node: NodeId) -> bool {
    !tree.properties(node).changes_stones()
}

/// The notes below `node`, and the first nodes after them that are none.
pub fn next_nodes(tree: &Tree, node: NodeId) -> impl Iterator<Item = NodeId> {
    let mut pending = Vec::from_iter(tree.first_child(node));
    from_fn(move || {
        let next = pending.pop()?;
        pending.extend(tree.next_sibling(next));
        pending.extend(tree.first_child(next).filter(|_| is_note(tree, next)));
        Some(next)
    })
}

/// The moves that the file has for the position at `node`, in its order.
pub fn next_moves(tree: &Tree, node: NodeId) -> impl Iterator<Item = NodeId> {
    next_nodes(tree, node).filter(|&next| tree.properties(next).mover().is_some())
}

/// Every move in the lines from `node`, each before those that follow it.
pub fn moves_below(tree: &Tree, node: NodeId) -> impl Iterator<Item = NodeId> {
    let mut pending: Vec<_> = next_moves(tree, node).collect();
    from_fn(move || pending.pop().inspect(|&node| pending.extend(next_moves(tree, node))))
}

/// The side that makes the last move of the main line from `node`.
pub fn last_mover(tree: &Tree, node: NodeId) -> Option<Colour> {
    tree.line_from(node).filter_map(|node| tree.properties(node).mover()).last()
}

/// The notes that follow `node` before any fork.
pub fn notes_after(tree: &Tree, node: NodeId) -> impl Iterator<Item = NodeId> {
    tree.line_from(node).skip(1).take_while(|&next| is_note(tree, next) && !tree.has_siblings(next))
}

/// What is said of a move: in its own node, in the notes after it, and in those that open its branch.
pub fn annotations(tree: &Tree, node: NodeId) -> impl Iterator<Item = &Properties> {
    let last_words =
        next_nodes(tree, node).filter(|&next| is_note(tree, next) && tree.first_child(next).is_none());
    let nodes =
        [node].into_iter().chain(notes_after(tree, node)).chain(last_words).chain(headings(tree, node));
    nodes.map(|node| tree.properties(node))
}

/// The notes between a fork and the first move of that branch.
fn headings(tree: &Tree, node: NodeId) -> Vec<NodeId> {
    let note_before = |&node: &NodeId| {
        tree.parent(node).filter(|&parent| is_note(tree, parent) && !tree.has_siblings(node))
    };
    let mut notes = Vec::from_iter(successors(Some(node), note_before).skip(1));
    if !notes.last().is_some_and(|&first| tree.has_siblings(first)) {
        notes.clear();
    }
    notes
}
