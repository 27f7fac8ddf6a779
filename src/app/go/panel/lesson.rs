//! The panel and the menu while a lesson is on the board.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::super::Looking;
use super::super::action::{Action, Question, Study};
use super::super::geometry::{self, Geometry};
use super::super::school::School;
use crate::app::shell::core::Status;
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{self, CREAM, GOLD, GREEN, MUTED, PANEL, RED, SMALL};
use crate::app::shell::ui::{Button, Screen};
use crate::games::go::Move;
use crate::games::go::lessons::LESSONS;

const TYPE: f32 = 19.0;

pub fn offer_controls(
    mut screen: Screen,
    school: Res<School>,
    mut looking: ResMut<Looking>,
    mut actions: MessageWriter<Action>,
) {
    let Some(attempt) = &school.attempt else { return };
    let (is_solved, index) = (attempt.is_solved(), school.index);
    let grid = Geometry::new(&screen.layout, attempt.game().size()).grid;
    let verb = (!is_solved).then_some("hint-place");
    let chosen = screen.pane("board", |pane| pane.board(grid, &mut looking.cursor, verb, !is_solved));
    actions.write_batch(chosen.map(|cell| Action::Study(Study::Play(Move::Place(geometry::point(cell))))));

    let button = |name, study| Button::new(name, Action::Study(study));
    let pass =
        button("pass", Study::Play(Move::Pass)).shortcuts(&[Intent::Key('p'), Intent::Pad(PadButton::West)]);
    let hint = button("hint", Study::ShowAnswer).on(school.shows_answer).shortcuts(&[Intent::Key('h')]);
    let previous = button("previous-lesson", Study::Open(index.saturating_sub(1))).enabled(index > 0);
    let next = if index + 1 < LESSONS.len() {
        button("next-lesson", Study::Open(index + 1))
            .shortcuts(&[Intent::Key('.'), Intent::Pad(PadButton::RightBumper)])
    } else {
        Button::new("play-computer", Action::Ask(Question::NewGameAgainstComputer))
    };
    let rows = [
        vec![pass.enabled(!is_solved), hint.enabled(!is_solved), button("start-again", Study::Open(index))],
        vec![
            previous.shortcuts(&[Intent::Key(','), Intent::Pad(PadButton::LeftBumper)]),
            next.home(is_solved),
        ],
    ];
    actions.write_batch(screen.pane("lesson-buttons", |pane| pane.rows_at(pane.ui.max_rect(), rows)));
    actions.write_batch(screen.buttons("files", [button("leave-lessons", Study::Leave)]));
    screen.exits(true);
}

pub fn offer_menu(mut screen: Screen, school: Res<School>, mut actions: MessageWriter<Action>) {
    let action = screen.scene_menu(super::super::GUIDE, 620.0, |pane| {
        let text = pane.text;
        let button = |index: usize| {
            let label = text.with(
                "level-numbered",
                [("number", (index + 1).into()), ("name", text.get(&LESSONS[index].title()).into())],
            );
            Button::new("lesson", Action::Study(Study::Open(index)))
                .index(index)
                .label(label)
                .home(index == school.index)
        };
        let rows = (0..LESSONS.len()).step_by(2).map(|first| (first..LESSONS.len()).take(2).map(button));
        rows.fold(None, |chosen, row| pane.row(row).or(chosen))
    });
    if action.is_some() {
        screen.close_menu();
    }
    actions.write_batch(action);
}

pub fn write_lesson(mut screen: Screen, school: Res<School>, mut status: ResMut<Status>) {
    let Some(attempt) = &school.attempt else { return };
    let (text, lesson) = (&screen.text, attempt.lesson());
    let title = text.get(&lesson.title());
    let place =
        text.with("lesson-of", [("number", (school.index + 1).into()), ("all", LESSONS.len().into())]);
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
        if school.shows_answer && attempt.hint() == Some(Move::Pass) {
            pane.paragraph_at_size(text.get("hint-is-pass"), TYPE, GREEN);
        } else if let Some(correction) = &school.correction {
            pane.paragraph_at_size(correction, TYPE, RED);
        }
    });
}
