//! The analyst's work on the position shown: a hint, an estimate, or live analysis.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::go::engines::{EngineTask, Thinking};
use crate::app::go::view::{BoardPosition, BoardView};
use crate::games::go::engine::{Effort, EngineName, Report};
use crate::games::go::review::{Depth, Explanation, Judge, purpose};
use crate::games::go::{Goal, Move};

/// How long a hint or an estimate is thought about.
const HINT_TIME: Duration = Duration::from_millis(1500);

/// The help that is switched on, and what the analyst has found.
#[derive(Resource, Default)]
pub struct Analysis {
    pub is_analysing: bool,
    pub is_estimating: bool,
    pub warns_of_atari: bool,
    pub review_depth: Depth,
    /// The key of the position that a hint was asked for.
    hinted: Option<u64>,
    work: Option<Work>,
}

/// What is known of one position, and the thinking that adds to it.
struct Work {
    position: u64,
    is_live: bool,
    task: EngineTask<(EngineName, Report)>,
    /// With the name of the engine that made it.
    report: Option<(EngineName, Report)>,
    /// What a hint does. It is asked once the hint is settled.
    purpose: Option<(EngineTask<Explanation>, Option<Explanation>)>,
}

impl Analysis {
    /// The latest on this position, with the name of the engine that made it.
    pub fn report(&self, position: &BoardPosition) -> Option<&(EngineName, Report)> {
        self.work.as_ref().filter(|work| work.position == position.key)?.report.as_ref()
    }

    /// What the hint on the board does, once that is known.
    pub fn hint_purpose(&self, position: &BoardPosition) -> Option<&Explanation> {
        let work =
            self.work.as_ref().filter(|work| work.position == position.key && self.shows_hint(position))?;
        work.purpose.as_ref()?.1.as_ref()
    }

    pub fn shows_hint(&self, position: &BoardPosition) -> bool {
        self.hinted == Some(position.key)
    }

    pub(super) fn is_wanted(&self, position: &BoardPosition) -> bool {
        self.is_analysing || self.is_estimating || self.shows_hint(position)
    }

    pub(super) fn switch_hint(&mut self, position: &BoardPosition) {
        self.hinted = Some(position.key).filter(|_| !self.shows_hint(position));
    }

    pub(super) fn stop_thinking(&mut self) {
        self.work = None;
    }

    /// A new game starts with no help on show.
    pub fn switch_off(&mut self) {
        (self.is_analysing, self.is_estimating, self.hinted, self.work) = (false, false, None, None);
    }
}

pub fn think(mut analysis: ResMut<Analysis>, mut thinking: Thinking, view: Res<BoardView>) {
    let (is_live, analysis, position) = (analysis.is_analysing, &mut *analysis, &view.position);
    if !analysis.is_wanted(position) {
        return analysis.stop_thinking();
    }
    analysis.work.take_if(|work| (work.position, work.is_live) != (position.key, is_live));
    let work = analysis.work.get_or_insert_with(|| {
        let game = position.game.clone();
        let mut task = thinking.engines.analyst().ask(move |engine, stop, answer| {
            let name = engine.info().name;
            engine.analyse(&game, Effort::UntilStopped, stop, &mut |report| answer((name.clone(), report)))
        });
        task.deadline = (!is_live).then(|| thinking.wake.now() + HINT_TIME);
        Work { position: position.key, is_live, task, report: None, purpose: None }
    });
    match work.task.answers(&mut thinking.wake).pop() {
        Some(Ok(report)) => work.report = Some(report),
        Some(Err(error)) => {
            analysis.switch_off();
            thinking.report_failure(&error);
        }
        None => {}
    }
}

/// If that fails, the hint goes without a reason.
pub fn explain_hint(mut analysis: ResMut<Analysis>, mut thinking: Thinking, view: Res<BoardView>) {
    let (game, is_hinted) = (&view.position.game, analysis.shows_hint(&view.position));
    let Some(work) = analysis.work.as_mut().filter(|work| is_hinted && work.task.is_done()) else { return };
    let best = work.report.as_ref().and_then(|(_, report)| report.candidates.first()?.play.point());
    let Some(hint) = best.filter(|_| game.goal() == Goal::Territory).map(Move::Place) else { return };
    let (task, found) = work.purpose.get_or_insert_with(|| {
        let game = game.clone();
        let task = thinking.engines.analyst().ask(move |engine, stop, answer| {
            let effort = Judge::of(engine).effort(Depth::Usual);
            purpose(&game, hint, engine, effort, stop).map(answer)
        });
        (task, None)
    });
    if let Some(Ok(explanation)) = task.answers(&mut thinking.wake).pop() {
        *found = Some(explanation);
    }
}
