//! Which finished game of the archive the game on the board is, if it still is one.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Match;
use crate::games::go::record::Field;

/// The properties that make a game what it is. Its notes, marks and review can be added to.
const PLAY: [&str; 5] = ["B", "W", "AB", "AW", "AE"];

/// A game's name in the archive, with a hash of the moves and result that it was given for.
pub(super) struct Archived {
    name: String,
    fingerprint: u64,
}

impl Match {
    /// Gives a game that has ended its name in the archive. Ended in the same way as before, it keeps the one it has.
    pub fn archive(&mut self, new_name: impl FnOnce() -> String) {
        if self.is_over() && self.archive_name().is_none() {
            self.archived = Some(Archived { name: new_name(), fingerprint: self.fingerprint() });
        }
    }

    /// A game that was played on the blank board had no start at which to be dated.
    pub fn date_if_undated(&mut self, date: &str) {
        if self.record().is_from_parlour() && self.record().detail(Field::Date).is_none() {
            self.session.set_own_detail(Field::Date, date);
        }
    }

    /// The name under which the archive follows this record, for as long as its moves and result are those it ended with.
    pub fn archive_name(&self) -> Option<&str> {
        let is_same = |archived: &&Archived| self.is_over() && archived.fingerprint == self.fingerprint();
        self.archived.as_ref().filter(is_same).map(|archived| archived.name.as_str())
    }

    fn fingerprint(&self) -> u64 {
        let (tree, mut hasher) = (self.record().tree(), DefaultHasher::new());
        let all = tree.main_line().flat_map(|node| tree.properties(node).iter());
        all.filter(|(name, _)| PLAY.contains(name)).for_each(|property| property.hash(&mut hasher));
        (self.game_index(), self.detail(Field::Result)).hash(&mut hasher);
        hasher.finish()
    }
}
