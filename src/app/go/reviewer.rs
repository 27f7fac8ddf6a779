//! The review of the game on the board, filled in as the analyst works through it.

use bevy::prelude::*;

use super::action::{Action, Help};
use super::dialogs::Dialogs;
use super::engines::{Engines, Recipe, Task};
use super::teacher::Teacher;
use super::{Go, InView};
use crate::app::shell::core::{Text, Wake};
use crate::games::go::record::NodeId;
use crate::games::go::review::{Finding, Judge, Mistake, Review, examine};
use crate::games::go::session::Phase;

#[derive(Resource, Default)]
pub struct Reviewer {
    /// `Some` while the review is switched on.
    pub shown: Option<Shown>,
    /// With the revision that it began at.
    task: Option<(u64, Task<Finding>)>,
    /// A game against the computer had its result in the last frame.
    was_over: bool,
}

pub struct Shown {
    pub review: Review,
    /// The worst first. Against the computer, only the player's.
    pub mistakes: Vec<Mistake>,
    revision: u64,
}

impl Shown {
    fn of(go: &Go) -> Shown {
        let review = go.review();
        let mut mistakes = review.mistakes();
        mistakes.retain(|mistake| go.own_side().is_none_or(|own| own == mistake.colour));
        Shown { review, mistakes, revision: go.revision() }
    }

    /// The mistake that is about to be made at this node or, failing that, has just been.
    pub fn mistake_at(&self, node: NodeId) -> Option<&Mistake> {
        let find = |at: fn(&Mistake) -> NodeId| self.mistakes.iter().find(|mistake| at(mistake) == node);
        find(|mistake| mistake.before).or(find(|mistake| mistake.after))
    }
}

/// The review comes on by itself when a game against the computer ends.
pub fn switch(
    mut actions: MessageReader<Action>,
    mut reviewer: ResMut<Reviewer>,
    mut teacher: ResMut<Teacher>,
    go: Res<Go>,
) {
    let mut is_on = reviewer.shown.is_some();
    for action in actions.read() {
        is_on ^= matches!(action, Action::Help(Help::Review));
    }
    let is_over = go.computer.is_some() && go.record().has_result();
    if std::mem::replace(&mut reviewer.was_over, is_over) != is_over {
        is_on = is_over;
    }
    if !is_on || go.guess_score().is_some() {
        (reviewer.shown, reviewer.task) = (None, None);
    } else if reviewer.shown.as_ref().is_none_or(|shown| shown.revision != go.revision()) {
        // Live analysis never ends, and would keep the analyst from the review.
        teacher.is_analysing &= reviewer.shown.is_some();
        reviewer.shown = Some(Shown::of(&go));
    }
}

pub fn fill_in(
    mut reviewer: ResMut<Reviewer>,
    mut go: ResMut<Go>,
    mut engines: ResMut<Engines>,
    mut dialogs: ResMut<Dialogs>,
    (teacher, in_view, text): (Res<Teacher>, Res<InView>, Res<Text>),
    mut wake: Wake,
) {
    let Reviewer { shown, task, .. } = &mut *reviewer;
    let Some(Shown { review, .. }) = shown else { return };
    // The one analyst answers for the position on the board first.
    if !in_view.0 || teacher.is_thinking() || go.phase() == Phase::Counting {
        *task = None;
        return;
    }
    task.take_if(|(revision, task)| task.is_done() && *revision != go.revision() && !review.is_complete());
    if task.is_none() {
        let has_better_judge = review.judge.as_ref().is_some_and(Judge::is_built_in)
            && matches!(engines.analyst_recipe(), Recipe::Outside(_));
        if review.is_complete() && !has_better_judge {
            return;
        }
        let record = go.record().clone();
        let asked = engines.analyst().ask(None, move |engine, stop, answer| {
            let effort = Judge::of(engine).usual_effort();
            examine(&record, engine, effort, stop, answer)
        });
        *task = Some((go.revision(), asked));
    }
    for answer in task.as_mut().map(|(_, task)| task.answers(&mut wake)).unwrap_or_default() {
        match answer {
            Ok(finding) if go.add_finding(&finding) => {}
            // The record has changed under the task.
            Ok(_) => *task = None,
            Err(error) => {
                *shown = None;
                dialogs.report_engine(super::warnings::engine_error(&error, &text));
            }
        }
    }
}
