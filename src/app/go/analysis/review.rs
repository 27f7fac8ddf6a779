//! The review of the game on the board, filled in as the analyst works through it.

use bevy::prelude::*;

use super::live::Analysis;
use crate::app::go::engines::{EngineTask, Engines, engine_failed};
use crate::app::go::state::{Go, Tab};
use crate::app::shell::core::{Text, Wake};
use crate::app::shell::ui::Dialogs;
use crate::games::go::engine::EngineId;
use crate::games::go::go_match::Match;
use crate::games::go::record::NodeId;
use crate::games::go::review::{Finding, Judge, Mistake, Review, examine, forget_judge};

/// The review that the Review tab shows.
#[derive(Resource, Default)]
pub struct Reviewer {
    pub review: Review,
    /// The worst first. Against the computer, only the player's.
    pub mistakes: Vec<Mistake>,
    /// The session's, when those were read from it.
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
    /// The mistake that is about to be made at this node or, failing that, has just been.
    pub fn mistake_at(&self, node: NodeId) -> Option<&Mistake> {
        let find = |at: fn(&Mistake) -> NodeId| self.mistakes.iter().find(|mistake| at(mistake) == node);
        find(|mistake| mistake.before).or(find(|mistake| mistake.after))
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

    fn begin(&mut self, go: &Match, engines: &mut Engines) {
        let mut record = go.record().clone();
        if self.has_consent {
            forget_judge(&mut record);
        }
        let task = engines.analyst(go.size()).ask(move |engine, stop, answer| match Judge::of(engine) {
            judge if Review::of(&record).would_lose_by(&judge) => {
                answer(Progress::NeedsConsent(judge));
                Ok(())
            }
            judge => examine(&record, NodeId::ROOT, engine, judge.usual_effort(), stop, |found| {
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
        (reviewer.review, reviewer.revision) = (go.review(), go.revision());
        reviewer.mistakes = reviewer.review.mistakes();
        reviewer.mistakes.retain(|mistake| go.player().is_none_or(|own| own == mistake.colour));
    }
}

pub fn fill_in(
    (mut go, mut reviewer, mut engines): (ResMut<Go>, ResMut<Reviewer>, ResMut<Engines>),
    (mut dialogs, analysis, text): (ResMut<Dialogs>, Res<Analysis>, Res<Text>),
    mut wake: Wake,
) {
    // The one analyst answers for the position on the board first.
    if let Work::Running(revision, task) = &reviewer.work
        && (analysis.is_thinking()
            || task.is_done() && *revision != go.revision() && !reviewer.review.is_complete())
    {
        reviewer.work = Work::Idle;
    }
    if matches!(reviewer.work, Work::Idle)
        && !analysis.is_thinking()
        && (reviewer.has_consent || reviewer.review.has_work_for(engines.factory.analyst().on(go.size())))
    {
        reviewer.begin(&go, &mut engines);
    }
    let reviewer = &mut *reviewer;
    let Work::Running(_, task) = &mut reviewer.work else { return };
    for answer in task.answers(&mut wake) {
        reviewer.work = match answer {
            Ok(Progress::Found(finding)) if go.add_finding(&finding) => {
                reviewer.has_consent = false;
                continue;
            }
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
