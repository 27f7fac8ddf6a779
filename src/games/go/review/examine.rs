//! Putting each position of a game to an analyst.

use super::stored::{self, Fingerprint};
use super::{Evaluation, Judge, Review, game_at, reviewed_nodes};
use crate::games::go::engine::{Analyst, Effort, EngineError, Report, Stop};
use crate::games::go::record::{Collection, Cursor, NodeId, Record};

/// An evaluation on its way to the record, which may have changed in the meantime.
#[derive(Clone, Debug)]
pub struct Finding {
    judge: Judge,
    node: NodeId,
    fingerprint: Fingerprint,
    evaluation: Evaluation,
}

/// Evaluates, in order, the positions that this analyst has not yet judged in `record`.
///
/// [`Judge::usual_effort`] gives the effort that the margin for a mistake was measured at.
pub fn examine(
    record: &Record,
    analyst: &mut dyn Analyst,
    effort: Effort,
    stop: &Stop,
    mut on_finding: impl FnMut(Finding),
) -> Result<(), EngineError> {
    let (judge, mut cursor) = (Judge::of(analyst), Cursor::new(record));
    let is_same_judge = stored::judge(record).as_ref() == Some(&judge);
    for node in reviewed_nodes(record) {
        cursor.seek(record, node);
        let game = cursor.game();
        if is_same_judge && stored::evaluation(record.tree().properties(node), game, &judge).is_some() {
            continue;
        }
        let mut last = None;
        analyst.analyse(game, effort, stop, &mut |report| last = Some(report))?;
        // A hurried report is not worth keeping.
        if stop.is_set() {
            return Err(EngineError::Stopped);
        }
        let Report { win_rate, lead, candidates, .. } = last.ok_or(EngineError::NoAnswer)?;
        let evaluation = Evaluation { win_rate, lead, best: candidates.first().map(|best| best.play) };
        on_finding(Finding {
            judge: judge.clone(),
            node,
            fingerprint: Fingerprint::of(game, &judge),
            evaluation,
        });
    }
    Ok(())
}

/// Reviews one game of `collection` whole, in place of any review that it holds. `on_position` marks the progress.
pub fn review_afresh(
    collection: &mut Collection,
    game: usize,
    analyst: &mut dyn Analyst,
    effort: Effort,
    mut on_position: impl FnMut(),
) -> Result<Review, EngineError> {
    let record = &mut collection.games_mut()[game];
    stored::forget_judge(record);
    examine(&record.clone(), analyst, effort, &Stop::default(), |finding| {
        finding.store(record);
        on_position();
    })?;
    Ok(Review::of(record))
}

impl Finding {
    /// Writes it into `record`, unless the position that it is about has gone from its node.
    pub(in crate::games::go) fn store(&self, record: &mut Record) -> bool {
        let fits = game_at(record, self.node)
            .is_some_and(|game| Fingerprint::of(&game, &self.judge) == self.fingerprint);
        if fits {
            stored::write(record, self.node, &self.judge, self.fingerprint, self.evaluation);
        }
        fits
    }
}
