//! The review's card for the move on the board: what it lost and why, with its comment. Or the line that is open.

use bevy_egui::egui::Stroke;

use super::icons;
use super::judge;
use super::moment_card::{line_switch, show_me};
use super::review_state::ReviewState;
use crate::app::go::edit::EditAction;
use crate::app::go::words;
use crate::app::shell::core::{BoxedMessage, Text};
use crate::app::shell::ui::theme::{FAINT, GOLD, GREEN, MUTED, RAISED, RED, TEXT, Tone};
use crate::app::shell::ui::{
    Element, button, buttons, column, line, ornament, paragraph, reader, row, spacer,
};
use crate::games::go::record::NodeId;
use crate::games::go::review::Explanation;
use crate::games::go::review::{Grade, Loss};

const BUTTON_HEIGHT: f32 = 32.0;
/// A loss of fewer points is given to a tenth.
const SMALL_LOSS: f32 = 1.95;

/// `urgent` news takes the place of the explanation.
pub fn verdict<'a>(
    state: &ReviewState,
    urgent: Option<(String, Tone)>,
    text: &Text,
) -> Element<'a, BoxedMessage> {
    let (explained, comment) = (explained(state), &state.view.position.comment);
    if let Some(open) = state.lines.line() {
        let place = [("shown", open.shown().len().into()), ("all", open.moves.len().into())];
        let other_line = line_buttons(state, text).map(|both| both.height(38.0));
        let explanation = paragraph("line-explained").colour(MUTED).grow(1.0);
        return column![line(text.with("line-at", place)).strong(), explanation, other_line].gap(5.0).card();
    }
    if let Some((question, answer)) = judge::question(state, text) {
        return column![paragraph(question).colour(GOLD).grow(1.0), buttons([answer]).height(36.0)].card();
    }
    let headline = headline(state, text).map(|(headline, colour)| {
        let lines = explained.map(|(from, found)| show_me(from, found).compact());
        row![line(headline).strong().colour(colour), lines].height(30.0)
    });
    let (words, colour) = urgent
        .or_else(|| Some((words::voice(&state.go, text).explain(explained?.1), TEXT)))
        .unwrap_or_else(|| (status(state, text), MUTED));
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
fn line_buttons(state: &ReviewState, text: &Text) -> Option<Element<'static, BoxedMessage>> {
    let (from, found) = explained(state)?;
    Some(line_switch(from, found, state.lines.line()?, words::voice(&state.go, text)))
}

/// What is wrong with the move on the board, and the position before it.
fn explained<'a>(state: &'a ReviewState) -> Option<(NodeId, &'a Explanation)> {
    let [before, _] = state.go.review().line.around(state.go.node())?;
    Some((before.node, state.inspector.explanation(&state.go)?))
}

fn headline(state: &ReviewState, text: &Text) -> Option<(String, Tone)> {
    let go = &state.go;
    let [before, after] = go.review().line.around(go.node())?;
    let ((_, played), loss) = after.played.zip(Loss::of(before, after))?;
    let played = words::play(played, go.size(), text);
    if after.is_best_after(before) {
        let facts = [("move", after.move_number.into()), ("played", played.into())];
        return Some((text.with("move-was-best", facts), GREEN));
    }
    let colour = match go.review().grades.get(&go.node())? {
        Grade::Good => GREEN,
        Grade::Inaccuracy => GOLD,
        Grade::Mistake => RED,
    };
    let amount = loss.points.unwrap_or(loss.win_rate * 100.0).max(0.0);
    let (name, amount) = match loss.points {
        None => ("move-lost-chance", amount.round().into()),
        Some(_) if amount < SMALL_LOSS => ("move-lost-little", text.number(format!("{amount:.1}")).into()),
        Some(_) => ("move-lost-points", amount.round().into()),
    };
    Some((
        text.with(name, [("move", after.move_number.into()), ("played", played.into()), ("loss", amount)]),
        colour,
    ))
}

/// What the analyst is doing, or whose the review is.
fn status(state: &ReviewState, text: &Text) -> String {
    if let Some((engine, report)) = state.analysis.report(&state.view.position) {
        return format!("{} · {}", words::engine_name(engine, text), words::visits(report.visits, text));
    }
    let judged_by = || Some(words::judged_by(state.go.review().line.judge.as_ref()?, text));
    judge::progress(state, text).or_else(judged_by).unwrap_or_default()
}
