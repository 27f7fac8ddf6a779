//! The panel and the menu while a lesson is on the board.

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Pos2, Stroke, vec2};

use super::board::choose_point;
use crate::app::go::files::Load;
use crate::app::go::lessons::{LessonAction, Lessons};
use crate::app::go::state::{GUIDE, GoProgress};
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::go::view::BoardCursor;
use crate::app::shell::core::{BoxedMessage, Status, Text};
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{CREAM, FAINT, GOLD, GREEN, INK, RED};
use crate::app::shell::ui::{
    Button, Element, Screen, button, buttons, caption, column, column_of, exit_button, heading, menu_button,
    paragraph, picture, row,
};
use crate::games::go::lessons::{LESSONS, Lesson, Place, Solved};
use crate::games::go::problems::View;
use crate::games::go::{Move, Point};

const TYPE: f32 = 19.0;

pub fn show_panel(
    mut screen: Screen,
    lessons: Res<Lessons>,
    progress: Res<GoProgress>,
    mut cursor: ResMut<BoardCursor>,
) {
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
        button("start-again", LessonAction::TakeBack).label(screen.text().get("lesson-try-again")).main(true)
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
    let panel = exercise_panel(
        lesson_card(&lessons, &progress.lessons, screen.text()),
        [vec![pass, hint.enabled(!is_solved), again], vec![previous, next.home(is_solved)]],
        button("leave-lessons", SelectTab(Tab::Play)),
    );
    let chosen = screen.panel("panel", panel);
    screen.send(chosen.or(point.map(|point| at_point(point).into())));
}

/// The panel of a lesson or a problem: a card over two rows of buttons, and the ways out.
pub fn exercise_panel<'a>(
    card: Element<'a, BoxedMessage>,
    rows: [Vec<Button<BoxedMessage>>; 2],
    leave: Button<BoxedMessage>,
) -> Element<'a, BoxedMessage> {
    column![
        card.card().padding(20.0, 20.0).grow(1.0),
        Vec::from(rows.map(|row| buttons(row).height(40.0))),
        row![leave.weight(2.0), menu_button(), exit_button()].height(40.0),
    ]
}

fn lesson_card<'a>(lessons: &'a Lessons, solved: &'a Solved, text: &Text) -> Element<'a, BoxedMessage> {
    let (attempt, lesson) = (&lessons.attempt, lessons.attempt.place().lesson());
    let ticks = picture("exercises", |pane, rect| {
        draw_ticks(pane.painter(), rect.right_center(), attempt.place(), solved);
        None
    });
    let remark = match lessons.shows_answer && !attempt.is_refuted() && attempt.hint() == Some(Move::Pass) {
        true => Some(paragraph("hint-is-pass").colour(GREEN)),
        false => lessons.correction.clone().map(|correction| paragraph(correction).colour(RED)),
    };
    column![
        column![
            row![caption(place_in_course(lessons, text)), ticks],
            heading(text.get(&lesson.title()), 30.0)
        ],
        paragraph(text.get(&lesson.explanation())).type_size(TYPE),
        paragraph(text.get(&attempt.prompt())).type_size(TYPE).colour(if attempt.is_solved() {
            GREEN
        } else {
            GOLD
        }),
        remark.map(|remark| remark.type_size(TYPE)),
    ]
    .gap(18.0)
}

pub fn show_menu(mut screen: Screen, lessons: Res<Lessons>, progress: Res<GoProgress>) {
    let text = screen.text();
    let to_lesson = |index: usize| {
        let label = text.with(
            if progress.lessons.has_finished(index) { "lesson-finished" } else { "lesson-numbered" },
            [("number", (index + 1).into()), ("name", text.get(&LESSONS[index].title()).into())],
        );
        let open = button("lesson", LessonAction::Open(progress.lessons.start_of(index)));
        open.index(index).label(label).home(index == lessons.lesson_index())
    };
    let pairs = (0..LESSONS.len()).step_by(2).map(|first| (first..LESSONS.len()).take(2).map(to_lesson));
    screen.scene_menu(GUIDE, 680.0, column_of(pairs.map(buttons)));
}

pub fn write_title(lessons: Res<Lessons>, text: Res<Text>, mut status: ResMut<Status>) {
    let title = text.get(&lessons.attempt.place().lesson().title());
    let name = if lessons.attempt.is_solved() { "lesson-status-solved" } else { "lesson-status" };
    status.words =
        text.with(name, [("place", place_in_course(&lessons, &text).into()), ("title", title.into())]);
}

fn place_in_course(lessons: &Lessons, text: &Text) -> String {
    text.with("lesson-of", [("number", (lessons.lesson_index() + 1).into()), ("all", LESSONS.len().into())])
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
