//! The card that explains the position: the review, the count, the guesses, or the comment.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::super::action::Action;
use super::super::{Go, words};
use super::{State, review};
use crate::app::shell::core::Text;
use crate::app::shell::ui::Pane;
use crate::app::shell::ui::theme::{self, BODY, CREAM, GOLD, GREEN, MUTED, PANEL, RED, SMALL};
use crate::games::go::record::Field;
use crate::games::go::session::{GuessScore, Phase};
use crate::games::go::terms::{Brand, Computer};
use crate::games::go::{Colour, Count, Move, Scoring, Tally};

const LINE: f32 = 25.0;

pub fn offer(pane: &mut Pane, state: &State) -> Option<Action> {
    let State { go, position, teacher, reviewer, .. } = state;
    let (text, card) = (pane.text, pane.ui.max_rect());
    pane.ui.painter().rect_filled(card, 12.0, PANEL);
    let mut rest = card.shrink2(vec2(18.0, 12.0));

    if let Some((news, colour)) = news(state, text) {
        rest.min.y += pane.write_wrapped(rest.with_max_y(rest.top() + 3.0 * LINE), news, BODY, colour) + 8.0;
    }
    if (teacher.is_analysing || teacher.is_estimating) && reviewer.shown.is_none() {
        let (line, below) = rest.split_top_bottom_at_y(rest.top() + LINE);
        rest = below.with_min_y(below.top() + 6.0);
        match teacher.report(position) {
            Some((engine, report)) => {
                let outlook = words::outlook(report.win_rate, report.lead, text);
                let source =
                    text.with("analysed-by", [("engine", engine.into()), ("visits", report.visits.into())]);
                pane.write_both(
                    line,
                    (&outlook, theme::strong(BODY), CREAM),
                    (&source, theme::plain(SMALL), MUTED),
                );
            }
            None => pane.figure_at(line, &text.get("thinking"), ""),
        }
    }
    let is_counting = state.looking.shows_count || go.phase() == Phase::Counting;
    if let Some(shown) = reviewer.shown.as_ref().filter(|_| !is_counting) {
        return review::offer(pane, rest, go, shown);
    }
    if let Some(count) = &position.count {
        write_count(pane, rest, count, matches!(go.phase(), Phase::Finished(_)));
    } else if let Some(score) = go.guess_score() {
        write_guesses(pane, rest, score);
    } else if position.comment.is_empty() {
        pane.reader("comment", rest, &summary(go, text), MUTED);
    } else {
        pane.reader("comment", rest, &position.comment, CREAM);
    }
    None
}

/// What the players most need to know just now.
fn news(state: &State, text: &Text) -> Option<(String, Color32)> {
    let State { go, looking, position, teacher, opponent, proposal, .. } = state;
    if let Some(refusal) = looking.refusal(go) {
        return Some((words::refusal(refusal, text), RED));
    }
    let news = match (go.phase(), go.game().last_move()) {
        _ if opponent.is_halted => return Some((text.get("engine-halted"), RED)),
        _ if let Some(point) = looking.proposed => {
            text.with("confirm-stone", [("point", go.size().point_name(point).into())])
        }
        _ if proposal.is_awaited() => text.get("finding-dead-stones"),
        _ if go.is_paused() => text.get("clocks-paused"),
        _ if go.can_play_on() => text.get("time-is-up"),
        _ if go.guess_score().is_some() => return Some(verdict(go, text)),
        (Phase::Counting, _) if go.computer.is_some() => text.get("how-to-check-count"),
        (Phase::Counting, _) => text.get("how-to-count"),
        _ if teacher.shows_hint(position) => hint(state, text),
        _ if teacher.warns_of_atari
            && let Some((group, liberty)) = position.in_atari.first() =>
        {
            let name = |point| go.size().point_name(point).into();
            let atari =
                [("count", group.len().into()), ("stone", name(group[0])), ("liberty", name(*liberty))];
            return Some((text.with("in-atari", atari), RED));
        }
        _ if go.is_computers_turn() => text.get("thinking"),
        _ if go.is_away() => text.get("away-from-the-game"),
        (Phase::Playing, Some((colour, Move::Pass))) => words::about("passed", colour, text),
        _ => return None,
    };
    Some((news, GOLD))
}

fn hint(state: &State, text: &Text) -> String {
    match state
        .teacher
        .report(&state.position)
        .and_then(|(_, report)| report.candidates.first())
        .map(|best| best.play)
    {
        None => text.get("thinking"),
        Some(Move::Pass) => text.get("hint-is-pass"),
        Some(Move::Place(point)) => {
            text.with("hint-is", [("move", state.go.size().point_name(point).into())])
        }
    }
}

fn verdict(go: &Go, text: &Text) -> (String, Color32) {
    let (mut verdict, colour) = match go.guess_score().and_then(|score| score.last) {
        None => (text.get("how-to-guess"), GOLD),
        Some(guess) if guess.is_right() => (text.get("guess-was-right"), GREEN),
        Some(guess) => {
            let played = words::play(guess.played, go.size(), text);
            (
                text.with(
                    if guess.is_near() { "guess-was-near" } else { "guess-was-wrong" },
                    [("move", played.into())],
                ),
                GOLD,
            )
        }
    };
    if go.side_to_guess().is_none() {
        verdict = format!("{verdict}\n{}", text.get("guessed-to-the-end"));
    }
    (verdict, colour)
}

/// What the record says of the game, for a position with no comment.
fn summary(go: &Go, text: &Text) -> String {
    let (record, game) = (go.record(), go.game());
    let fields = [Field::GameName, Field::Event, Field::Round, Field::Date, Field::Place, Field::GameComment];
    let terms = [
        ("width", go.size().width().into()),
        ("height", go.size().height().into()),
        ("rules", words::rules(game.rules(), text).into()),
        ("handicap", game.handicap().into()),
    ];
    let mut lines = vec![text.with("game-terms", terms)];
    if let Some(Computer { brand: Brand::BuiltIn, level, .. }) = &go.computer {
        lines.push(text.with("computer-level", [("level", words::level(*level, text).into())]));
    }
    if let Some((colour, Move::Place(point))) = game.last_move() {
        let played =
            [("side", words::side(colour, text).into()), ("point", go.size().point_name(point).into())];
        lines.push(text.with("played-at", played));
    }
    lines.extend(fields.into_iter().filter_map(|field| record.detail(field)));
    lines.join("\n")
}

fn write_count(pane: &mut Pane, area: Rect, count: &Count, is_final: bool) {
    let text = pane.text;
    let both =
        |item: fn(&Tally) -> String| Colour::BOTH.map(|colour| text.number(item(&count.tally[colour])));
    let mut rows = vec![("territory", both(|tally| tally.territory.to_string()))];
    rows.push(match count.scoring {
        Scoring::Territory => ("prisoners", both(|tally| tally.prisoners.to_string())),
        Scoring::Area => ("living-stones", both(|tally| tally.stones.to_string())),
    });
    rows.push(("komi", both(|tally| tally.komi.to_string())));
    if count.tally.white.compensation > 0 {
        rows.push(("compensation", both(|tally| tally.compensation.to_string())));
    }
    rows.push(("total", both(|tally| tally.total().to_string())));

    let pitch = (area.height() / (rows.len() + 2) as f32).min(LINE + 4.0);
    let mut line = area.with_max_y(area.top() + pitch);
    let mut write_row = |name: String, values: [String; 2], ink| {
        pane.write_fitted(line, Align2::LEFT_CENTER, &name, theme::plain(SMALL), MUTED);
        for (value, indent) in values.iter().zip([90.0, 0.0]) {
            pane.write_fitted(
                line.with_max_x(line.right() - indent),
                Align2::RIGHT_CENTER,
                value,
                theme::strong(SMALL),
                ink,
            );
        }
        line = line.translate(vec2(0.0, pitch));
    };
    write_row(String::new(), Colour::BOTH.map(|colour| words::side(colour, text)), MUTED);
    for (name, values) in rows {
        write_row(text.get(name), values, if name == "total" { GOLD } else { CREAM });
    }
    let result =
        if is_final { words::outcome(count.outcome(), text) } else { words::lead(count.outcome(), text) };
    pane.write_fitted(line, Align2::RIGHT_CENTER, &result, theme::strong(BODY), CREAM);
}

fn write_guesses(pane: &mut Pane, area: Rect, score: &GuessScore) {
    let figures =
        [("guesses-right", score.right), ("guesses-near", score.near), ("guesses-made", score.total())];
    for (row, (name, figure)) in figures.into_iter().enumerate() {
        let line = area.with_max_y(area.top() + LINE).translate(vec2(0.0, (LINE + 6.0) * row as f32 + 8.0));
        pane.figure_at(line, &pane.text.get(name), &figure.to_string());
    }
}
