//! Putting a game to an analyst: first every position, for the graph, and then the moments.

use super::budget::{Budget, Metered};
use super::finding::{Finding, Found};
use super::stored::{self, Fingerprint};
use super::{Depth, Evaluation, Moments, Review, ReviewedPosition, choose, people};
use crate::games::go::Game;
use crate::games::go::engine::neural::Placed;
use crate::games::go::engine::{Analyst, Effort, EngineError, Report, Stop};
use crate::games::go::record::{Collection, Cursor, NodeId, Record};

pub(super) const FIRST_LOOK: Effort = Effort::Visits(1);

/// How much a review may think, and the most moments that it names for each side.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub budget: Budget<'a>,
    pub moments: usize,
    /// A human-style network, to tell how natural each mistake was.
    pub people: Option<&'a Placed>,
}

impl<'a> From<Budget<'a>> for Plan<'a> {
    fn from(budget: Budget<'a>) -> Plan<'a> {
        Plan { budget, moments: Moments::USUAL, people: None }
    }
}

/// A review under way, on its own copy of the record.
pub(super) struct Examiner<'a> {
    pub record: Record,
    pub analyst: Metered<'a>,
    pub stop: &'a Stop,
    cursor: Cursor,
    on_finding: &'a mut dyn FnMut(Finding),
}

/// Does what is left to do for the game in `record`, and for the line through `node`.
///
/// Another judge's evaluations are kept if the line has them all, and only the moments are found. Else they go.
pub fn examine(
    record: &Record,
    node: NodeId,
    analyst: &mut dyn Analyst,
    plan: Plan,
    stop: &Stop,
    mut on_finding: impl FnMut(Finding),
) -> Result<(), EngineError> {
    let (analyst, cursor) = (Metered::new(analyst, people::budget_before(plan)), Cursor::new(record));
    let mut examiner =
        Examiner { record: record.clone(), analyst, stop, cursor, on_finding: &mut on_finding };
    let line = Review::through(record, node);
    let is_kept = line.would_lose_by(&examiner.analyst.judge) && line.is_complete();
    if !is_kept {
        stored::write_judge(&mut examiner.record, &examiner.analyst.judge);
    }
    let mut game = Review::of(&examiner.record);
    let has_moments = Moments::in_review(&examiner.record, &game).is_some();
    if !is_kept {
        if !has_moments {
            examiner.draw_graph(&mut game, 0)?;
        }
        let mut line = Review::through(&examiner.record, node);
        let fork = line.in_game;
        examiner.draw_graph(&mut line, fork)?;
    }
    if let Some((judge, fingerprint)) =
        game.judge.clone().zip(Fingerprint::of_line(&game)).filter(|_| !has_moments)
    {
        let mut moments = choose::moments(&mut examiner, game, plan.moments)?;
        people::ask(record, plan, stop, &mut moments)?;
        on_finding(Finding { judge, fingerprint, found: Found::Moments(moments) });
    }
    Ok(())
}

impl Examiner<'_> {
    pub fn game_at(&mut self, node: NodeId) -> Game {
        self.cursor.seek(&self.record, node);
        self.cursor.game().clone()
    }

    /// Replaces the evaluations of some of the positions of `review`.
    pub fn evaluate(
        &mut self,
        review: &mut Review,
        indexes: &[usize],
        effort: Effort,
    ) -> Result<(), EngineError> {
        let games = Vec::from_iter(indexes.iter().map(|&index| self.game_at(review.positions[index].node)));
        let reports = self.analyst.reports(&games, effort, self.stop)?;
        for ((&index, game), report) in indexes.iter().zip(&games).zip(reports) {
            self.keep(&mut review.positions[index], game, effort, report);
        }
        Ok(())
    }

    fn keep(&mut self, position: &mut ReviewedPosition, game: &Game, effort: Effort, report: Report) {
        let (node, size, judge) = (position.node, self.record.size(), self.analyst.judge.clone());
        let Report { win_rate, lead, candidates, .. } = report;
        let is_rough = effort == FIRST_LOOK && !matches!(self.analyst.budget, Budget::EachPosition(_));
        let best = candidates.first().map(|best| best.play);
        let found =
            Found::Evaluation(node, Evaluation { win_rate, lead, best, is_rough }.with_legal_best(game));
        let finding = Finding { fingerprint: Fingerprint::of(game, &judge), judge, found };
        finding.write(&mut self.record);
        // It is read back, because the record rounds its figures.
        let properties = self.record.tree().properties(node);
        position.evaluation = stored::evaluation(properties, size, finding.fingerprint);
        (self.on_finding)(finding);
    }

    /// Evaluates the positions from `first` on that have no evaluation, as far as the budget goes.
    ///
    /// Parlour's engine gives those of the game one look each. A variation has no moments, so it is searched.
    fn draw_graph(&mut self, review: &mut Review, first: usize) -> Result<(), EngineError> {
        let looks_once = first == 0 && self.analyst.judge.engine().network().is_some();
        let is_missing = |review: &Review, index: usize| review.positions[index].evaluation.is_none();
        let mut missing =
            Vec::from_iter((first..review.positions.len()).filter(|&index| is_missing(review, index)));
        while !missing.is_empty() {
            let share = self.analyst.visits_for_graph() / missing.len() as u32;
            let effort = match self.analyst.budget {
                Budget::EachPosition(effort) => effort,
                _ if self.analyst.is_graph_overdue() => break,
                _ if looks_once => FIRST_LOOK,
                _ => Effort::Visits((share / 2).clamp(2, self.analyst.judge.visits(Depth::Usual))),
            };
            let next = if share > 0 { 0 } else { review.most_telling(&missing) };
            let count = if share == 0 { 1 } else { self.analyst.breadth() };
            self.evaluate(
                review,
                &Vec::from_iter(missing.drain(next..missing.len().min(next + count))),
                effort,
            )?;
        }
        Ok(())
    }
}

impl Review {
    /// Which of the `missing` positions to look at when there is no time for all: the middle of the gap that is
    /// widest, or over which the lead changes most.
    fn most_telling(&self, missing: &[usize]) -> usize {
        let lead = |index: Option<usize>| self.positions.get(index?)?.evaluation?.lead;
        let mut start = 0;
        let gaps = missing.chunk_by(|one, next| one + 1 == *next).map(|gap| {
            let ends = lead(gap[0].checked_sub(1)).zip(lead(Some(gap[0] + gap.len())));
            let interest = gap.len() as f32 + ends.map_or(0.0, |(before, after)| (before - after).abs());
            start += gap.len();
            (start - gap.len().div_ceil(2), interest)
        });
        gaps.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(place, _)| place)
    }
}

/// Reviews one game of `collection` whole, in place of any review that it holds. `on_finding` marks the progress.
pub fn review_afresh(
    collection: &mut Collection,
    game: usize,
    analyst: &mut dyn Analyst,
    plan: Plan,
    mut on_finding: impl FnMut(),
) -> Result<Review, EngineError> {
    let record = &mut collection.games_mut()[game];
    stored::forget(record);
    examine(&record.clone(), NodeId::ROOT, analyst, plan, &Stop::default(), |finding| {
        finding.write(record);
        on_finding();
    })?;
    if let Budget::EachPosition(effort) = plan.budget
        && let Some(visits) = effort.visits()
    {
        stored::write_visits(record, visits);
    }
    Ok(Review::of(record))
}
