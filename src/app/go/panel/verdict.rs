//! The review's card for the move on the board: what it lost and why, with its comment. Or the line that is open.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, vec2};

use super::buttons::{GoButton, button};
use super::shown::Shown;
use super::{icons, news};
use crate::app::go::analysis::{AnalysisAction, LineAction};
use crate::app::go::edit::EditAction;
use crate::app::go::{reasons, words};
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::theme::{self, BODY, CREAM, FAINT, GAP, GOLD, GREEN, MUTED, RAISED, RED};
use crate::app::shell::ui::{Pane, cut_bottom, cut_top};
use crate::games::go::engine::{EngineId, fits_network};
use crate::games::go::review::{Grade, Loss, Mistake};
use crate::games::go::{Line, Move};

const BUTTON_HEIGHT: f32 = 32.0;

pub fn offer(pane: &mut Pane, card: Rect, shown: &Shown) -> Option<BoxedMessage> {
    let (text, mut rest) = (pane.text, pane.card(card));
    let mistake = shown.reviewer.mistake_at(shown.go.node());
    if let Some(line) = shown.lines.line() {
        return offer_line(pane, rest, line, shown);
    }
    if let Some((question, answer)) = question_of_judges(shown, mistake, text) {
        let place = cut_bottom(&mut rest, BUTTON_HEIGHT + 4.0);
        pane.write_wrapped(rest, question, BODY, GOLD);
        return pane.button_at(place, answer);
    }
    let mut chosen = None;
    if let Some((headline, colour)) = headline(shown, text) {
        let mut line = cut_top(&mut rest, 26.0);
        rest.min.y -= 4.0;
        if let Some([open, _]) = line_buttons(shown, text) {
            let place = line.with_min_x(line.right() - 92.0).expand2(vec2(0.0, 2.0));
            chosen = pane.button_at(place, open.label(text.get("lines")).index(2));
            line.max.x = place.left() - 4.0;
        }
        pane.write_fitted(line, Align2::LEFT_CENTER, &headline, theme::strong(BODY), colour);
    }
    let (words, colour) = news::urgent(shown, text)
        .or_else(|| Some((explain(mistake?, shown, text), CREAM)))
        .unwrap_or_else(|| status(shown, text));
    // Advice on using the review gives way to the record's own words.
    if colour != MUTED || shown.view.position.comment.is_empty() {
        let room = rest.with_max_y(rest.bottom() - BUTTON_HEIGHT - GAP);
        rest.min.y += pane.write_wrapped(room, words, BODY, colour) + 4.0;
    }
    offer_comment(pane, rest, &shown.view.position.comment).or(chosen)
}

fn offer_comment(pane: &mut Pane, mut area: Rect, comment: &str) -> Option<BoxedMessage> {
    if comment.is_empty() {
        area.min.y = area.bottom() - BUTTON_HEIGHT - 5.0;
    }
    pane.ui.painter().hline(area.x_range(), area.top(), Stroke::new(1.0, RAISED));
    let (words, corner) = area.with_min_y(area.top() + 5.0).split_left_right_at_x(area.right() - 40.0);
    let write = button("comment", EditAction::OpenComment).icon(icons::PENCIL);
    let pressed = pane.button_at(corner.with_min_y(corner.bottom() - BUTTON_HEIGHT), write);
    let clicked = pane.click_in(words, "comment-area").map(|_| EditAction::OpenComment.into());
    if comment.is_empty() {
        pane.write_fitted(
            words,
            Align2::LEFT_CENTER,
            &pane.text.get("write-comment"),
            theme::plain(BODY),
            FAINT,
        );
    } else {
        pane.reader("comment-text", words, comment, CREAM);
    }
    pressed.or(clicked)
}

fn offer_line(pane: &mut Pane, mut area: Rect, line: &Line, shown: &Shown) -> Option<BoxedMessage> {
    let text = pane.text;
    let place = [("shown", line.shown().len().into()), ("all", line.moves.len().into())];
    let heading = text.with("line-at", place);
    pane.write_fitted(cut_top(&mut area, 24.0), Align2::LEFT_CENTER, &heading, theme::strong(BODY), CREAM);
    let chosen = line_buttons(shown, text).and_then(|both| pane.row_at(cut_bottom(&mut area, 38.0), both));
    pane.write_wrapped(area, text.get("line-explained"), BODY, MUTED);
    chosen
}

/// For the lines after a mistake and after the better move, once they are known.
fn line_buttons(shown: &Shown, text: &Text) -> Option<[GoButton; 2]> {
    let (go, open) = (&shown.go, shown.lines.line());
    let (mistake, explanation) = (shown.reviewer.mistake_at(go.node())?, shown.inspector.explanation(go)?);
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
fn question_of_judges(shown: &Shown, mistake: Option<&Mistake>, text: &Text) -> Option<(String, GoButton)> {
    let (reviewer, review) = (&shown.reviewer, &shown.reviewer.review);
    let answer = |name| button(name, AnalysisAction::JudgeAgain(shown.analysis.review_depth)).irreversible();
    if let Some((asking, stored)) = reviewer.asking_judge().zip(review.judge.as_ref()) {
        let facts = [
            ("stored", words::engine_name(stored.name(), text).into()),
            ("asking", words::engine_name(asking.name(), text).into()),
            ("done", review.progress().into()),
            ("all", review.positions.len().into()),
        ];
        return Some((text.with("other-judge", facts), answer("judge-again")));
    }
    // It is asked where a review opens, and keeps out of the way of reading it.
    let is_outdone = reviewer.is_outdone_by(shown.analyst()) && mistake.is_none() && shown.go.is_at_end();
    let judged_by = words::judged_by(review.judge.as_ref().filter(|_| is_outdone)?, text);
    Some((format!("{judged_by} {}", text.get("judge-is-outdone")), answer("review-again")))
}

fn headline(shown: &Shown, text: &Text) -> Option<(String, Color32)> {
    let (go, reviewer) = (&shown.go, &shown.reviewer);
    let [before, after] = reviewer.review.around(go.node())?;
    let ((_, played), loss) = after.played.zip(Loss::of(before, after))?;
    if after.is_best_after(before) {
        let facts =
            [("move", after.move_number.into()), ("played", words::play(played, go.size(), text).into())];
        return Some((text.with("move-was-best", facts), GREEN));
    }
    let colour = match reviewer.grades.get(&go.node())? {
        Grade::Good => GREEN,
        Grade::Inaccuracy => GOLD,
        Grade::Mistake => RED,
    };
    Some((reasons::loss(after.move_number, played, loss, go.size(), text), colour))
}

fn explain(mistake: &Mistake, shown: &Shown, text: &Text) -> String {
    let (size, explanation) = (shown.go.size(), shown.inspector.explanation(&shown.go));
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
fn status(shown: &Shown, text: &Text) -> (String, Color32) {
    let (go, reviewer, review) = (&shown.go, &shown.reviewer, &shown.reviewer.review);
    if reviewer.has_failed() {
        return (text.get("engine-halted"), RED);
    }
    if let Some((engine, report)) = shown.analysis.report(&shown.view.position) {
        return (
            format!("{} · {}", words::engine_name(engine, text), words::visits(report.visits, text)),
            MUTED,
        );
    }
    let progress =
        |name, done: usize| text.with(name, [("done", done.into()), ("all", review.positions.len().into())]);
    let first = match &review.judge {
        Some(judge) if !review.has_work_for(shown.analyst()) => words::judged_by(judge, text),
        _ if review.progress() < review.positions.len() => progress("review-progress", review.progress()),
        _ => progress("review-deepening", review.searched()),
    };
    let is_classic = review.judge.as_ref().is_some_and(|judge| judge.id == EngineId::Classic);
    let second = match (go.size(), reviewer.queued) {
        (size, _) if is_classic && size.area() > 13 * 13 => {
            Some(text.get(if fits_network(size) { "judge-is-weak" } else { "too-large-for-network" }))
        }
        _ if reviewer.side_to_queue(go).is_some() => Some(text.get("choosing-problems")),
        (_, Some(count @ 1..)) => Some(text.with("mistakes-queued", [("count", count.into())])),
        _ => (review.is_complete() && reviewer.chosen_mistakes(go).next().is_none())
            .then(|| text.get("no-mistakes")),
    };
    ([first].into_iter().chain(second).collect::<Vec<_>>().join(" "), MUTED)
}
