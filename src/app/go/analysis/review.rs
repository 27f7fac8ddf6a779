//! The review of the game on the board, filled in as the analyst works through it.

use bevy::prelude::*;

use super::inspection::{Inspector, Subject};
use super::live::Analysis;
use crate::app::go::engines::{EngineTask, Engines, Thinking};
use crate::app::go::state::Go;
use crate::games::go::Colour;
use crate::games::go::Goal;
use crate::games::go::engine::EngineChoice;
use crate::games::go::go_match::Match;
use crate::games::go::record::NodeId;
use crate::games::go::review::{Depth, Finding, Judge, Mistake, Review, examine, forget_judge};
use crate::games::go::session::Phase;

/// The analyst's work on the review, which the session keeps, and whose mistakes the player goes through.
#[derive(Resource, Default)]
pub struct Reviewer {
    /// How many of the player's mistakes have become problems, once that is settled.
    pub queued: Option<usize>,
    /// `None` until the player chooses.
    side: Option<Option<Colour>>,
    /// The last node of the line that is being worked on.
    line_end: Option<NodeId>,
    work: Work,
    /// The player wants a new review in place of the record's, and it has yet to begin.
    has_consent: bool,
}

#[derive(Default)]
enum Work {
    #[default]
    Idle,
    /// With the revision that it began at.
    Running(u64, EngineTask<Progress>),
    AwaitsConsent(Judge),
    Failed,
}

enum Progress {
    Found(Finding),
    NeedsConsent(Judge),
}

/// The mistake that the last move on the board is.
pub fn current_mistake(go: &Match) -> Option<&Mistake> {
    go.review().mistakes.iter().find(|mistake| mistake.after == go.node())
}

impl Reviewer {
    /// Whose mistakes are gone through, or with `None` both sides'. Against the computer it starts as the player's.
    pub fn side(&self, go: &Match) -> Option<Colour> {
        self.side.unwrap_or(go.player())
    }

    pub(super) fn choose_side(&mut self, side: Option<Colour>) {
        self.side = Some(side);
    }

    /// That side's mistakes, the worst first.
    pub fn chosen_mistakes<'a>(&self, go: &'a Match) -> impl Iterator<Item = &'a Mistake> + use<'a> {
        let side = self.side(go);
        go.review().mistakes.iter().filter(move |mistake| side.is_none_or(|side| side == mistake.colour))
    }

    /// The previous mistake and the next, from the move on the board. After the last comes the first again.
    pub fn neighbouring_mistakes(&self, go: &Match) -> Option<[NodeId; 2]> {
        let (now, chosen) = (go.move_number(), || self.chosen_mistakes(go));
        let previous = chosen().max_by_key(|mistake| (mistake.move_number < now, mistake.move_number))?;
        let next = chosen().min_by_key(|mistake| (mistake.move_number <= now, mistake.move_number))?;
        Some([previous.after, next.after])
    }

    /// The player, if their mistakes in this finished game are still to become problems.
    pub fn side_to_queue(&self, go: &Match) -> Option<Colour> {
        let is_to_judge = go.is_over() && go.goal() == Goal::Territory && !go.can_play_on();
        go.player().filter(|_| self.queued.is_none() && is_to_judge && !go.can_promote_branch())
    }

    /// The analyst that is waiting for leave to replace the record's review.
    pub fn asking_judge(&self) -> Option<&Judge> {
        if let Work::AwaitsConsent(judge) = &self.work { Some(judge) } else { None }
    }

    /// Whether the record's review was made by a weaker engine than this analyst.
    pub fn is_outdone_by(&self, analyst: EngineChoice, go: &Match) -> bool {
        !self.has_consent && go.review().line.judge.as_ref().is_some_and(|judge| judge.is_outdone_by(analyst))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.work, Work::Failed)
    }

    pub(super) fn consent(&mut self) {
        (self.has_consent, self.work) = (true, Work::Idle);
    }

    /// Forgets all but the player's choice of side, and their problems.
    pub(super) fn stop(&mut self) {
        *self = Reviewer { side: self.side, queued: self.queued, ..default() };
    }

    fn begin(&mut self, go: &Match, depth: Depth, engines: &mut Engines) {
        let (mut record, node) = (go.record().clone(), go.node());
        if self.has_consent {
            forget_judge(&mut record);
        }
        let task = engines.analyst().ask(move |engine, stop, answer| match Judge::of(engine) {
            judge if Review::of(&record).would_lose_by(&judge) => {
                answer(Progress::NeedsConsent(judge));
                Ok(())
            }
            judge => examine(&record, node, engine, judge.effort(depth), stop, |found| {
                answer(Progress::Found(found))
            }),
        });
        self.work = Work::Running(go.revision(), task);
    }
}

/// A game that is taken up again is no longer judged in the background, and is judged anew when it ends.
pub fn forget_withdrawn_result(go: Res<Go>, mut reviewer: ResMut<Reviewer>, mut was_over: Local<bool>) {
    if std::mem::replace(&mut *was_over, go.is_over()) && !go.is_over() {
        *reviewer = default();
    }
}

/// A mistake is explained. Any other position has its candidates found, unless live analysis does that.
pub fn inspect(
    go: Res<Go>,
    analysis: Res<Analysis>,
    mut inspector: ResMut<Inspector>,
    mut thinking: Thinking,
) {
    let subject = match current_mistake(&go) {
        Some(mistake) => Some(Subject::Mistake { better: mistake.better }),
        None => (go.phase() == Phase::Playing && !analysis.is_analysing).then_some(Subject::Candidates),
    };
    inspector.follow(subject, &go, analysis.review_depth, &mut thinking);
}

pub fn fill_in(
    mut go: ResMut<Go>,
    mut reviewer: ResMut<Reviewer>,
    mut thinking: Thinking,
    analysis: Res<Analysis>,
    inspector: Res<Inspector>,
) {
    // Another line needs work of its own, if any.
    let end = go.review().line.end();
    if std::mem::replace(&mut reviewer.line_end, end) != end && !reviewer.has_failed() {
        reviewer.work = Work::Idle;
    }
    let is_busy = analysis.is_thinking() || inspector.is_thinking();
    if let Work::Running(revision, task) = &reviewer.work
        && (is_busy || task.is_done() && *revision != go.revision() && !go.review().line.is_complete())
    {
        reviewer.work = Work::Idle;
    }
    if matches!(reviewer.work, Work::Idle)
        && !is_busy
        && (reviewer.has_consent || go.review().line.has_work_for(thinking.engines.factory.analyst()))
    {
        reviewer.begin(&go, analysis.review_depth, &mut thinking.engines);
    }
    let reviewer = &mut *reviewer;
    let Work::Running(_, task) = &mut reviewer.work else { return };
    for answer in task.answers(&mut thinking.wake) {
        // The old review goes only once there is something to replace it with.
        if matches!(answer, Ok(Progress::Found(_))) && std::mem::take(&mut reviewer.has_consent) {
            go.forget_review();
        }
        reviewer.work = match answer {
            Ok(Progress::Found(finding)) if go.add_finding(&finding) => continue,
            // The record has changed under the task.
            Ok(Progress::Found(_)) => Work::Idle,
            Ok(Progress::NeedsConsent(judge)) => Work::AwaitsConsent(judge),
            Err(error) => {
                thinking.report_failure(&error);
                Work::Failed
            }
        };
    }
}
