//! The panel beside the course: its steps, each with its best score.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::super::state::Blackjack;
use super::super::words;
use super::state::{Lesson, Page, Train, TrainAction};
use crate::app::shell::core::{Status, Text};
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{self, CREAM, GREEN, MUTED, PANEL, SMALL};
use crate::app::shell::ui::{Button, Screen, cut_top};
use crate::games::blackjack::counting::System;
use crate::games::blackjack::train::Progress;

pub fn offer_panel(
    mut screen: Screen,
    train: Res<Train>,
    session: Res<Blackjack>,
    mut actions: MessageWriter<TrainAction>,
) {
    screen.painter().rect_filled(screen.layout.rect("side"), 0.0, PANEL);
    actions.write_batch(screen.pane("steps", |pane| {
        let (text, mut rest) = (pane.text, pane.ui.max_rect());
        let system = words::system(session.preferences.system, text);
        pane.write_both(
            cut_top(&mut rest, 44.0),
            (&text.get("train"), theme::serif(28.0), CREAM),
            (&system, theme::plain(SMALL), MUTED),
        );
        let mut chosen = None;
        for lesson in Lesson::ALL {
            let button = Button::new(lesson.name(), TrainAction::Read(lesson)).tab(lesson == train.lesson);
            chosen = pane.button_at(cut_top(&mut rest, 48.0), button).or(chosen);
            let (score, colour) = match score(lesson, &train.progress, session.preferences.system, text) {
                Some(score) => (text.with("best-score", [("score", score.into())]), GREEN),
                None => (text.get("not-tried"), MUTED),
            };
            let line = cut_top(&mut rest, 30.0).translate(vec2(0.0, -4.0));
            pane.write_fitted(line, Align2::CENTER_TOP, &score, theme::plain(SMALL), colour);
        }
        let turns: [(_, _, &'static [Intent]); 2] = [
            ("train-previous-lesson", -1, &[Intent::PageUp, Intent::Pad(PadButton::LeftTrigger)]),
            ("train-next-lesson", 1, &[Intent::PageDown, Intent::Pad(PadButton::RightTrigger)]),
        ];
        for (name, step, keys) in turns {
            let next =
                (train.lesson as usize).checked_add_signed(step).and_then(|next| Lesson::ALL.get(next));
            let button = next.map(|&next| Button::new(name, TrainAction::Read(next)).shortcuts(keys));
            chosen = button.and_then(|button| pane.shortcut(button)).or(chosen);
        }
        chosen
    }));
    screen.exits(true);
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
        Page::Lesson => None,
        Page::Drill(drill) if drill.card().is_none() => {
            Some(text.part_of(drill.right as u64, drill.all as u64))
        }
        Page::Drill(drill) => Some(text.with("cards-to-go", [("count", drill.left().into())])),
        Page::Countdown(deck) => Some(text.part_of(deck.shown().0 as u64, deck.shown().1 as u64)),
    };
    status.words = Vec::from_iter([text.get(train.lesson.name())].into_iter().chain(detail)).join(" — ");
}
