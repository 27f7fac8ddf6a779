//! Komi that a record gives in other units than points, or under another name than `KM`.

use super::fox::Fox;
use super::value::{self, excerpt};
use super::{Field, MoveLocation, NodeId, Record, Warning};
use crate::games::go::{Komi, Scoring};

/// What Fox writes in nearly all of its games. These are beyond doubt, and need no warning.
const USUAL_ON_FOX: [&str; 9] = ["50", "275", "325", "350", "375", "550", "650", "700", "750"];

impl Record {
    /// `komi` as this record has to spell it. A sign, which SGF allows and no server writes, says that a
    /// number such as 3.75 or 325 means points.
    pub(in crate::games::go) fn komi_text(&self, komi: Komi) -> String {
        let is_ambiguous = from_hundredths(komi).or(from_stones(komi)).is_some()
            || self.fox_komi(&komi.to_string()).is_some();
        if is_ambiguous && !self.is_from_parlour() { format!("+{komi}") } else { komi.to_string() }
    }

    /// Rewrites the komi as points in `KM`. The handicap must be settled first.
    pub(super) fn normalise_komi(&mut self) {
        let given = |property| self.detail_text(property).filter(|text| !text.trim().is_empty());
        // Sina and CyberOro write `KO`, which in the standard has no value.
        let Some((property, text)) = ["KM", "KO"].into_iter().find_map(|name| Some((name, given(name)?)))
        else {
            return;
        };
        let text = text.trim();
        let Some(number) = text.parse().ok().or_else(|| from_words(text)) else {
            if property == "KO" {
                self.warnings.push(Warning::BadValue {
                    at: MoveLocation::START,
                    property,
                    value: excerpt(text),
                });
            }
            return;
        };
        let converted =
            |komi| Warning::ConvertedKomi { written: format!("{property}[{}]", excerpt(text)), komi };
        let (komi, warning) = if let Some(komi) = self.fox_komi(text) {
            let is_usual = self.fox() == Some(Fox::Newer) && USUAL_ON_FOX.contains(&text);
            let warning = if number == Komi::ZERO { Warning::AssumedKomi(komi) } else { converted(komi) };
            (komi, Some(warning).filter(|_| !is_usual))
        } else if let Some(komi) = self.in_points(number).filter(|_| !text.starts_with('+')) {
            (komi, Some(converted(komi)))
        } else if property == "KO" || value::number(text).is_none() {
            (number, Some(converted(number)))
        } else if text.contains(',') || from_stones(number).is_some() {
            // The sign keeps 3.75 as it is, should the player change the rules.
            (number, None)
        } else {
            return;
        };
        warning.into_iter().for_each(|warning| self.warnings.push(warning));
        let (node, text) = (self.node_holding(Field::Komi.property()), self.komi_text(komi));
        self.tree.properties_mut(node).set_text(Field::Komi.property(), &text);
        if property == "KO" {
            self.tree.properties_mut(NodeId::ROOT).remove(property);
        }
    }

    /// What `number` stands for, if no game has such a komi in points.
    fn in_points(&self, number: Komi) -> Option<Komi> {
        let counts_stones = self.named_rules().is_none_or(|rules| rules.scoring() == Scoring::Area);
        // A Fox record has `375.0` only if a player typed it.
        let hundredths = from_hundredths(number).filter(|_| self.fox().is_none());
        hundredths.or(from_stones(number).filter(|_| counts_stones))
    }
}

/// Fox writes hundredths: of a point, or of the Chinese stone that is worth two.
fn from_hundredths(number: Komi) -> Option<Komi> {
    Some(Komi::from_halves(match number.to_f64() {
        375.0 | 750.0 => 15,
        350.0 | 700.0 => 14,
        325.0 | 650.0 => 13,
        275.0 | 550.0 => 11,
        225.0 | 450.0 => 9,
        _ => return None,
    }))
}

/// Chinese counting gives komi in stones, of two points each. Only the quarters give that away.
fn from_stones(number: Komi) -> Option<Komi> {
    matches!(number.to_f64(), 2.25 | 2.75 | 3.25 | 3.75).then(|| number + number)
}

/// Japanese, Chinese or Korean for "6 points and a half" or "7 points", perhaps after "Black", who gives them.
fn from_words(text: &str) -> Option<Komi> {
    let (number, half) = text.trim_start_matches(['黒', '黑', '흑']).split_once(['目', '집'])?;
    let halves = match half {
        "" => 0,
        "半" | "반" => 1,
        _ => return None,
    };
    Komi::from_f64(value::number(number)? + 0.5 * f64::from(halves)).ok()
}
