//! The review's card for the move on the board: what it lost and why, with its comment. Or the line that is open.

use bevy_egui::egui::Stroke;

use super::buttons::GoButton;
use super::icons;
use super::review::ReviewState;
use crate::app::go::analysis::{AnalysisAction, LineAction, current_mistake};
use crate::app::go::edit::EditAction;
use crate::app::go::{reasons, words};
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::theme::{FAINT, GOLD, GREEN, MUTED, RAISED, RED, TEXT, Tone};
use crate::app::shell::ui::{
    Element, button, buttons, column, line, ornament, paragraph, reader, row, spacer,
};
use crate::games::go::Move;
use crate::games::go::review::{Grade, Loss, Mistake};

const BUTTON_HEIGHT: f32 = 32.0;

/// `urgent` news takes the place of the explanation.
pub fn verdict<'a>(
    state: &ReviewState,
    urgent: Option<(String, Tone)>,
    text: &Text,
) -> Element<'a, BoxedMessage> {
    let (mistake, comment) = (current_mistake(&state.go), &state.view.position.comment);
    if let Some(open) = state.lines.line() {
        let place = [("shown", open.shown().len().into()), ("all", open.moves.len().into())];
        let other_line = line_buttons(state, text).map(|both| buttons(both).height(38.0));
        let explanation = paragraph("line-explained").colour(MUTED).grow(1.0);
        return column![line(text.with("line-at", place)).strong(), explanation, other_line].gap(5.0).card();
    }
    if let Some((question, answer)) = question_of_judges(state, mistake, text) {
        return column![paragraph(question).colour(GOLD).grow(1.0), buttons([answer]).height(36.0)].card();
    }
    let headline = headline(state, text).map(|(headline, colour)| {
        let lines =
            line_buttons(state, text).map(|[open, _]| open.label(text.get("lines")).index(2).compact());
        row![line(headline).strong().colour(colour), lines].height(30.0)
    });
    let (words, colour) = urgent
        .or_else(|| Some((explain(mistake?, state, text), TEXT)))
        .unwrap_or_else(|| status(state, text));
    // Where there is a comment, it needs the room more than advice on using the review does.
    let words = (colour != MUTED || comment.is_empty()).then(|| paragraph(words).colour(colour));
    column![headline, words, comment.is_empty().then(spacer), comment_row(comment)].gap(4.0).card()
}

fn comment_row<'a>(comment: &str) -> Element<'a, BoxedMessage> {
    let rule = ornament(|painter, rect| {
        _ = painter.hline(rect.x_range(), rect.top(), Stroke::new(1.0, RAISED.on(painter)))
    });
    let (words, share) = match comment {
        "" => (line("write-comment").colour(FAINT), 0.0),
        _ => (reader("comment-text", comment.to_owned()).grow(1.0), 1.0),
    };
    let write = button("comment", EditAction::OpenComment).icon(icons::PENCIL);
    let words = words.on_click("comment-area", EditAction::OpenComment.into());
    let row = row![words, write.element().width(40.0).height(BUTTON_HEIGHT)].grow(1.0);
    column![rule.height(1.0), row].gap(4.0).grow(share)
}

/// For the lines after a mistake and after the better move, once they are known.
fn line_buttons(state: &ReviewState, text: &Text) -> Option<[GoButton; 2]> {
    let (go, open) = (&state.go, state.lines.line());
    let (mistake, explanation) = (current_mistake(go)?, state.inspector.explanation(go)?);
    let to = |index, name, first: Move, moves: &Vec<Move>| {
        let action = LineAction::Open { from: mistake.before, moves: moves.clone(), shown: moves.len() };
        let label = text.with(name, [("move", words::play(first, go.size(), text).into())]);
        let to = button("lines", action).index(index).label(label);
        if let Some(open) = open { to.on(open.moves == *moves) } else { to }
    };
    Some([
        to(0, "line-played", mistake.played, &explanation.played_line),
        to(1, "line-better", mistake.better, &explanation.better_line),
    ])
}

/// Whether to replace a review that another engine made.
fn question_of_judges(
    state: &ReviewState,
    mistake: Option<&Mistake>,
    text: &Text,
) -> Option<(String, GoButton)> {
    let (reviewer, review) = (&state.reviewer, &state.go.review().line);
    let answer = |name| button(name, AnalysisAction::JudgeAgain(state.analysis.review_depth)).irreversible();
    if let Some((asking, stored)) = reviewer.asking_judge().zip(review.judge.as_ref()) {
        let facts = [
            ("stored", words::engine_name(stored.engine(), text).into()),
            ("asking", words::engine_name(asking.engine(), text).into()),
            ("done", review.progress().into()),
            ("all", review.positions.len().into()),
        ];
        return Some((text.with("other-judge", facts), answer("judge-again")));
    }
    // This is asked only at the last move, where a review opens, so that it does not hide the other moves' verdicts.
    let is_outdone = reviewer.is_outdone_by(state.engines.factory.analyst(), &state.go)
        && mistake.is_none()
        && state.go.is_at_end();
    let judged_by = words::judged_by(review.judge.as_ref().filter(|_| is_outdone)?, text);
    Some((format!("{judged_by} {}", text.get("judge-is-outdone")), answer("review-again")))
}

fn headline(state: &ReviewState, text: &Text) -> Option<(String, Tone)> {
    let go = &state.go;
    let [before, after] = go.review().line.around(go.node())?;
    let ((_, played), loss) = after.played.zip(Loss::of(before, after))?;
    if after.is_best_after(before) {
        let facts =
            [("move", after.move_number.into()), ("played", words::play(played, go.size(), text).into())];
        return Some((text.with("move-was-best", facts), GREEN));
    }
    let colour = match go.review().grades.get(&go.node())? {
        Grade::Good => GREEN,
        Grade::Inaccuracy => GOLD,
        Grade::Mistake => RED,
    };
    Some((reasons::loss(after.move_number, played, loss, go.size(), text), colour))
}

fn explain(mistake: &Mistake, state: &ReviewState, text: &Text) -> String {
    let (size, explanation) = (state.go.size(), state.inspector.explanation(&state.go));
    let reason = explanation.and_then(|explanation| reasons::reason(explanation, mistake.colour, size, text));
    let better = text.with("better-was", [("move", words::play(mistake.better, size, text).into())]);
    reasons::chance_fell(mistake.loss, text)
        .into_iter()
        .chain(reason)
        .chain([better])
        .collect::<Vec<_>>()
        .join(" ")
}

/// How far the review has come, and whose it is.
fn status(state: &ReviewState, text: &Text) -> (String, Tone) {
    let (go, reviewer, review) = (&state.go, &state.reviewer, &state.go.review().line);
    if reviewer.has_failed() {
        return (text.get("engine-halted"), RED);
    }
    if let Some((engine, report)) = state.analysis.report(&state.view.position) {
        return (
            format!("{} · {}", words::engine_name(engine, text), words::visits(report.visits, text)),
            MUTED,
        );
    }
    let progress =
        |name, done: usize| text.with(name, [("done", done.into()), ("all", review.positions.len().into())]);
    let first = match &review.judge {
        Some(judge) if !review.has_work_for(state.engines.factory.analyst()) => words::judged_by(judge, text),
        _ if review.progress() < review.positions.len() => progress("review-progress", review.progress()),
        _ => progress("review-deepening", review.searched()),
    };
    let second = match reviewer.queued {
        _ if reviewer.side_to_queue(go).is_some() => Some(text.get("choosing-problems")),
        Some(count @ 1..) => Some(text.with("mistakes-queued", [("count", count.into())])),
        _ => (review.is_complete() && reviewer.chosen_mistakes(go).next().is_none())
            .then(|| text.get("no-mistakes")),
    };
    ([first].into_iter().chain(second).collect::<Vec<_>>().join(" "), MUTED)
}
