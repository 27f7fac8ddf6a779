//! The review that is kept with the record. It is an engine's work, so undoing an edit leaves it alone.

use super::Session;
use crate::games::go::record::{NodeId, Properties};
use crate::games::go::review::{self, Finding, GradedReview};

/// A review that has been worked out, with what it was worked out for.
#[derive(Clone, Debug)]
pub(super) struct KeptReview {
    subject: Subject,
    review: GradedReview,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Subject {
    version: u64,
    game_index: usize,
    end_of_line: Option<NodeId>,
}

impl Session {
    /// The review of the line that the board is on. It is worked out again only after an edit or a change of line.
    pub fn review(&self) -> &GradedReview {
        let work_out = || KeptReview {
            subject: self.review_subject(),
            review: GradedReview::through(self.record(), self.node()),
        };
        &self.review.get_or_init(work_out).review
    }

    pub(super) fn drop_stale_review(&mut self) {
        if self.review.get().is_some_and(|kept| kept.subject != self.review_subject()) {
            self.review.take();
        }
    }

    fn review_subject(&self) -> Subject {
        Subject {
            version: self.state.version,
            game_index: self.game_index,
            end_of_line: self.tree().line_from(self.node()).last(),
        }
    }

    /// Removes the evaluations of every line.
    pub fn forget_review(&mut self) {
        review::forget_review(&mut self.collection.games_mut()[self.game_index]);
        self.review.take();
        self.has_unsaved_review = true;
        self.bump_revision();
    }

    /// Whether the review has grown since this was last asked. It then no longer counts as unsaved work.
    pub fn take_unsaved_review(&mut self) -> bool {
        std::mem::take(&mut self.has_unsaved_review)
    }

    /// Keeps an evaluation, unless its position has changed since. Says whether it did.
    pub fn add_finding(&mut self, finding: &Finding) -> bool {
        let record = &mut self.collection.games_mut()[self.game_index];
        if !self.review.get_mut().is_some_and(|kept| kept.review.add(record, finding)) {
            if !finding.store(record) {
                return false;
            }
            self.review.take();
        }
        self.has_unsaved_review = true;
        self.bump_revision();
        true
    }
}

/// Copies a node's present review into the earlier version of the node that undo is about to restore.
pub(super) fn carry_review(now: &Properties, restored: &mut Properties) {
    for name in review::PROPERTIES.into_iter().filter(|name| now.has(name)) {
        restored.set_raw(name, now.values(name).map(str::to_owned));
    }
}
