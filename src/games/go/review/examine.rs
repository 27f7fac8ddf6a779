//! Putting each position of a game to an analyst.

use super::stored::{self, Fingerprint};
use super::{Evaluation, Judge, Loss, Review, ReviewedPosition};
use crate::games::go::engine::{Analyst, Effort, EngineError, Report, Stop};
use crate::games::go::record::{Collection, Cursor, NodeId, Record};

const FIRST_LOOK: Effort = Effort::Visits(1);

/// An evaluation on its way to the record, which may have changed in the meantime.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(super) judge: Judge,
    pub(super) node: NodeId,
    pub(super) fingerprint: Fingerprint,
    evaluation: Evaluation,
}

/// Evaluates the positions that this analyst has not yet judged in the line of `record` through `node`.
///
/// Parlour's engine gives each a first look at one visit. It then searches them, the costliest moves first.
pub fn examine(
    record: &Record,
    node: NodeId,
    analyst: &mut dyn Analyst,
    effort: Effort,
    stop: &Stop,
    mut on_finding: impl FnMut(Finding),
) -> Result<(), EngineError> {
    let (judge, mut cursor, mut review) =
        (Judge::of(analyst), Cursor::new(record), Review::through(record, node));
    if review.would_lose_by(&judge) {
        review.positions.iter_mut().for_each(|position| position.evaluation = None);
    }
    let looks_first = judge.engine().network().is_some() && effort != FIRST_LOOK;
    while let Some(index) = review.next_to_examine() {
        let ReviewedPosition { node, evaluation: slot, .. } = &mut review.positions[index];
        let is_rough = looks_first && slot.is_none();
        cursor.seek(record, *node);
        let game = cursor.game();
        let report = analyst.report(game, if is_rough { FIRST_LOOK } else { effort }, stop);
        // A hurried report is not worth keeping.
        if stop.is_set() {
            return Err(EngineError::Stopped);
        }
        let Report { win_rate, lead, candidates, .. } = report?;
        let best = candidates.first().map(|best| best.play);
        let evaluation = *slot.insert(Evaluation { win_rate, lead, best, is_rough }.with_legal_best(game));
        on_finding(Finding {
            judge: judge.clone(),
            node: *node,
            fingerprint: Fingerprint::of(game, &judge),
            evaluation,
        });
    }
    Ok(())
}

impl Review {
    /// The first position with no evaluation, or else a rough one before or after the costliest move.
    fn next_to_examine(&self) -> Option<usize> {
        let positions = &self.positions;
        let cost =
            |before: usize| Loss::of(positions.get(before)?, positions.get(before + 1)?).map(Loss::severity);
        let worst_beside = |index: usize| {
            [index.checked_sub(1).and_then(cost), cost(index)].into_iter().flatten().fold(0.0, f32::max)
        };
        let rough = (0..positions.len())
            .filter(|&index| positions[index].evaluation.is_some_and(|found| found.is_rough));
        (positions.iter().position(|position| position.evaluation.is_none()))
            .or_else(|| rough.min_by(|&one, &other| worst_beside(other).total_cmp(&worst_beside(one))))
    }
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
    examine(&record.clone(), NodeId::ROOT, analyst, effort, &Stop::default(), |finding| {
        finding.write(record);
        if !finding.evaluation.is_rough {
            on_position();
        }
    })?;
    if let Some(visits) = effort.visits() {
        stored::write_visits(record, visits);
    }
    Ok(Review::of(record))
}

impl Finding {
    /// Writes it into `record`, unless its node now holds another position. It replays the game to find that out.
    pub(in crate::games::go) fn store(&self, record: &mut Record) -> bool {
        let fits = record.tree().is_attached(self.node)
            && Fingerprint::of(&record.game_at(self.node), &self.judge) == self.fingerprint;
        if fits {
            self.write(record);
        }
        fits
    }

    pub(super) fn write(&self, record: &mut Record) {
        stored::write(record, self.node, &self.judge, self.fingerprint, self.evaluation);
    }
}
