//! Dead stones, the count, and going on after a dispute.

use super::{Phase, Session};
use crate::games::go::record::{Field, NodeId, Properties, value};
use crate::games::go::{Colour, Count, DeadStones, Ending, Margin, Outcome, Point};

/// Each side's territory, which includes the points under the opponent's dead stones.
const TERRITORY: [(Colour, &str); 2] = [(Colour::Black, "TB"), (Colour::White, "TW")];

impl Session {
    /// As marked in this position, or else as the record has them.
    pub fn dead_stones(&self) -> &DeadStones {
        &self.dead
    }

    /// Exact once both sides have passed or the record marks territory, and an estimate before that.
    pub fn count(&self) -> Count {
        if self.game().ending() == Some(Ending::Passes) || self.counted_node().is_some() {
            self.game().count(&self.dead)
        } else {
            self.game().rough_count(&self.dead)
        }
    }

    /// Whether the position is being counted, or has been. A result alone, with no marks, is no count.
    pub fn has_count(&self) -> bool {
        let was_counted =
            matches!(self.phase, Phase::Finished(Outcome::Draw | Outcome::Win(_, Margin::Points(_))));
        self.can_resume() || was_counted && self.dead.points().next().is_some()
    }

    /// Whether this position is unmarked, and marking it would not put away the marks of the game's own count.
    pub fn awaits_dead_stones(&self) -> bool {
        self.state
            .marked
            .as_ref()
            .is_none_or(|&(node, _)| node != self.cursor.position_node() && node != self.state.end)
    }

    pub fn can_toggle_dead(&self, point: Point) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Counting) && self.game().board().get(point).is_some()
    }

    /// Marks the group on `point` as dead, or as alive again. The record changes only on accepting the count.
    pub fn toggle_dead(&mut self, point: Point) {
        if self.can_toggle_dead(point) {
            let mut dead = self.dead.clone();
            dead.toggle(self.game().board(), point);
            self.edit(|session| session.state.marked = Some((session.cursor.position_node(), dead)));
        }
    }

    /// Replaces the marks with the groups that `stones` belong to, as when an engine proposes them.
    pub fn set_dead(&mut self, stones: &DeadStones) {
        if matches!(self.phase, Phase::Playing | Phase::Counting) {
            let dead = stones.points().flat_map(|stone| self.game().board().group(stone)).collect();
            self.edit(|session| session.state.marked = Some((session.cursor.position_node(), dead)));
        }
    }

    pub fn can_accept_count(&self) -> bool {
        self.phase == Phase::Counting
    }

    /// Writes the territory into the record, and the result unless the game has one.
    pub fn accept_count(&mut self) {
        if !self.can_accept_count() {
            return;
        }
        let count = self.count();
        let lists = TERRITORY.map(|(colour, name)| {
            // A dead stone that lies in nobody's territory has no other way to be recorded.
            let is_taken =
                |point| self.dead.contains(point) && self.game().board().get(point) == Some(!colour);
            let points = self.size().points().filter(|&point| {
                if self.dead.contains(point) {
                    is_taken(point)
                } else {
                    count.territory(point) == Some(colour)
                }
            });
            let mut values: Vec<_> = points.map(value::write_point).collect();
            // Even an empty list shows that the count was agreed.
            values.resize(values.len().max(1), String::new());
            (name, values)
        });
        self.edit(|session| {
            session.change_node(session.node(), |node| {
                lists.into_iter().for_each(|(name, values)| node.set_raw(name, values));
            });
            session.conclude(count.outcome());
        });
    }

    /// While counting, and after a count that was accepted in this session.
    pub fn can_resume(&self) -> bool {
        match self.phase {
            Phase::Counting => true,
            Phase::Finished(Outcome::Draw | Outcome::Win(_, Margin::Points(_))) => {
                self.game().ending() == Some(Ending::Passes) && (self.ended_here || !self.is_at_end())
            }
            _ => false,
        }
    }

    /// Goes back to playing, with the turn where the passes left it. It takes two more to end the game.
    pub fn resume(&mut self) {
        if !self.can_resume() {
            return;
        }
        let mut resumption = Properties::default();
        resumption.set_text("PL", value::letter(self.game().to_play()));
        self.edit(|session| {
            if let Some(counted) = session.counted_node() {
                session.change_node(counted, |node| TERRITORY.iter().for_each(|(_, name)| node.remove(name)));
            }
            let is_at_end = session.is_at_end();
            if is_at_end {
                session.write_detail(Field::Result, "");
            }
            let node = session.add_child(resumption);
            if is_at_end {
                session.end_game_at(node);
            }
            session.step_to(node);
        });
    }

    /// The node that gives this position's territory.
    pub(super) fn counted_node(&self) -> Option<NodeId> {
        let mut nodes = [self.node()].into_iter().chain(self.with_notes(self.cursor.position_node()));
        nodes.find(|&node| TERRITORY.iter().any(|(_, name)| self.tree().properties(node).has(name)))
    }

    pub(super) fn find_dead(&self) -> DeadStones {
        let board = self.game().board();
        match (&self.state.marked, self.counted_node()) {
            (Some((position_node, marked)), _) if *position_node == self.cursor.position_node() => {
                marked.points().filter(|&point| board.get(point).is_some()).collect()
            }
            (_, Some(node)) => {
                let taken = |(colour, name): (Colour, &str)| {
                    let territory = self.tree().properties(node).points(name, self.size());
                    territory.into_iter().filter(move |&point| board.get(point) == Some(!colour))
                };
                TERRITORY.into_iter().flat_map(taken).collect()
            }
            _ => DeadStones::default(),
        }
    }
}
