//! Rewriting the habits of servers and old programs as plain SGF.

use super::{Field, NodeId, Record, Warning, value};
use crate::games::go::{Colour, Komi};

impl Record {
    pub(super) fn normalise(&mut self) {
        self.normalise_size();
        self.normalise_komi();
        self.normalise_handicap();
    }

    /// `komi` as this record has to spell it. In a Fox record, a bare 0 or 50 would be read in Fox's units.
    pub(in crate::games::go) fn komi_text(&self, komi: Komi) -> String {
        let text = komi.to_string();
        if self.is_from_fox() && self.fox_komi(&text).is_some() { text + ".0" } else { text }
    }

    fn normalise_size(&mut self) {
        let plain = value::write_size(self.size);
        let root = self.tree.properties_mut(NodeId::ROOT);
        if root.text("SZ").as_deref().unwrap_or("19") != plain {
            root.set_text("SZ", &plain);
        }
    }

    fn normalise_komi(&mut self) {
        let Some(text) = self.detail(Field::Komi) else { return };
        let komi = match self.fox_komi(text.trim()).filter(|_| self.is_from_fox()) {
            Some(komi) if text.trim() == "0" => {
                self.warnings.push(Warning::AssumedKomi(komi));
                komi
            }
            Some(komi) => komi,
            None if text.contains(',') && text.parse::<Komi>().is_ok() => self.komi(),
            None => return,
        };
        let (property, text) = (Field::Komi.property(), self.komi_text(komi));
        self.tree.properties_mut(self.home_of(property)).set_text(property, &text);
    }

    fn is_from_fox(&self) -> bool {
        let mut programs = self.tree.properties(NodeId::ROOT).values("AP");
        programs.any(|program| program.split(':').next().is_some_and(|name| name.trim() == "foxwq"))
    }

    /// Fox writes hundredths: of a point, or of the Chinese stone that is worth two.
    fn fox_komi(&self, text: &str) -> Option<Komi> {
        Some(Komi::from_halves(match text {
            "375" | "750" => 15,
            "350" | "700" => 14,
            "325" | "650" => 13,
            "275" | "550" => 11,
            "50" => 1,
            "0" if self.handicap() == 0 => return Some(self.rules().usual_komi(0)),
            _ => return None,
        }))
    }

    /// Some servers give only the number of stones, and start with White's move.
    fn normalise_handicap(&mut self) {
        let Some(points) = self.size.fixed_handicap(self.handicap()) else { return };
        let mut nodes = self.tree.main_line().map(|node| self.tree.properties(node));
        let first = nodes.find(|node| node.sets_stones() || node.mover().is_some());
        drop(nodes);
        if first.is_some_and(|node| !node.sets_stones() && node.mover() == Some(Colour::White)) {
            self.tree.properties_mut(NodeId::ROOT).set_points("AB", points);
            self.warnings.push(Warning::AssumedHandicap(self.handicap()));
        }
    }
}
