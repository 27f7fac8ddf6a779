//! Rewriting the habits of servers and old programs as plain SGF.

use super::fox::Fox;
use super::{Cursor, NodeId, Record, Warning, value};
use crate::games::go::{Colour, Illegal, Move, Point};

impl Record {
    /// Rewrites a record that has just been read, so that reading it again changes nothing more.
    pub(super) fn normalise(&mut self) {
        self.normalise_size();
        if !self.is_from_parlour() {
            self.count_handicap();
            self.place_handicap();
            self.normalise_komi();
        }
    }

    fn normalise_size(&mut self) {
        let plain = value::write_size(self.size);
        let root = self.tree.properties_mut(NodeId::ROOT);
        if root.text("SZ").as_deref().unwrap_or("19") != plain {
            root.set_text("SZ", &plain);
        }
    }

    /// Fox can write `HA[0]` in a handicap game, and then the stones as moves or as set-up.
    /// Where a server has no handicaps, White gives one by passing.
    fn count_handicap(&mut self) {
        let Some((stones @ 2..=9, has_passes)) = self.opening_black_stones() else { return };
        let given = self.detail_text("HA").and_then(|text| self.read_handicap(&text));
        if given == Some(0) || has_passes && given < Some(stones) {
            self.tree.properties_mut(self.node_holding("HA")).set_text("HA", &stones.to_string());
            self.warnings.push(Warning::CountedHandicap(stones));
        }
    }

    /// The stones that Black has before White's first, if they were all played or all set up,
    /// and whether White passed between them.
    fn opening_black_stones(&self) -> Option<(u16, bool)> {
        let (mut played, mut set_up, mut has_passes) = (0, 0, false);
        for node in self.tree.main_line().map(|node| self.tree.properties(node)) {
            if node.has("AW") || node.has("AE") {
                return None;
            }
            set_up += node.points("AB", self.size).len();
            match node.played(self.size) {
                Some((Colour::White, Move::Pass)) if played > 0 => has_passes = true,
                Some((Colour::White, _)) if played == 0 || set_up == 0 => {
                    return Some(((played + set_up).try_into().ok()?, has_passes));
                }
                Some((Colour::Black, Move::Place(_))) => played += 1,
                Some(_) => return None,
                None => {}
            }
        }
        None
    }

    /// Some servers give only the number of stones, and start with White's move.
    fn place_handicap(&mut self) {
        let mut nodes = self.tree.main_line().map(|node| self.tree.properties(node));
        let first = nodes.find(|node| node.changes_stones());
        drop(nodes);
        if first.is_some_and(|node| !node.sets_stones() && node.mover() == Some(Colour::White))
            && let Some(points) = self.likeliest_handicap_points()
        {
            self.tree.properties_mut(NodeId::ROOT).set_points("AB", points);
            self.warnings.push(Warning::AssumedHandicap(self.handicap()));
        }
    }

    /// Servers differ on the corner of a third stone, and on the sides of a sixth and a seventh.
    /// The game shows which it was, since nobody plays where a stone stands.
    fn likeliest_handicap_points(&self) -> Option<Vec<Point>> {
        let (stones, usual) = (self.handicap(), self.size.fixed_handicap(self.handicap())?);
        if !matches!(stones, 3 | 6 | 7) || self.size.width() != self.size.height() {
            return Some(usual);
        }
        let last = self.size.width() - 1;
        let other = Vec::from_iter(usual.iter().map(|&Point { x, y }| Point { x: last - y, y: last - x }));
        let is_other_usual = stones > 3 && self.fox() == Some(Fox::Older);
        let layouts = if is_other_usual { [other, usual] } else { [usual, other] };
        layouts.into_iter().min_by_key(|points| self.moves_onto_stones(points))
    }

    /// How many of the main line's moves would be onto a stone, if Black started with these.
    fn moves_onto_stones(&self, handicap: &[Point]) -> usize {
        let mut trial = self.clone();
        trial.tree.properties_mut(NodeId::ROOT).set_points("AB", handicap.iter().copied());
        let mut cursor = Cursor::before_root(&trial);
        trial.tree.main_line().filter(|&node| cursor.enter(&trial, node) == Err(Illegal::Occupied)).count()
    }
}
