//! The panel beside the course: its steps, each with its best score.

use bevy::prelude::*;

use super::super::state::Blackjack;
use super::super::words;
use super::state::{Lesson, Page, Train, TrainAction};
use crate::app::shell::core::{Status, Text};
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::GREEN;
use crate::app::shell::ui::{
    Screen, button, buttons, caption, column, exit_button, heading, menu_button, row,
};
use crate::games::blackjack::counting::System;
use crate::games::blackjack::train::Progress;

pub fn show_panel(mut screen: Screen, train: Res<Train>, session: Res<Blackjack>) {
    let (text, system) = (screen.text(), session.preferences.system);
    let lessons = Lesson::ALL.map(|lesson| {
        let score = match score(lesson, &train.progress, system, text) {
            Some(score) => caption(text.with("best-score", [("score", score.into())])).colour(GREEN),
            None => caption("not-tried"),
        };
        let tab = button(lesson.name(), TrainAction::Read(lesson)).tab(lesson == train.lesson);
        column![buttons([tab]), score.centred()].gap(5.0).grow(1.0)
    });
    let panel = column![
        row![heading("train", 28.0), caption(words::system(system, text)).right()].height(44.0),
        Vec::from(lessons),
        buttons([menu_button(), exit_button()]).height(40.0),
    ];
    let turn = |name, step, keys| {
        let next = Lesson::ALL.get((train.lesson as usize).checked_add_signed(step)?)?;
        Some(button(name, TrainAction::Read(*next)).shortcuts(keys))
    };
    let turns = [
        turn("train-previous-lesson", -1, &[Intent::PageUp, Intent::Pad(PadButton::LeftTrigger)]),
        turn("train-next-lesson", 1, &[Intent::PageDown, Intent::Pad(PadButton::RightTrigger)]),
    ];
    screen.backing("side");
    let chosen = screen.panel("panel", panel).or(screen.shortcuts(turns.into_iter().flatten()));
    screen.send(chosen);
}

/// The mean of the topics that have been tried, or the countdown's time.
fn score(lesson: Lesson, progress: &Progress, system: System, text: &Text) -> Option<String> {
    if lesson == Lesson::RunningCount {
        return progress.best_countdown[system].map(|time| words::seconds(time, text));
    }
    let best: Vec<_> =
        lesson.topics().iter().filter_map(|&topic| progress.best(topic)).map(f64::from).collect();
    (!best.is_empty()).then(|| text.percent(best.iter().sum::<f64>() / best.len() as f64 / 100.0, 0))
}

pub fn write_status(train: Res<Train>, text: Res<Text>, mut status: ResMut<Status>) {
    let detail = match &train.page {
        Page::Drill(drill) if drill.card().is_none() => {
            Some(text.part_of(drill.right as u64, drill.all as u64))
        }
        page => page.progress(&text),
    };
    status.words = Vec::from_iter([text.get(train.lesson.name())].into_iter().chain(detail)).join(" — ");
}
