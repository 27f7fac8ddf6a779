//! The review of the game on the board, filled in as the judge works through it.

use std::time::Instant;

use bevy::prelude::*;

use super::live::Analysis;
use crate::app::go::engines::{EngineTask, Engines, Role, Thinking};
use crate::app::go::play::Action;
use crate::app::go::state::{Go, Mode};
use crate::engines::Factory;
use crate::games::go::engine::{Analyst, EngineError, Stop};
use crate::games::go::go_match::Match;
use crate::games::go::record::{NodeId, Record};
use crate::games::go::review::Plan;
use crate::games::go::review::{
    Budget, Depth, Finding, Judge, Mistake, Moment, Review, examine, forget_review,
};
use crate::games::go::session::{Session, Way};
use crate::games::go::{Colour, Goal};

/// The judge's work on the review, which the session keeps, and what the player has chosen to see of it.
#[derive(Resource, Default)]
pub struct Reviewer {
    /// How many of the player's mistakes have become problems, once that is settled.
    pub queued: Option<usize>,
    /// The player has gone one step further in than the moments.
    pub shows_every_move: bool,
    /// The player has asked for a stronger judge, who takes over as soon as it is set up.
    pub(super) awaits_judge: bool,
    /// `None` until the player chooses.
    side: Option<Option<Colour>>,
    /// Where the player last asked to go by name, as from the list or the graph.
    sought: Option<NodeId>,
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

/// The moment that the last move on the board is.
pub fn current_moment(go: &Match) -> Option<&Moment> {
    go.review().moments.as_ref()?.at(go.node())
}

impl Reviewer {
    /// Whose mistakes are gone through, or with `None` both sides'. Against the computer it starts as the player's.
    pub fn side(&self, go: &Match) -> Option<Colour> {
        self.side.unwrap_or(go.player())
    }

    /// Whose moments are listed.
    pub fn listed_side(&self, go: &Match) -> Colour {
        go.player().or(self.side(go)).unwrap_or(Colour::Black)
    }

    /// The moment that is spoken of now. The list has only one side's, but every move may be asked about.
    ///
    /// The list begins and finishes at the end of the game, so a moment there opens only when it is sought.
    pub fn open_moment<'a>(&self, go: &'a Match) -> Option<&'a Moment> {
        let may_open = go.review().line.end() != Some(go.node()) || self.sought == Some(go.node());
        let is_listed = |moment: &Moment| may_open && moment.colour() == self.listed_side(go);
        current_moment(go).filter(|moment| self.shows_every_move || is_listed(moment))
    }

    pub(super) fn choose_side(&mut self, side: Option<Colour>) {
        self.side = Some(side);
    }

    /// That side's mistakes, the worst first.
    pub fn chosen_mistakes<'a>(&self, go: &'a Match) -> impl Iterator<Item = &'a Mistake> + use<'a> {
        let side = self.side(go);
        go.review().mistakes.iter().filter(move |mistake| side.is_none_or(|side| side == mistake.colour))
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

    /// Whether the review on show is about to be replaced.
    pub fn is_starting_again(&self) -> bool {
        self.has_consent
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.work, Work::Failed)
    }

    pub(super) fn consent(&mut self) {
        (self.has_consent, self.work) = (true, Work::Idle);
    }

    /// Forgets the work, and keeps the player's choices and problems.
    pub(super) fn stop(&mut self) {
        (self.work, self.line_end, self.has_consent) = default();
    }

    fn begin(&mut self, go: &Match, depth: Depth, engines: &mut Engines) {
        let (mut record, node, judging) = (go.record().clone(), go.node(), Judging::new(depth, engines));
        if self.has_consent {
            forget_review(&mut record);
        }
        let task = engines.get(Role::Judge, engines.factory.analyst()).ask(move |engine, stop, answer| {
            let (asking, held) = (Judge::of(engine), Review::through(&record, node));
            if held.would_lose_by(&asking) && !held.is_complete() {
                answer(Progress::NeedsConsent(asking));
                return Ok(());
            }
            judging.judge(&record, node, engine, stop, |found| answer(Progress::Found(found)))
        });
        self.work = Work::Running(go.revision(), task);
    }
}

/// The terms of a review, to take to its thread.
pub struct Judging {
    depth: Depth,
    is_seeded: bool,
    factory: Factory,
}

impl Judging {
    pub fn new(depth: Depth, engines: &Engines) -> Judging {
        Judging { depth, is_seeded: engines.is_seeded, factory: engines.factory.clone() }
    }

    /// Reviews within the depth's time. With a seed it counts visits instead, so that it repeats exactly.
    pub fn judge(
        &self,
        record: &Record,
        node: NodeId,
        analyst: &mut dyn Analyst,
        stop: &Stop,
        on_finding: impl FnMut(Finding),
    ) -> Result<(), EngineError> {
        // A review is whole without it, and Engines tells what is wrong with its file.
        let people =
            self.factory.human_network(stop).ok().flatten().map(|file| self.factory.place_lightly(&file));
        let start = Instant::now();
        let elapsed = || start.elapsed();
        let budget = if self.is_seeded {
            Budget::Counted(self.depth)
        } else {
            Budget::Time { limit: self.depth.time(), elapsed: &elapsed }
        };
        examine(record, node, analyst, Plan { people: people.as_ref(), ..budget.into() }, stop, on_finding)
    }

    /// A copy of the game with its review.
    pub fn reviewed(
        &self,
        record: &Record,
        analyst: &mut dyn Analyst,
        stop: &Stop,
    ) -> Result<Session, EngineError> {
        let mut copy = Session::open(record.clone());
        self.judge(record, NodeId::ROOT, analyst, stop, |found| _ = copy.add_finding(&found))?;
        Ok(copy)
    }
}

pub fn note_what_is_sought(mut actions: MessageReader<Action>, mut reviewer: ResMut<Reviewer>) {
    for action in actions.read() {
        match *action {
            Action::Go(Way::To(node)) => reviewer.sought = Some(node),
            Action::Go(_) => reviewer.sought = None,
            _ => {}
        }
    }
}

/// A game that is taken up again is no longer judged in the background, and is judged anew when it ends.
pub fn forget_withdrawn_result(go: Res<Go>, mut reviewer: ResMut<Reviewer>, mut was_over: Local<bool>) {
    if std::mem::replace(&mut *was_over, go.is_over()) && !go.is_over() {
        *reviewer = default();
    }
}

/// Nothing is judged while the review is closed, unless a finished game owes its player their problems.
pub fn stop_unless_wanted(go: Res<Go>, mode: Option<Res<State<Mode>>>, mut reviewer: ResMut<Reviewer>) {
    if mode.is_none_or(|mode| **mode != Mode::Review) && reviewer.side_to_queue(&go).is_none() {
        reviewer.stop();
    }
}

/// The review goes on with the judge that the player has asked for from it.
pub fn take_up_new_judge(mut reviewer: ResMut<Reviewer>) {
    if std::mem::take(&mut reviewer.awaits_judge) {
        reviewer.consent();
    }
}

pub fn fill_in(
    mut go: ResMut<Go>,
    mut reviewer: ResMut<Reviewer>,
    mut thinking: Thinking,
    analysis: Res<Analysis>,
) {
    // Another line needs work of its own, if any. The game's moments come first, whichever line is on the board.
    let (end, reviewer) = (go.review().line.end(), &mut *reviewer);
    let is_other_line = std::mem::replace(&mut reviewer.line_end, end) != end;
    let is_idle = match &reviewer.work {
        Work::Running(revision, task) => task.is_done() && *revision != go.revision(),
        Work::AwaitsConsent(_) => is_other_line,
        Work::Idle => true,
        Work::Failed => false,
    };
    if is_idle && (reviewer.has_consent || !go.review().is_finished()) {
        reviewer.begin(&go, analysis.review_depth, &mut thinking.engines);
    } else if is_idle {
        reviewer.work = Work::Idle;
    }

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
        break;
    }
}
