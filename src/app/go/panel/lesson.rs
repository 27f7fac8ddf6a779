//! The panel and the menu while a lesson is on the board.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::buttons::button;
use super::frame::choose_point;
use crate::app::go::files::OpenDialog;
use crate::app::go::lessons::{LessonAction, Lessons};
use crate::app::go::state::{GUIDE, SelectTab, Tab};
use crate::app::go::view::BoardCursor;
use crate::app::shell::core::Status;
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{self, CREAM, GOLD, GREEN, MUTED, PANEL, RED, SMALL};
use crate::app::shell::ui::{Button, Screen};
use crate::games::go::Move;
use crate::games::go::lessons::LESSONS;

const TYPE: f32 = 19.0;

pub fn offer_controls(mut screen: Screen, lessons: Res<Lessons>, mut cursor: ResMut<BoardCursor>) {
    let (is_solved, index) = (lessons.attempt.is_solved(), lessons.index);
    let point = choose_point(
        &mut screen,
        lessons.attempt.game().size(),
        &mut cursor,
        (!is_solved).then_some("hint-place"),
    );
    let pass = button("pass", LessonAction::Play(Move::Pass))
        .shortcuts(&[Intent::Key('p'), Intent::Pad(PadButton::West)]);
    let hint =
        button("hint", LessonAction::SwitchAnswer).on(lessons.shows_answer).shortcuts(&[Intent::Key('h')]);
    let previous = button("previous-lesson", LessonAction::Open(index.saturating_sub(1))).enabled(index > 0);
    let next = if index + 1 < LESSONS.len() {
        button("next-lesson", LessonAction::Open(index + 1))
            .shortcuts(&[Intent::Key('.'), Intent::Pad(PadButton::RightBumper)])
    } else {
        button("play-computer", OpenDialog::NewGameAgainstComputer)
    };
    let rows = [
        vec![
            pass.enabled(!is_solved),
            hint.enabled(!is_solved),
            button("start-again", LessonAction::Open(index)),
        ],
        vec![
            previous.shortcuts(&[Intent::Key(','), Intent::Pad(PadButton::LeftBumper)]),
            next.home(is_solved),
        ],
    ];
    let action = screen.pane("lesson-buttons", |pane| pane.rows_at(pane.ui.max_rect(), rows));
    let action = screen.buttons("leave", [button("leave-lessons", SelectTab(Tab::Play))]).or(action);
    screen.send(action.or(point.map(|point| LessonAction::Play(Move::Place(point)).into())));
    screen.exits(true);
}

pub fn offer_menu(mut screen: Screen, lessons: Res<Lessons>, mut actions: MessageWriter<LessonAction>) {
    let action = screen.scene_menu(GUIDE, 620.0, |pane| {
        let text = pane.text;
        let button = |index: usize| {
            let label = text.with(
                "level-numbered",
                [("number", (index + 1).into()), ("name", text.get(&LESSONS[index].title()).into())],
            );
            Button::new("lesson", LessonAction::Open(index))
                .index(index)
                .label(label)
                .home(index == lessons.index)
        };
        let rows = (0..LESSONS.len()).step_by(2).map(|first| (first..LESSONS.len()).take(2).map(button));
        rows.fold(None, |chosen, row| pane.row(row).or(chosen))
    });
    if action.is_some() {
        screen.close_menu();
    }
    actions.write_batch(action);
}

pub fn write_lesson(mut screen: Screen, lessons: Res<Lessons>, mut status: ResMut<Status>) {
    let attempt = &lessons.attempt;
    let (text, lesson) = (&screen.text, attempt.lesson());
    let title = text.get(&lesson.title());
    let place =
        text.with("lesson-of", [("number", (lessons.index + 1).into()), ("all", LESSONS.len().into())]);
    let name = if attempt.is_solved() { "lesson-status-solved" } else { "lesson-status" };
    status.words = text.with(name, [("place", place.as_str().into()), ("title", title.as_str().into())]);

    let card = screen.layout.rect("lesson");
    screen.painter().rect_filled(card, 12.0, PANEL);
    screen.pane_at("lesson", card.shrink(20.0), |pane| {
        let (above, heading, text) = (pane.strip(18.0), pane.strip(38.0), pane.text);
        pane.write_fitted(above, Align2::LEFT_CENTER, &place, theme::plain(SMALL), MUTED);
        pane.write_fitted(heading, Align2::LEFT_CENTER, &title, theme::serif(30.0), CREAM);
        pane.ui.spacing_mut().item_spacing.y = 20.0;
        pane.paragraph_at_size(text.get(&lesson.explanation()), TYPE, CREAM);
        pane.paragraph_at_size(
            text.get(&attempt.prompt()),
            TYPE,
            if attempt.is_solved() { GREEN } else { GOLD },
        );
        if lessons.shows_answer && attempt.hint() == Some(Move::Pass) {
            pane.paragraph_at_size(text.get("hint-is-pass"), TYPE, GREEN);
        } else if let Some(correction) = &lessons.correction {
            pane.paragraph_at_size(correction, TYPE, RED);
        }
    });
}
