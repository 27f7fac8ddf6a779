//! The habits of the Fox server, whose records are the commonest of all.

use super::{NodeId, Record};
use crate::games::go::{Komi, Margin, Outcome, Scoring};

/// Which of Fox's two forms a record has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fox {
    /// It names GNU Go as its program, and is recognised by Fox's own properties for the clock.
    Older,
    /// It has `foxwq` in `AP`.
    Newer,
}

impl Record {
    pub(super) fn fox(&self) -> Option<Fox> {
        let root = self.tree.properties(NodeId::ROOT);
        let is_older = || self.is_from("GNU Go") && root.has("TC") && root.has("TT");
        self.is_from("foxwq").then_some(Fox::Newer).or_else(|| is_older().then_some(Fox::Older))
    }

    /// The komi of a record that is still as Fox wrote it: always a whole number, of hundredths.
    pub(super) fn fox_komi(&self, text: &str) -> Option<Komi> {
        let (fox, hundredths) =
            self.fox().zip(text.parse::<i32>().ok().filter(|_| !text.starts_with('+')))?;
        let counts_stones = self.rules().scoring() == Scoring::Area;
        let halves = match hundredths.unsigned_abs() {
            0 if self.handicap() > 0 || fox == Fox::Older && self.is_won_by_whole_points() => return None,
            0 => return Some(self.rules().usual_komi(0)),
            size if size % 25 != 0 => return None,
            // A Chinese stone is worth two points. Quarters and 3.5 are stones under any rules.
            size if size % 50 == 25 || size == 350 || counts_stones && (100..=400).contains(&size) => {
                hundredths / 25
            }
            _ => hundredths / 50,
        };
        Some(Komi::from_halves(halves)).filter(|komi| komi.to_f64().abs() <= self.size.area() as f64)
    }

    fn is_won_by_whole_points(&self) -> bool {
        matches!(self.outcome(), Some(Outcome::Win(_, Margin::Points(points))) if points.to_f64().fract() == 0.0)
    }
}
