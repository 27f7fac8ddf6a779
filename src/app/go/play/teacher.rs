//! A teaching game: the computer's answer waits while the player's move is checked, and offered back if it is bad.

use bevy::prelude::*;

use crate::app::go::engines::{EngineTask, Engines, Role, Thinking};
use crate::app::go::state::Go;
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::go::view::BoardView;
use crate::games::go::go_match::Match;
use crate::games::go::review::{Depth, Explanation, Judge, objection};

/// What the player can say to an objection, besides taking the move back.
#[derive(Message, Clone, Copy)]
pub enum TeacherAction {
    SwitchPunishment,
    KeepMove,
}

/// The check of the move that the computer is about to answer.
#[derive(Resource, Default)]
pub struct Teacher {
    /// With the key of the position after the move.
    check: Option<(u64, Check)>,
    pub shows_punishment: bool,
}

enum Check {
    Running(EngineTask<Explanation>),
    Objects(Explanation),
    Over,
}

impl Teacher {
    /// Whether the computer and its clock have to wait.
    pub fn is_holding(&self) -> bool {
        matches!(self.check, Some((_, Check::Running(_) | Check::Objects(_))))
    }

    pub fn objection(&self) -> Option<&Explanation> {
        if let Some((_, Check::Objects(explanation))) = &self.check { Some(explanation) } else { None }
    }
}

pub fn apply_actions(mut actions: MessageReader<TeacherAction>, mut teacher: ResMut<Teacher>) {
    for action in actions.read() {
        match action {
            TeacherAction::SwitchPunishment => teacher.shows_punishment ^= true,
            TeacherAction::KeepMove => teacher.check.iter_mut().for_each(|(_, check)| *check = Check::Over),
        }
    }
}

pub fn check_move(
    go: Res<Go>,
    mut teacher: ResMut<Teacher>,
    mut thinking: Thinking,
    mut tabs: MessageWriter<SelectTab>,
) {
    let Some(margin) = go.teaching_margin() else { return *teacher = default() };
    let key = go.game().position_key();
    teacher.check.take_if(|(position, _)| *position != key);
    let (_, check) = teacher.check.get_or_insert_with(|| (key, begin(&go, margin, &mut thinking.engines)));
    let Check::Running(task) = check else { return };
    match task.answers(&mut thinking.wake).pop() {
        Some(Ok(explanation)) => {
            *check = Check::Objects(explanation);
            tabs.write(SelectTab(Tab::Play));
        }
        Some(Err(error)) => thinking.report_failure(&error),
        None => {}
    }
    if matches!(check, Check::Running(task) if task.is_done()) {
        *check = Check::Over;
    }
}

/// The task answers only if it objects.
fn begin(go: &Match, margin: u8, engines: &mut Engines) -> Check {
    let Some((game, played)) = go.last_move_in_context() else { return Check::Over };
    let analyst = engines.factory.analyst();
    Check::Running(engines.get(Role::Teacher, analyst).ask(move |engine, stop, answer| {
        let effort = Judge::of(engine).effort(Depth::Usual);
        objection(&game, played, margin.into(), engine, effort, stop)
            .map(|found| found.into_iter().for_each(answer))
    }))
}

/// Marks what is wrong with the move, or shows its punishment. The better move is not shown, so that the player can find it.
pub fn show_punishment(teacher: Res<Teacher>, mut view: ResMut<BoardView>) {
    match teacher.objection() {
        Some(found) if teacher.shows_punishment => {
            view.mark_subject(found);
            view.overlay_line(&found.punishment);
        }
        Some(found) => view.mark_fault(found),
        None => {}
    }
}
