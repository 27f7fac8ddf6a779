//! The card that explains the position: the news, the count, the guesses, or the comment.

use bevy_egui::egui::{Align2, Rect, vec2};

use super::news;
use super::shown::Shown;
use crate::app::go::state::Mode;
use crate::app::go::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{self, BODY, CREAM, GOLD, MUTED, SMALL};
use crate::app::shell::ui::{Pane, cut_top};
use crate::games::go::engine::EngineId;
use crate::games::go::go_match::Computer;
use crate::games::go::record::Field;
use crate::games::go::session::{GuessScore, Phase};
use crate::games::go::{Colour, Count, Move, Scoring, Tally};

const LINE: f32 = 25.0;

/// Fills `card` with any news, and under that the count, the guesses, or the comment.
pub fn draw(pane: &mut Pane, card: Rect, shown: &Shown) {
    let (go, position, text, mut rest) = (&shown.go, &shown.view.position, pane.text, pane.card(card));
    if let Some((news, colour)) = news::urgent(shown, text).or_else(|| news::ordinary(shown, text)) {
        rest.min.y += pane.write_wrapped(rest.with_max_y(rest.top() + 3.0 * LINE), news, BODY, colour) + 8.0;
    }
    if shown.analysis.is_analysing || shown.analysis.is_estimating {
        let line = cut_top(&mut rest, LINE);
        match shown.analysis.report(position) {
            Some((_, report)) => {
                let outlook = words::outlook(report.win_rate, report.lead, text);
                let visits = words::visits(report.visits, text);
                pane.write_both(
                    line,
                    (&outlook, theme::strong(BODY), CREAM),
                    (&visits, theme::plain(SMALL), MUTED),
                );
            }
            None => pane.figure_at(line, &text.get("thinking"), ""),
        }
    }
    if let Some(count) = position.count.as_ref().filter(|_| **shown.mode != Mode::Edit) {
        write_count(pane, rest, count, matches!(go.phase(), Phase::Finished(_)));
    } else if let Some(score) = go.guess_score() {
        write_guesses(pane, rest, score);
    } else if position.comment.is_empty() {
        pane.reader("comment-text", rest, &summary(shown, text), MUTED);
    } else {
        pane.reader("comment-text", rest, &position.comment, CREAM);
    }
}

/// What the record says of the game, for a position with no comment.
fn summary(shown: &Shown, text: &Text) -> String {
    let (go, record, game) = (&shown.go, shown.go.record(), shown.go.game());
    let fields = [Field::GameName, Field::Event, Field::Round, Field::Date, Field::Place, Field::GameComment];
    let mut lines = vec![words::game_terms(go.size(), game.rules(), game.handicap(), text)];
    lines.extend(match go.computer {
        Some(Computer { rank: Some(_), .. }) if go.is_over() => {
            words::rating(&shown.progress.ratings, go.size(), text)
        }
        Some(Computer { rank: Some(_), .. }) => {
            Some(text.get(if go.is_rated() { "game-is-rated" } else { "game-is-unrated" }))
        }
        Some(Computer { engine: EngineId::Classic, level, .. }) => {
            Some(text.with("computer-level", [("level", words::level(level, text).into())]))
        }
        _ => None,
    });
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
