//! The link between a finished game on the board and its copy in the archive.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Match;
use crate::games::go::record::Field;

/// A change in these makes it another game. A change in its notes, marks or review does not.
const PLAY: [&str; 5] = ["B", "W", "AB", "AW", "AE"];

/// A game's name in the archive, with a hash of the moves and result that it was given for.
pub(super) struct Archived {
    name: String,
    fingerprint: u64,
}

impl Match {
    /// Names a finished game for the archive. A game that ends again in the same way keeps its name.
    pub fn archive(&mut self, new_name: impl FnOnce() -> String) {
        if self.is_over() && self.archive_name().is_none() {
            self.archived = Some(Archived { name: new_name(), fingerprint: self.fingerprint() });
        }
    }

    /// A game is dated by New game, so one that was simply played on the empty board has no date yet.
    pub fn date_if_undated(&mut self, date: &str) {
        if self.record().is_from_parlour() && self.record().detail(Field::Date).is_none() {
            self.session.set_own_detail(Field::Date, date);
        }
    }

    /// The game's name in the archive. `None` once its moves or result differ from those that it ended with.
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
