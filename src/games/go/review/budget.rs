//! How much thinking a review may take, and how much of that is left.

use std::time::Duration;

use super::{Depth, Judge};
use crate::games::go::Game;
use crate::games::go::engine::{Analyst, Effort, EngineError, EngineInfo, Report, SearchOptions, Stop};

/// A review with no clock has the visits of so many searches at the usual depth. A file's network is far slower.
const EMBEDDED_SEARCHES: u32 = 260;
const OTHER_SEARCHES: u32 = 50;
/// One search for a moment takes at most this part of what is left.
const PARTS: u32 = 60;
/// A short search is at most this part of a deep one.
const BRIEF_PARTS: u32 = 4;
const FEWEST_VISITS: u32 = 3;
/// The most searches that one step towards a moment takes.
const SEARCHES_A_STEP: u32 = 7;
/// The graph leaves the rest of the time to the moments, even if that leaves gaps in it.
const GRAPH_SHARE: f32 = 0.7;
/// The short searches that look for moments stop here.
const SIFTING_SHARE: f32 = 0.5;
/// So do the deep ones, here.
const LOOKING_SHARE: f32 = 0.7;
/// The rest of the time is kept for a step that takes longer than those before it.
const PLANNED_SHARE: f32 = 0.96;
/// A graphics card, or many cores, search a moment up to so many times as deeply, if the time allows.
const MOST_DEEPENING: usize = 8;

/// What a review may spend on a game.
#[derive(Clone, Copy)]
pub enum Budget<'a> {
    /// No more than `limit`, by a clock that started with the review.
    Time { limit: Duration, elapsed: &'a (dyn Fn() -> Duration + Sync) },
    /// About what the depth's time gives, but counted in visits, so that it can be repeated exactly.
    Counted(Depth),
    /// This for every position, and four times as much for the moments.
    EachPosition(Effort),
}

/// An analyst whose visits are counted against a budget.
pub(super) struct Metered<'a> {
    analyst: &'a mut dyn Analyst,
    pub judge: Judge,
    pub budget: Budget<'a>,
    spent: u32,
}

impl<'a> Metered<'a> {
    pub fn new(analyst: &'a mut dyn Analyst, budget: Budget<'a>) -> Metered<'a> {
        Metered { judge: Judge::of(analyst), analyst, budget, spent: 0 }
    }

    /// What is left of the graph's share.
    pub fn visits_for_graph(&self) -> u32 {
        self.visits_until(GRAPH_SHARE)
    }

    pub fn is_graph_overdue(&self) -> bool {
        matches!(self.budget, Budget::Time { limit, elapsed } if self.spent > 0 && elapsed() > limit.mul_f32(GRAPH_SHARE))
    }

    /// Whether a review that has too few moments may go on looking for more.
    pub fn has_time_to_spare(&self) -> bool {
        !matches!(self.budget, Budget::EachPosition(_)) && self.visits_until(LOOKING_SHARE) > 0
    }

    /// Until this share of the budget has gone, at the pace so far.
    fn visits_until(&self, share: f32) -> u32 {
        match self.budget {
            Budget::Time { .. } if self.spent == 0 => u32::MAX,
            Budget::Time { limit, elapsed } => {
                let elapsed = elapsed().as_secs_f32().max(f32::EPSILON);
                ((share * limit.as_secs_f32() - elapsed) / elapsed * self.spent as f32) as u32
            }
            Budget::Counted(depth) => {
                let searches = if self.judge.is_embedded() { EMBEDDED_SEARCHES } else { OTHER_SEARCHES };
                ((share * (searches * self.judge.visits(depth)) as f32) as u32).saturating_sub(self.spent)
            }
            Budget::EachPosition(_) => u32::MAX,
        }
    }

    /// The visits for each of so many short searches. `None` if that would be little more than a first look.
    pub fn brief_visits(&self, searches: usize) -> Option<u32> {
        let each = self.visits_until(SIFTING_SHARE) / searches.max(1) as u32;
        Some(each.min(self.deep_visits()? / BRIEF_PARTS)).filter(|&visits| visits > FEWEST_VISITS)
    }

    /// The visits for one search that confirms a moment. `None` once too little is left for a step.
    pub fn deep_visits(&self) -> Option<u32> {
        let usual = self.judge.visits(Depth::Usual);
        let most = match self.budget {
            Budget::Time { limit, .. } => {
                (1.5 * (usual * self.breadth().div_ceil(4).min(MOST_DEEPENING) as u32) as f32
                    * limit.div_duration_f32(Depth::Usual.time())) as u32
            }
            Budget::Counted(depth) => self.judge.visits(depth) * 3 / 2,
            Budget::EachPosition(effort) => effort.visits().unwrap_or(usual).saturating_mul(4),
        };
        let left = self.visits_until(PLANNED_SHARE);
        (left >= SEARCHES_A_STEP * FEWEST_VISITS).then(|| most.min(left / PARTS).max(FEWEST_VISITS))
    }
}

impl Analyst for Metered<'_> {
    fn info(&self) -> EngineInfo {
        self.analyst.info()
    }

    fn set_options(&mut self, options: &SearchOptions) {
        self.analyst.set_options(options);
    }

    fn analyse(
        &mut self,
        game: &Game,
        effort: Effort,
        stop: &Stop,
        on_report: &mut dyn FnMut(Report),
    ) -> Result<(), EngineError> {
        self.spent = self.spent.saturating_add(effort.visits().unwrap_or(0));
        let outcome = self.analyst.analyse(game, effort, stop, on_report);
        // A hurried report is not worth keeping.
        if stop.is_set() { Err(EngineError::Stopped) } else { outcome }
    }

    fn breadth(&self) -> usize {
        self.analyst.breadth()
    }

    fn reports(&mut self, games: &[Game], effort: Effort, stop: &Stop) -> Result<Vec<Report>, EngineError> {
        self.spent =
            self.spent.saturating_add(effort.visits().unwrap_or(0).saturating_mul(games.len() as u32));
        let outcome = self.analyst.reports(games, effort, stop);
        if stop.is_set() { Err(EngineError::Stopped) } else { outcome }
    }
}
