//! Taking back the last move that was played here. What came with the record is never taken back.

use super::Session;
use crate::games::go::Colour;
use crate::games::go::record::{Field, NodeId};

enum Target {
    Move {
        node: NodeId,
        parent: NodeId,
    },
    /// The game ended with no move to take back.
    Result,
    HandicapStone,
}

impl Session {
    /// Only at the end of the game or of a variation, so that no later move of that line is lost.
    pub fn can_take_back(&self) -> bool {
        self.target(|_| true).is_some()
    }

    /// Removes the last move from the record, and any result with it. The clocks go back to that turn's start.
    pub fn take_back(&mut self) {
        if let Some(target) = self.target(|_| true) {
            self.edit(|session| session.remove(target));
        }
    }

    pub fn can_take_back_turn(&self, player: Colour) -> bool {
        self.target(|mover| mover == player).is_some()
    }

    /// Takes back the last move of `player`, with whatever was played in reply.
    pub fn take_back_turn(&mut self, player: Colour) {
        if let Some(target) = self.target(|mover| mover == player) {
            self.edit(|session| session.remove(target));
        }
    }

    fn remove(&mut self, target: Target) {
        let is_at_end = self.is_at_end();
        if is_at_end && self.owns_result() {
            self.write_detail(Field::Result, "");
        }
        match target {
            Target::Move { node, parent } => {
                self.remove_branch(node, parent);
                if is_at_end {
                    self.end_game_at(parent);
                }
                self.step_to(parent);
            }
            Target::Result => {}
            Target::HandicapStone => self.change_node(NodeId::ROOT, |root| {
                let mut stones: Vec<_> = root.values("AB").map(str::to_owned).collect();
                stones.pop();
                root.set_raw("AB", stones);
            }),
        }
    }

    /// Whether the game was started here, and not opened.
    pub fn was_begun_here(&self) -> bool {
        self.added_here.is_none()
    }

    /// Whether any result came of play here, and not with the record.
    pub(super) fn owns_result(&self) -> bool {
        self.ended_here || self.was_begun_here()
    }

    fn target(&self, is_wanted: impl Fn(Colour) -> bool) -> Option<Target> {
        if self.guesses.is_some() || !self.is_at_tip() {
            return None;
        }
        let tree = self.tree();
        for node in tree.ancestors(self.node()) {
            let Some(parent) = tree.parent(node) else { break };
            if tree.properties(node).mover().is_some_and(&is_wanted) {
                if self.added_here.as_ref().is_none_or(|added| added.contains(&node)) {
                    return Some(Target::Move { node, parent });
                }
                break;
            }
            // Above a fork, the move belongs to another line as well.
            if !self.is_at_end() && tree.first_child(parent) != tree.last_child(parent) {
                return None;
            }
        }
        if self.is_at_end() && self.record().has_result() && self.owns_result() {
            return Some(Target::Result);
        }
        let is_last = tree.first_child(NodeId::ROOT).is_none() && self.properties().has("AB");
        (self.free_handicap && is_last && is_wanted(Colour::Black)).then_some(Target::HandicapStone)
    }
}
