//! The review that is kept with the record. It is an engine's work and no edit, so undo passes it by.

use super::Session;
use crate::games::go::record::Properties;
use crate::games::go::review::{self, Finding, Review};

impl Session {
    /// Replays the main line, so keep it for as long as [`Session::revision`] is unchanged.
    pub fn review(&self) -> Review {
        Review::of(self.record())
    }

    /// Removes the evaluations of every line.
    pub fn forget_review(&mut self) {
        review::remove_review(&mut self.collection.games_mut()[self.game_index]);
        self.has_unsaved_review = true;
        self.bump_revision();
    }

    /// Keeps an evaluation, unless its position has changed since. Says whether it did.
    pub fn add_finding(&mut self, finding: &Finding) -> bool {
        let is_kept = finding.store(&mut self.collection.games_mut()[self.game_index]);
        if is_kept {
            self.has_unsaved_review = true;
            self.bump_revision();
        }
        is_kept
    }
}

/// Gives a node's other version, as undo restores it, the review that the node has now.
pub(super) fn carry_review(now: &Properties, restored: &mut Properties) {
    for name in review::PROPERTIES.into_iter().filter(|name| now.has(name)) {
        restored.set_raw(name, now.values(name).map(str::to_owned));
    }
}
