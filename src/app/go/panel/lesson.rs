//! The panel and the menu while a lesson is on the board.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Pos2, Stroke, vec2};

use super::buttons::button;
use super::frame::choose_point;
use crate::app::go::files::Load;
use crate::app::go::lessons::{LessonAction, Lessons};
use crate::app::go::state::{GUIDE, GoProgress, SelectTab, Tab};
use crate::app::go::view::BoardCursor;
use crate::app::shell::core::Status;
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{self, CREAM, FAINT, GOLD, GREEN, INK, MUTED, PANEL, RED, SMALL};
use crate::app::shell::ui::{Button, Screen};
use crate::games::go::lessons::{LESSONS, Lesson, Place, Solved};
use crate::games::go::problems::View;
use crate::games::go::{Move, Point};

const TYPE: f32 = 19.0;

pub fn offer_controls(mut screen: Screen, lessons: Res<Lessons>, mut cursor: ResMut<BoardCursor>) {
    let attempt = &lessons.attempt;
    let (is_solved, is_refuted, place) = (attempt.is_solved(), attempt.is_refuted(), attempt.place());
    let (verb, at_point): (_, fn(Point) -> LessonAction) = if is_refuted {
        ("lesson-try-again", |_| LessonAction::TakeBack)
    } else {
        let verb = if attempt.is_marking() { "hint-mark-dead" } else { "hint-place" };
        (verb, |point| LessonAction::Play(Move::Place(point)))
    };
    let point = choose_point(
        &mut screen,
        View::whole(attempt.game().size()),
        &mut cursor,
        (!is_solved).then_some(verb),
    );
    let pass = button("pass", LessonAction::Play(Move::Pass))
        .shortcuts(&[Intent::Key('p'), Intent::Pad(PadButton::West)])
        .enabled(!is_solved && !is_refuted && !attempt.is_marking());
    let hint =
        button("hint", LessonAction::SwitchAnswer).on(lessons.shows_answer).shortcuts(&[Intent::Key('h')]);
    let again = if is_refuted {
        button("start-again", LessonAction::TakeBack).label(screen.text.get("lesson-try-again")).main(true)
    } else {
        button("start-again", LessonAction::Open(place))
    };
    let previous = button("previous-lesson", LessonAction::Open(place.previous().unwrap_or(place)))
        .enabled(place.previous().is_some())
        .shortcuts(&[Intent::Key(','), Intent::Pad(PadButton::LeftBumper)]);
    let next = match place.next() {
        Some(next) => button("next-lesson", LessonAction::Open(next))
            .shortcuts(&[Intent::Key('.'), Intent::Pad(PadButton::RightBumper)]),
        None => button("first-game", Load::FirstGame),
    };
    let rows = [vec![pass, hint.enabled(!is_solved), again], vec![previous, next.home(is_solved)]];
    let action = screen.pane("lesson-buttons", |pane| pane.rows_at(pane.ui.max_rect(), rows));
    let action = screen.buttons("leave", [button("leave-lessons", SelectTab(Tab::Play))]).or(action);
    screen.send(action.or(point.map(|point| at_point(point).into())));
    screen.exits(true);
}

pub fn offer_menu(
    mut screen: Screen,
    (lessons, progress): (Res<Lessons>, Res<GoProgress>),
    mut actions: MessageWriter<LessonAction>,
) {
    let action = screen.scene_menu(GUIDE, 620.0, |pane| {
        let text = pane.text;
        let button = |index: usize| {
            let label = text.with(
                if progress.lessons.has_finished(index) { "lesson-finished" } else { "level-numbered" },
                [("number", (index + 1).into()), ("name", text.get(&LESSONS[index].title()).into())],
            );
            Button::new("lesson", LessonAction::Open(progress.lessons.start_of(index)))
                .index(index)
                .label(label)
                .home(index == lessons.lesson_index())
        };
        let rows = (0..LESSONS.len()).step_by(2).map(|first| (first..LESSONS.len()).take(2).map(button));
        rows.fold(None, |chosen, row| pane.row(row).or(chosen))
    });
    if action.is_some() {
        screen.close_menu();
    }
    actions.write_batch(action);
}

pub fn write_lesson(
    mut screen: Screen,
    (lessons, progress): (Res<Lessons>, Res<GoProgress>),
    mut status: ResMut<Status>,
) {
    let attempt = &lessons.attempt;
    let (text, lesson) = (&screen.text, attempt.place().lesson());
    let title = text.get(&lesson.title());
    let place = text
        .with("lesson-of", [("number", (lessons.lesson_index() + 1).into()), ("all", LESSONS.len().into())]);
    let name = if attempt.is_solved() { "lesson-status-solved" } else { "lesson-status" };
    status.words = text.with(name, [("place", place.as_str().into()), ("title", title.as_str().into())]);

    let card = screen.layout.rect("lesson");
    screen.painter().rect_filled(card, 12.0, PANEL);
    screen.pane_at("lesson", card.shrink(20.0), |pane| {
        let (above, heading, text) = (pane.strip(18.0), pane.strip(38.0), pane.text);
        pane.write_fitted(above, Align2::LEFT_CENTER, &place, theme::plain(SMALL), MUTED);
        draw_ticks(pane.ui.painter(), above.right_center(), attempt.place(), &progress.lessons);
        pane.write_fitted(heading, Align2::LEFT_CENTER, &title, theme::serif(30.0), CREAM);
        pane.ui.spacing_mut().item_spacing.y = 20.0;
        pane.paragraph_at_size(text.get(&lesson.explanation()), TYPE, CREAM);
        pane.paragraph_at_size(
            text.get(&attempt.prompt()),
            TYPE,
            if attempt.is_solved() { GREEN } else { GOLD },
        );
        if lessons.shows_answer && !attempt.is_refuted() && attempt.hint() == Some(Move::Pass) {
            pane.paragraph_at_size(text.get("hint-is-pass"), TYPE, GREEN);
        } else if let Some(correction) = &lessons.correction {
            pane.paragraph_at_size(correction, TYPE, RED);
        }
    });
}

/// A disc for each of the lesson's exercises, ticked once it is solved. The one on the board has a ring.
fn draw_ticks(painter: &Painter, right: Pos2, shown: Place, solved: &Solved) {
    for place in Place::all_in(shown.lesson_index()) {
        let centre = right - vec2(13.0 + 30.0 * (Lesson::EXERCISES - place.number()) as f32, 0.0);
        if solved.contains(place) {
            painter.circle_filled(centre, 9.0, GREEN);
            let tick = [vec2(-4.5, 0.0), vec2(-1.5, 3.5), vec2(4.5, -3.5)].map(|corner| centre + corner);
            painter.line(tick.into(), Stroke::new(2.0, INK));
        } else {
            painter.circle_stroke(centre, 8.0, Stroke::new(1.5, FAINT));
        }
        if place == shown {
            painter.circle_stroke(centre, 11.5, Stroke::new(1.5, CREAM));
        }
    }
}
