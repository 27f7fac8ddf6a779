//! What stage the game is at, as the record shows it at the current node.

use super::Session;
use crate::games::go::record::NodeId;
use crate::games::go::{Ending, Margin, Outcome};

/// The stage of the game at the current node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Black is placing a free handicap.
    PlacingHandicap {
        left: u16,
    },
    /// Also while browsing an earlier position of a game that is over.
    Playing,
    /// Both sides have passed, and are marking the dead stones.
    Counting,
    Finished(Outcome),
}

impl Session {
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether the game has a result that was reached by playing here, and did not come with the record.
    pub fn is_over(&self) -> bool {
        self.ended_here && self.record().has_result()
    }

    /// The result, once for each time that the game has come to its end.
    pub(in crate::games::go) fn take_ending(&mut self) -> Option<Outcome> {
        std::mem::take(&mut self.has_just_ended).then(|| self.record().outcome())?
    }

    pub(super) fn find_phase(&self) -> Phase {
        if let Some(left) = self.handicap_left() {
            return Phase::PlacingHandicap { left };
        }
        if self.is_at_end() && self.record().has_result() {
            return self.record().outcome().map_or(Phase::Playing, Phase::Finished);
        }
        if let Some(outcome) = self.capture_go_outcome() {
            return Phase::Finished(outcome);
        }
        match self.game().ending().filter(|_| self.is_at_tip()) {
            Some(Ending::Passes) if self.counted_node().is_some() => {
                Phase::Finished(self.game().count(&self.dead).outcome())
            }
            Some(Ending::Passes) => Phase::Counting,
            Some(Ending::LongCycle) => Phase::Finished(Outcome::NoResult),
            None => Phase::Playing,
        }
    }

    /// The result, if this position ends a game of Capture Go. SGF has no word for such a win.
    pub(super) fn capture_go_outcome(&self) -> Option<Outcome> {
        self.game().capture_go_winner().map(|winner| Outcome::Win(winner, Margin::Unknown))
    }

    fn handicap_left(&self) -> Option<u16> {
        let handicap = self.game().handicap();
        let root = self.tree().properties(NodeId::ROOT);
        let has_begun =
            self.tree().first_child(NodeId::ROOT).is_some() || root.mover().is_some() || root.has("AW");
        if handicap < 2 || has_begun || self.record().has_result() {
            return None;
        }
        handicap.checked_sub(self.game().board().stones().count() as u16).filter(|&left| left > 0)
    }
}
