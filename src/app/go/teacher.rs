//! The analyst's work on the position shown: a hint, an estimate, or live analysis.

use std::time::Duration;

use bevy::prelude::*;

use super::action::{Action, Help};
use super::dialogs::Dialogs;
use super::engines::{Engines, Task};
use super::{Go, InView, Position};
use crate::app::shell::core::{Text, Wake};
use crate::games::go::engine::{Effort, Report};

/// How long a hint or an estimate is thought about.
const A_LOOK: Duration = Duration::from_millis(1500);

#[derive(Resource, Default)]
pub struct Teacher {
    pub is_analysing: bool,
    pub is_estimating: bool,
    pub warns_of_atari: bool,
    /// The key of the position that a hint was asked for.
    hinted: Option<u64>,
    work: Option<Work>,
}

/// What is known of one position, and the thinking that adds to it.
struct Work {
    position: u64,
    is_live: bool,
    task: Task<(String, Report)>,
    /// With the name of the engine that made it.
    report: Option<(String, Report)>,
}

impl Teacher {
    pub fn report(&self, position: &Position) -> Option<&(String, Report)> {
        self.work.as_ref().filter(|work| work.position == position.key)?.report.as_ref()
    }

    pub fn shows_hint(&self, position: &Position) -> bool {
        self.hinted == Some(position.key)
    }

    pub fn is_thinking(&self) -> bool {
        self.work.as_ref().is_some_and(|work| !work.task.is_done())
    }

    /// A new game starts with no help on show.
    pub fn switch_off(&mut self) {
        (self.is_analysing, self.is_estimating, self.hinted, self.work) = (false, false, None, None);
    }
}

pub fn carry_out(mut actions: MessageReader<Action>, mut teacher: ResMut<Teacher>, position: Res<Position>) {
    for action in actions.read() {
        match action {
            Action::Help(Help::Hint) => {
                teacher.hinted = Some(position.key).filter(|_| !teacher.shows_hint(&position))
            }
            Action::Help(Help::Estimate) => teacher.is_estimating ^= true,
            Action::Help(Help::Analyse) => teacher.is_analysing ^= true,
            Action::Help(Help::AtariWarning) => teacher.warns_of_atari ^= true,
            Action::SwitchGuessing => teacher.switch_off(),
            _ => {}
        }
    }
}

pub fn think(
    mut teacher: ResMut<Teacher>,
    mut engines: ResMut<Engines>,
    mut dialogs: ResMut<Dialogs>,
    (go, position): (Res<Go>, Res<Position>),
    (in_view, text): (Res<InView>, Res<Text>),
    mut wake: Wake,
) {
    let (is_live, teacher) = (teacher.is_analysing, &mut *teacher);
    if !in_view.0 || !(is_live || teacher.is_estimating || teacher.shows_hint(&position)) {
        teacher.work = None;
        return;
    }
    teacher.work.take_if(|work| (work.position, work.is_live) != (position.key, is_live));
    let work = teacher.work.get_or_insert_with(|| {
        let game = go.game().clone();
        let deadline = (!is_live).then(|| wake.now() + A_LOOK);
        let task = engines.analyst().ask(deadline, move |engine, stop, answer| {
            let name = engine.name();
            engine.analyse(&game, Effort::UntilStopped, stop, &mut |report| answer((name.clone(), report)))
        });
        Work { position: position.key, is_live, task, report: None }
    });
    match work.task.answers(&mut wake).pop() {
        Some(Ok(report)) => work.report = Some(report),
        Some(Err(error)) => {
            teacher.switch_off();
            dialogs.report_engine(super::warnings::engine_error(&error, &text));
        }
        None => {}
    }
}
