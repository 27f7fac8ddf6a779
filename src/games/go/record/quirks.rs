//! Rewriting the habits of servers and old programs as plain SGF.

use super::{NodeId, Record, Warning, value};
use crate::games::go::{Colour, Move};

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
    fn count_handicap(&mut self) {
        if self.detail_text("HA").and_then(|text| self.read_handicap(&text)) != Some(0) {
            return;
        }
        let fits = |stones: &u16| (2..=9).contains(stones);
        if let Some(stones) = self.opening_black_stones().filter(fits) {
            self.tree.properties_mut(self.node_holding("HA")).set_text("HA", &stones.to_string());
            self.warnings.push(Warning::CountedHandicap(stones));
        }
    }

    /// The stones that Black has before White's first move, if they were all played or all set up.
    fn opening_black_stones(&self) -> Option<u16> {
        let (mut played, mut set_up) = (0, 0);
        for node in self.tree.main_line().map(|node| self.tree.properties(node)) {
            if node.has("AW") || node.has("AE") {
                return None;
            }
            set_up += node.points("AB", self.size).len();
            match node.played(self.size) {
                Some((Colour::White, _)) if played == 0 || set_up == 0 => {
                    return (played + set_up).try_into().ok();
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
        let Some(points) = self.size.fixed_handicap(self.handicap()) else { return };
        let mut nodes = self.tree.main_line().map(|node| self.tree.properties(node));
        let first = nodes.find(|node| node.changes_stones());
        drop(nodes);
        if first.is_some_and(|node| !node.sets_stones() && node.mover() == Some(Colour::White)) {
            self.tree.properties_mut(NodeId::ROOT).set_points("AB", points);
            self.warnings.push(Warning::AssumedHandicap(self.handicap()));
        }
    }
}
