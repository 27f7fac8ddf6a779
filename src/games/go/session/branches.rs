//! The shape of the tree: where new nodes go, and promoting and deleting branches.

use std::iter::successors;

use super::Session;
use crate::games::go::Move;
use crate::games::go::record::{Field, NodeId, Properties, Slot};

impl Session {
    /// Whether the board shows the last position of the main line.
    pub fn is_at_end(&self) -> bool {
        self.cursor.position_node() == self.state.end
    }

    /// Whether the current node is in a variation.
    pub fn can_promote_branch(&self) -> bool {
        self.tree().ancestors(self.node()).any(|node| self.tree().previous_sibling(node).is_some())
    }

    /// Makes the line through the current node the main line.
    pub fn promote_branch(&mut self) {
        self.edit(|session| {
            session.promote(session.node());
            session.state.end = session.find_end();
        });
    }

    /// Adds as much of `line` as is legal as a variation from here, in one edit. Going forward then follows it.
    pub fn add_line(&mut self, line: &[Move]) {
        let (start, end) = (self.node(), self.state.end);
        self.edit(|session| {
            for &play in line {
                let played = Properties::of_move(session.game().to_play(), play);
                let node = match session.child_playing(play) {
                    Some(known) => known,
                    None if session.game().check(play).is_ok() => session.add_child(played),
                    None => break,
                };
                session.step_to(node);
            }
            if session.find_end() != end {
                session.end_game_at(end);
            }
            session.step_to(start);
        });
    }

    pub fn can_delete_branch(&self) -> bool {
        self.node() != NodeId::ROOT
    }

    /// Deletes the current node with everything after it, and goes to its parent. A result that was
    /// reached here goes with the game's last move.
    pub fn delete_branch(&mut self) {
        let node = self.node();
        let Some(parent) = self.tree().parent(node) else { return };
        self.edit(|session| {
            session.remove_branch(node, parent);
            session.step_to(parent);
            let end = session.find_end();
            if std::mem::replace(&mut session.state.end, end) != end && session.owns_result() {
                session.write_detail(Field::Result, "");
            }
        });
    }

    /// Takes `node` out, with an end marker that only it made necessary.
    pub(super) fn remove_branch(&mut self, node: NodeId, parent: NodeId) {
        self.place_node(node, None);
        let only_child =
            self.tree().first_child(parent).filter(|&child| self.tree().next_sibling(child).is_none());
        if let Some(marker) = only_child.filter(|&child| self.is_end_marker(child)) {
            self.place_node(marker, None);
        }
    }

    /// Whether the game itself goes on from here.
    pub fn is_live(&self) -> bool {
        self.is_at_end() && !self.record().has_result()
    }

    /// Whether this is the last position of the game, or of a variation.
    pub(super) fn is_at_tip(&self) -> bool {
        let is_plain_end = |node| {
            let is_note = |child| !self.tree().properties(child).changes_position();
            self.tree().children(node).enumerate().all(|(index, child)| index == 0 && is_note(child))
        };
        self.is_at_end() || self.with_notes(self.node()).all(is_plain_end)
    }

    /// `node`, and the nodes that follow it without changing the position.
    pub(super) fn with_notes(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let tree = self.tree();
        successors(Some(node), |&node| {
            tree.first_child(node).filter(|&child| !tree.properties(child).changes_position())
        })
    }

    pub(super) fn find_end(&self) -> NodeId {
        self.position_node_of(self.tree().main_line().last().unwrap_or(NodeId::ROOT))
    }

    /// Adds a last child to the current node. After a finished game's last position, it is a variation.
    pub(super) fn add_child(&mut self, properties: Properties) -> NodeId {
        let parent = self.node();
        if self.is_at_end() && !self.is_live() && self.tree().first_child(parent).is_none() {
            self.add_node(parent, Properties::default());
        }
        self.add_node(parent, properties)
    }

    /// Makes the main line run to `node`, and change the position no further.
    pub(super) fn end_game_at(&mut self, node: NodeId) {
        self.promote(node);
        if let Some(marker) = self.tree().next_sibling(node).filter(|&sibling| self.is_end_marker(sibling)) {
            self.place_node(marker, None);
        }
        let last = self.with_notes(node).last().unwrap_or(node);
        if self.tree().first_child(last).is_some() {
            let marker = self.add_node(last, Properties::default());
            self.place_node(marker, Some(Slot { parent: last, after: None }));
        }
        self.state.end = self.position_node_of(node);
    }

    /// SGF's main line follows first children, so only an empty one can end it above a variation.
    fn is_end_marker(&self, node: NodeId) -> bool {
        self.tree().properties(node).is_empty() && self.tree().first_child(node).is_none()
    }

    fn promote(&mut self, node: NodeId) {
        let tree = self.tree();
        // The end of the game is on the main line already, and is usually just above.
        let line = tree.ancestors(node).take_while(|&above| above != self.state.end);
        let later: Vec<_> = line.filter(|&above| tree.previous_sibling(above).is_some()).collect();
        for child in later {
            let first = self.tree().parent(child).map(|parent| Slot { parent, after: None });
            self.place_node(child, first);
        }
    }

    fn position_node_of(&self, node: NodeId) -> NodeId {
        let mut line = self.tree().ancestors(node);
        line.find(|&above| self.tree().properties(above).changes_position()).unwrap_or(NodeId::ROOT)
    }
}
