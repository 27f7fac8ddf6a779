//! The review of the game on the board, filled in as the analyst works through it.

use std::collections::HashMap;

use bevy::prelude::*;

use super::inspection::{Inspector, Subject};
use super::live::Analysis;
use crate::app::go::engines::{EngineTask, Engines, engine_failed};
use crate::app::go::state::{Go, Tab};
use crate::app::shell::core::{Text, Wake};
use crate::app::shell::ui::Dialogs;
use crate::games::go::Colour;
use crate::games::go::engine::EngineId;
use crate::games::go::go_match::Match;
use crate::games::go::record::NodeId;
use crate::games::go::review::{
    Depth, Finding, Grade, Judge, Mistake, Review, examine, forget_judge, grades,
};
use crate::games::go::session::Phase;

/// The review that the Review tab shows.
#[derive(Resource, Default)]
pub struct Reviewer {
    /// Of the line that the board is on.
    pub review: Review,
    /// Both sides' in that line, the worst first.
    pub mistakes: Vec<Mistake>,
    /// Of the whole record.
    pub grades: HashMap<NodeId, Grade>,
    /// How many of the player's mistakes have become problems, once that is settled.
    pub queued: Option<usize>,
    /// `None` until the player chooses.
    side: Option<Option<Colour>>,
    /// The session's, when the review was read from it.
    revision: u64,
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

impl Reviewer {
    /// The mistake that this node's move is.
    pub fn mistake_at(&self, node: NodeId) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.after == node)
    }

    /// Whose mistakes are gone through, or with `None` both sides'. Against the computer it starts as the player's.
    pub fn side(&self, go: &Match) -> Option<Colour> {
        self.side.unwrap_or(go.player())
    }

    pub(super) fn choose_side(&mut self, side: Option<Colour>) {
        self.side = Some(side);
    }

    /// That side's, the worst first.
    pub fn chosen_mistakes(&self, go: &Match) -> impl Iterator<Item = &Mistake> {
        let side = self.side(go);
        self.mistakes.iter().filter(move |mistake| side.is_none_or(|side| side == mistake.colour))
    }

    /// The nearest of those before the board's move, and the nearest after it. Past either end it comes round.
    pub fn neighbouring_mistakes(&self, go: &Match) -> Option<[NodeId; 2]> {
        let (now, chosen) = (go.move_number(), || self.chosen_mistakes(go));
        let previous = chosen().max_by_key(|mistake| (mistake.move_number < now, mistake.move_number))?;
        let next = chosen().min_by_key(|mistake| (mistake.move_number <= now, mistake.move_number))?;
        Some([previous.after, next.after])
    }

    /// The player, if their mistakes in this finished game are still to become problems.
    pub fn side_to_queue(&self, go: &Match) -> Option<Colour> {
        go.player().filter(|_| self.queued.is_none() && go.is_over() && !go.can_promote_branch())
    }

    /// The analyst that would replace the record's review, and asks first.
    pub fn asking_judge(&self) -> Option<&Judge> {
        if let Work::AwaitsConsent(judge) = &self.work { Some(judge) } else { None }
    }

    /// Whether the classic engine's review could give way to a better one.
    pub fn is_outdone_by(&self, analyst: EngineId) -> bool {
        !self.has_consent && self.review.judge.as_ref().is_some_and(|judge| judge.is_outdone_by(analyst))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.work, Work::Failed)
    }

    pub(super) fn consent(&mut self) {
        (self.has_consent, self.work) = (true, Work::Idle);
    }

    /// Forgets all but the player's choice of side.
    pub(super) fn stop(&mut self) {
        *self = Reviewer { side: self.side, ..default() };
    }

    fn begin(&mut self, go: &Match, depth: Depth, engines: &mut Engines) {
        let (mut record, node) = (go.record().clone(), go.node());
        if self.has_consent {
            forget_judge(&mut record);
        }
        let task = engines.analyst(go.size()).ask(move |engine, stop, answer| match Judge::of(engine) {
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

/// The review comes on with the result of a game against the computer, and goes if that is withdrawn.
pub fn follow_result(go: Res<Go>, mut tab: ResMut<Tab>, mut was_over: Local<bool>) {
    let is_to_review = go.computer.is_some() && !go.can_play_on();
    match (std::mem::replace(&mut *was_over, go.is_over()), go.is_over(), *tab) {
        (false, true, Tab::Play) if is_to_review => *tab = Tab::Review,
        (false, true, Tab::Review) if go.can_play_on() => *tab = Tab::Play,
        (true, false, Tab::Review) => *tab = Tab::Play,
        _ => {}
    }
}

pub fn follow_record(go: Res<Go>, mut reviewer: ResMut<Reviewer>) {
    if reviewer.revision != go.revision() {
        let review = Review::through(go.record(), go.node());
        // Another line needs work of its own, if any.
        if review.end() != reviewer.review.end() && !reviewer.has_failed() {
            reviewer.work = Work::Idle;
        }
        (reviewer.review, reviewer.revision) = (review, go.revision());
        (reviewer.mistakes, reviewer.grades) = (reviewer.review.mistakes(), grades(go.record()));
    }
}

/// A mistake is explained. Any other position has its candidates found, unless live analysis does that.
pub fn inspect(
    (go, reviewer, analysis): (Res<Go>, Res<Reviewer>, Res<Analysis>),
    (mut inspector, mut engines): (ResMut<Inspector>, ResMut<Engines>),
    mut wake: Wake,
) {
    let subject = match reviewer.mistake_at(go.node()) {
        Some(mistake) => Some(Subject::Mistake { better: mistake.better }),
        None => (go.phase() == Phase::Playing && !analysis.is_analysing).then_some(Subject::Candidates),
    };
    inspector.follow(subject, &go, analysis.review_depth, &mut engines, &mut wake);
}

pub fn fill_in(
    (mut go, mut reviewer, mut engines): (ResMut<Go>, ResMut<Reviewer>, ResMut<Engines>),
    (analysis, inspector): (Res<Analysis>, Res<Inspector>),
    (mut dialogs, text): (ResMut<Dialogs>, Res<Text>),
    mut wake: Wake,
) {
    let is_busy = analysis.is_thinking() || inspector.is_thinking();
    if let Work::Running(revision, task) = &reviewer.work
        && (is_busy || task.is_done() && *revision != go.revision() && !reviewer.review.is_complete())
    {
        reviewer.work = Work::Idle;
    }
    if matches!(reviewer.work, Work::Idle)
        && !is_busy
        && (reviewer.has_consent || reviewer.review.has_work_for(engines.analyst_on(go.size())))
    {
        reviewer.begin(&go, analysis.review_depth, &mut engines);
    }
    let reviewer = &mut *reviewer;
    let Work::Running(_, task) = &mut reviewer.work else { return };
    for answer in task.answers(&mut wake) {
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
                dialogs.open(engine_failed(&error, &text));
                Work::Failed
            }
        };
    }
}
