//! The panel and the menu while a lesson is on the board.

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Pos2, Stroke, vec2};

use super::buttons::GoButton;
use super::dialogs::OpenPanelDialog;
use crate::app::go::files::{Load, OpenDialog};
use crate::app::go::lessons::{LessonAction, Lessons};
use crate::app::go::state::{GUIDE, GoProgress};
use crate::app::go::tab::{SelectTab, Tab};
use crate::app::go::view::{BoardCursor, choose_point};
use crate::app::shell::core::{BoxedMessage, Status, Text};
use crate::app::shell::input::{Intent, PadButton};
use crate::app::shell::ui::theme::{self, FAINT, GOLD, GREEN, INK, RED, TEXT};
use crate::app::shell::ui::{
    Element, Item, Screen, button, caption, column, exit_button, exit_icon, heading, item, menu_icon,
    paragraph, picture, row, spacer,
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
    cursor.cursor.keeps_aside = false;
    let point = choose_point(
        &mut screen,
        View::whole(attempt.game().size()),
        None,
        &mut cursor,
        (!is_solved).then_some(verb),
    );
    let [pass, hint, previous, next] = steps(&lessons);
    let main = match place.next() {
        _ if is_refuted => button("lesson-try-again", LessonAction::TakeBack).main(true),
        _ if !is_solved => hint.clone(),
        _ if lessons.is_from_review && place.number() == Lesson::EXERCISES => {
            button("go-on-reviewing", SelectTab(Tab::Review)).home(true)
        }
        Some(_) if !place.ends_basics() => next.clone().home(true),
        _ => button("first-game", Load::FirstGame).home(true),
    };
    let aside = match is_solved {
        true if place.ends_basics() => Some(button("further-lessons", next.action.clone())),
        true => place.ends_capturing().then(|| button("play-capture-go", OpenDialog::CaptureGo)),
        false => place.lesson_has_passes().then(|| pass.clone()),
    };
    let (top, leave) = ways_out(lessons.is_from_review, button("all-lessons", OpenPanelDialog::Lessons));
    let panel = exercise_panel(top, lesson_card(&lessons, &progress.lessons, screen.text()), main, aside);
    let chosen =
        screen.panel("panel", panel).or(screen.shortcuts([pass, hint, previous.unhinted(), next, leave]));
    screen.send(chosen.or(point.map(|point| at_point(point).into())));
}

/// The button at the top of an exercise, and what Back does. Both lead to the review, if that is where it was opened.
pub fn ways_out(is_from_review: bool, to_others: GoButton) -> (GoButton, GoButton) {
    let back = button("back-to-review", SelectTab(Tab::Review));
    match is_from_review {
        true => (back.clone(), back.shortcuts(&[Intent::Back])),
        false => (to_others, exit_button()),
    }
}

/// Pass, Hint, Previous and Next.
fn steps(lessons: &Lessons) -> [GoButton; 4] {
    let (attempt, place) = (&lessons.attempt, lessons.attempt.place());
    let to = |name, other: Option<Place>| {
        button(name, LessonAction::Open(other.unwrap_or(place))).enabled(other.is_some())
    };
    let pass = button("pass", LessonAction::Play(Move::Pass))
        .shortcuts(&[Intent::Key('p'), Intent::Pad(PadButton::West)])
        .enabled(!attempt.is_solved() && !attempt.is_refuted() && !attempt.is_marking());
    [
        if place.lesson_has_passes() { pass } else { pass.unhinted() },
        button("hint", LessonAction::SwitchAnswer)
            .on(lessons.shows_answer)
            .shortcuts(&[Intent::Key('h')])
            .enabled(!attempt.is_solved()),
        to("previous-lesson", place.previous())
            .shortcuts(&[Intent::Key(','), Intent::Pad(PadButton::LeftBumper)]),
        to("next-lesson", place.next()).shortcuts(&[Intent::Key('.'), Intent::Pad(PadButton::RightBumper)]),
    ]
}

/// The panel of a lesson or a problem: the way to the others, a card, and one main action.
pub fn exercise_panel<'a>(
    others: GoButton,
    card: Element<'a, BoxedMessage>,
    main: GoButton,
    aside: Option<GoButton>,
) -> Element<'a, BoxedMessage> {
    column![
        row![
            others.quiet().compact(),
            spacer(),
            exit_icon().element().width(46.0),
            menu_icon().element().width(46.0)
        ]
        .height(44.0),
        card.card().padding(20.0, 20.0).grow(1.0),
        row![main.weight(1.3), aside].height(52.0),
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

pub fn show_menu(mut screen: Screen, lessons: Res<Lessons>) {
    let [_, _, previous, next] = steps(&lessons);
    let items = [
        item(button("start-again", LessonAction::Open(lessons.attempt.place()))),
        item(previous),
        item(next),
        Some(Item::Rule),
        item(button("play-capture-go", OpenDialog::CaptureGo)),
        item(button("leave-lessons", SelectTab(Tab::Play))),
    ];
    screen.scene_menu(GUIDE, items);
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
            painter.circle_filled(centre, 9.0, GREEN.dark);
            theme::tick(painter, centre, INK);
        } else {
            painter.circle_stroke(centre, 8.0, Stroke::new(1.5, FAINT.on(painter)));
        }
        if place == shown {
            painter.circle_stroke(centre, 11.5, Stroke::new(1.5, TEXT.on(painter)));
        }
    }
}
