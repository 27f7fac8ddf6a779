//! One moment in the review's list: a row, which opens into its words and what to do with them.

use super::buttons::GoButton;
use super::review_state::ReviewState;
use crate::app::go::analysis::LineAction;
use crate::app::go::lessons::LessonAction;
use crate::app::go::play::Action;
use crate::app::go::problems::TryMoment;
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::note;
use crate::app::shell::ui::row_of;
use crate::app::shell::ui::theme::{GOLD, GREEN, MUTED, PANEL, RED, SMALL};
use crate::app::shell::ui::{Element, button, caption, column, line, paragraph, row, spacer};
use crate::games::go::Line;
use crate::games::go::lessons::LESSONS;
use crate::games::go::record::NodeId;
use crate::games::go::review::{Explanation, Moment};
use crate::games::go::session::Way;
use crate::words::moments::Voice;

const ROW_HEIGHT: f32 = 38.0;

/// `number` is its place among the costly moments, or among the good ones.
pub fn moment_card<'a>(
    moment: &Moment,
    number: usize,
    state: &ReviewState,
    text: &Text,
) -> Element<'a, BoxedMessage> {
    let voice = words::voice(&state.go, text);
    let is_open = state.reviewer.open_moment(&state.go) == Some(moment);
    let (name, sign, tone) = match moment.is_good {
        true => ("good-moment", "★".into(), GREEN),
        false => ("moment", number.to_string(), RED),
    };
    let (title, moves, cost) = (voice.title(moment), voice.moves(moment), voice.cost(moment));
    let label = format!("{title}, {moves}, {cost}");
    let face = row![
        line(sign).strong().colour(if moment.is_good { GREEN } else { MUTED }).width(16.0),
        line(title).strong(),
        caption(moves).compact(),
        line(cost).strong().colour(tone).right().width(42.0),
    ];
    let go_there = button(name, Action::Go(Way::To(moment.after))).index(number).label(label).quiet();
    let head = go_there.with_face(face.padding(12.0, 0.0).height(ROW_HEIGHT));
    let body = is_open.then(|| {
        column![
            paragraph(voice.tell(moment)),
            voice.repeats(moment).map(note),
            voice.among_people(moment).map(note),
            moment.people.filter(|people| people.alike.is_none()).map(|_| note("people-need-ranks")),
            ways_on(moment, state, text).height(38.0)
        ]
    });
    let body = body.map(|body| column![body, spacer().height(2.0).grow(0.0)].padding(14.0, 0.0));
    column![head, body].gap(0.0).highlighted(is_open).fill(PANEL)
}

/// Show me, Try it, and the lesson. While a line is on the board, which of the two it is.
fn ways_on<'a>(moment: &Moment, state: &ReviewState, text: &Text) -> Element<'a, BoxedMessage> {
    let found = &moment.explanation;
    if let Some(open) = state.lines.line() {
        return line_switch(moment.before, found, open, words::voice(&state.go, text));
    }
    let try_it = (!moment.is_good).then(|| button("try-it", TryMoment(moment.after)).compact());
    let lesson = LESSONS.iter().find(|lesson| Some(lesson.name) == found.reason.lesson()).map(|lesson| {
        let label = text.with("to-lesson", [("title", text.get(&lesson.title()).into())]);
        let face =
            row![line("lesson-link").strong().type_size(SMALL).colour(GOLD).centred()].padding(6.0, 0.0);
        button("to-lesson", LessonAction::LookUp(lesson.name)).label(label).quiet().with_face(face).compact()
    });
    row![show_me(moment.before, found).compact(), try_it, spacer(), lesson].gap(6.0)
}

/// Plays the punishment, and then the better line.
pub fn show_me(from: NodeId, found: &Explanation) -> GoButton {
    button("show-me", LineAction::Play { from, lines: vec![found.played_line(), found.better_line()] })
}

/// Says which of the two lines is `open`, and plays either again.
pub fn line_switch<'a>(
    from: NodeId,
    found: &Explanation,
    open: &Line,
    voice: Voice,
) -> Element<'a, BoxedMessage> {
    let both = [found.played_line(), found.better_line()].into_iter().zip(voice.line_names(found));
    row_of(both.enumerate().map(|(index, (moves, label))| {
        let is_open = open.moves == moves;
        button("lines", LineAction::Play { from, lines: vec![moves] }).index(index).label(label).on(is_open)
    }))
}
