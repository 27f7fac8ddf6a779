//! What a review has found, on its way to the record, which may have changed in the meantime.

use super::stored::{self, Fingerprint};
use super::{Evaluation, Judge, Moments, Review};
use crate::games::go::record::{NodeId, Record};

#[derive(Clone, Debug)]
pub struct Finding {
    pub(super) judge: Judge,
    /// Of the position, or of the main line.
    pub(super) fingerprint: Fingerprint,
    pub(super) found: Found,
}

#[derive(Clone, Debug)]
pub(super) enum Found {
    Evaluation(NodeId, Evaluation),
    /// The last of a review's findings.
    Moments(Moments),
}

impl Finding {
    /// Writes it into `record`, unless that now holds other positions. It replays the game to find that out.
    pub(in crate::games::go) fn store(&self, record: &mut Record) -> bool {
        let now = match self.found {
            Found::Evaluation(node, _) => {
                record.tree().is_attached(node).then(|| Fingerprint::of(&record.game_at(node), &self.judge))
            }
            Found::Moments(_) => Fingerprint::of_line(&Review::of(record)),
        };
        let fits = now == Some(self.fingerprint);
        if fits {
            self.write(record);
        }
        fits
    }

    pub(super) fn write(&self, record: &mut Record) {
        match &self.found {
            &Found::Evaluation(node, found) => {
                stored::write(record, node, &self.judge, self.fingerprint, found)
            }
            Found::Moments(moments) => moments.write(record, self.fingerprint),
        }
    }
}
