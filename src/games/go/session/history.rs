//! Undo and redo. Every change of the record goes through here, and is kept as its own inverse.

use std::mem;

use super::reviewing::carry_review;
use super::{Session, unique_id};
use crate::games::go::DeadStones;
use crate::games::go::record::{NodeId, Properties, Slot, Tree};

/// What undo restores besides the record.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    /// Names the record's contents, so that undoing back to a saved state leaves nothing to save.
    pub version: u64,
    /// The last node of the main line that changes the position.
    pub end: NodeId,
    /// The stones marked dead, and the node that made the position they were marked in.
    pub marked: Option<(NodeId, DeadStones)>,
    /// The players chose to go on without clocks.
    pub playing_on: bool,
}

impl State {
    pub fn new(version: u64) -> State {
        State { version, end: NodeId::ROOT, marked: None, playing_on: false }
    }
}

#[derive(Clone, Debug)]
enum Change {
    Properties(NodeId, Properties),
    /// `None` takes the node out of the tree.
    Place(NodeId, Option<Slot>),
}

impl Change {
    fn node(&self) -> NodeId {
        let (Change::Properties(node, _) | Change::Place(node, _)) = self;
        *node
    }
}

/// A way from one state to another: `changes`, last first.
#[derive(Clone, Debug)]
struct Edit {
    from: (NodeId, State),
    to: (NodeId, State),
    changes: Vec<Change>,
    /// It was made for the player, and is undone and redone along with the edit before it.
    is_reply: bool,
}

impl Edit {
    /// Whether it changes nothing but what is written about moves.
    fn only_annotates(&self, tree: &Tree) -> bool {
        let is_plain_move =
            |node: &Properties| node.mover().is_some() && !node.sets_stones() && !node.has("PL");
        let annotates = |change: &Change| matches!(change, Change::Properties(node, old) if is_plain_move(old) && is_plain_move(tree.properties(*node)));
        let keeps_state = State { version: self.to.1.version, ..self.from.1.clone() } == self.to.1;
        keeps_state && !self.is_reply && self.changes.iter().all(annotates)
    }
}

/// The undo and redo stacks of a session's edits.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    undo: Vec<Edit>,
    redo: Vec<Edit>,
    /// The inverses of the changes that the edit under way has made.
    open: Vec<Change>,
}

impl Session {
    pub fn can_undo_edit(&self) -> bool {
        self.history.undo.iter().any(|edit| !edit.is_reply)
    }

    pub fn can_redo_edit(&self) -> bool {
        !self.history.redo.is_empty()
    }

    /// Undoes the last change of any kind, and goes to where it was made.
    pub fn undo_edit(&mut self) {
        let Some(last) = self.history.undo.iter().rposition(|edit| !edit.is_reply) else { return };
        for edit in self.history.undo.split_off(last).into_iter().rev() {
            let inverse = self.apply_edit(edit);
            self.history.redo.push(inverse);
        }
    }

    /// Makes the last undone change again, with any reply to it.
    pub fn redo_edit(&mut self) {
        let mut is_first = true;
        while let Some(edit) = self.history.redo.pop_if(|edit| mem::take(&mut is_first) || edit.is_reply) {
            let inverse = self.apply_edit(edit);
            self.history.undo.push(inverse);
        }
    }

    /// Makes whatever `change` does a part of the step that it answers, as the computer's move is.
    pub fn as_reply<R>(&mut self, change: impl FnOnce(&mut Session) -> R) -> R {
        let before = self.history.undo.len();
        let result = change(self);
        for reply in before..self.history.undo.len() {
            self.history.undo[reply].is_reply = true;
            self.move_before_annotations(reply);
        }
        result
    }

    /// Marks and comments made while a reply was awaited become later steps, to be undone without it.
    fn move_before_annotations(&mut self, mut index: usize) {
        let Session { history, collection, game_index, .. } = self;
        let tree = collection.games()[*game_index].tree();
        while let [.., annotation, reply] = &mut history.undo[..=index]
            && annotation.only_annotates(tree)
            && reply
                .changes
                .iter()
                .all(|change| annotation.changes.iter().all(|own| own.node() != change.node()))
        {
            let between = (reply.from.0, State { version: unique_id(), ..reply.from.1.clone() });
            reply.to.1 = mem::replace(&mut annotation.to, between.clone()).1;
            annotation.from = mem::replace(&mut reply.from, between);
            mem::swap(annotation, reply);
            index -= 1;
        }
    }

    /// Makes whatever `change` does one step to undo.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Session)) {
        let before = (self.node(), self.state.clone());
        change(self);
        let changes = mem::take(&mut self.history.open);
        if !changes.is_empty() {
            self.state.version = unique_id();
        } else if self.state == before.1 {
            return;
        }
        self.step_to(self.node());
        self.sync_clocks();
        self.update_derived();

        let after = (self.node(), self.state.clone());
        self.history.redo.clear();
        self.history.undo.push(Edit { from: after, to: before, changes, is_reply: false });
    }

    /// Only the current node's moves and set-up may be changed, since the cursor replays no other.
    pub(super) fn change_node(&mut self, node: NodeId, change: impl FnOnce(&mut Properties)) {
        let mut properties = self.tree().properties(node).clone();
        change(&mut properties);
        if properties != *self.tree().properties(node) {
            let inverse = self.apply(Change::Properties(node, properties));
            self.history.open.push(inverse);
        }
    }

    /// Adds a last child.
    pub(super) fn add_node(&mut self, parent: NodeId, properties: Properties) -> NodeId {
        let node = self.tree_mut().add(parent, properties);
        self.history.open.push(Change::Place(node, None));
        self.added_here.iter_mut().for_each(|added| _ = added.insert(node));
        self.layout.take();
        node
    }

    /// Moves a node among its siblings, or with `None` takes it out.
    pub(super) fn place_node(&mut self, node: NodeId, slot: Option<Slot>) {
        let inverse = self.apply(Change::Place(node, slot));
        self.history.open.push(inverse);
    }

    /// Returns the edit that leads back.
    fn apply_edit(&mut self, Edit { from, to, changes, is_reply }: Edit) -> Edit {
        self.step_to(from.0);
        let changes = changes.into_iter().rev().map(|change| self.apply(change)).collect();
        self.state = to.1.clone();
        self.step_to(to.0);
        self.sync_clocks();
        self.update_derived();
        Edit { from: to, to: from, changes, is_reply }
    }

    fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Properties(node, mut new) => {
                carry_review(self.tree().properties(node), &mut new);
                let drawn = |properties: &Properties| (properties.has("C"), properties.sets_stones());
                if drawn(&new) != drawn(self.tree().properties(node)) {
                    self.layout.take();
                }
                Change::Properties(node, mem::replace(self.tree_mut().properties_mut(node), new))
            }
            Change::Place(node, slot) => {
                let earlier = self.tree_mut().detach(node);
                if let Some(slot) = slot {
                    self.tree_mut().attach(node, slot);
                }
                self.layout.take();
                Change::Place(node, earlier)
            }
        }
    }
}
