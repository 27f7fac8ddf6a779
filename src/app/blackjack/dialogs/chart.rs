//! The strategy chart, with the hand on the table marked.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::super::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::Pane;
use crate::app::shell::ui::theme::{self, CREAM, GOLD, MUTED, SMALL};
use crate::games::blackjack::odds::{Chart, Row};
use crate::games::blackjack::{Play, Rules, Situation, Variant};

const CELL: Vec2 = vec2(27.0, 25.0);
const LABEL_WIDTH: f32 = 48.0;
const BLOCK_WIDTH: f32 = LABEL_WIDTH + 10.0 * CELL.x + 12.0;

pub fn width(rules: &Rules) -> f32 {
    let blocks = if rules.variant == Variant::Ochko { 1 } else { 2 + usize::from(rules.split_hands > 1) };
    (BLOCK_WIDTH * blocks as f32).max(420.0)
}

pub fn draw(pane: &mut Pane, chart: &Chart, rules: &Rules, situation: Option<Situation>) {
    let text = pane.text;
    if rules.variant == Variant::Blackjack {
        pane.paragraph_at_size(words::rules_in_short(rules, text), SMALL, CREAM);
    }
    let here = situation.and_then(|situation| Some((chart.row_of(&situation)?, situation.dealer)));
    draw_cells(pane, chart, rules, here, |_, play| colour(play));
    let has_only_two = Play::ALL[2..].iter().all(|play| !uses(chart, *play));
    pane.paragraph_at_size(
        words::in_game(if has_only_two { "chart-key-short" } else { "chart-key" }, rules.variant, text),
        SMALL,
        MUTED,
    );
}

/// The rows and columns, with the cell `here` marked. `fill` colours a cell, given its best play.
pub fn draw_cells(
    pane: &mut Pane,
    chart: &Chart,
    rules: &Rules,
    here: Option<(Row, u8)>,
    fill: impl Fn((Row, u8), Play) -> Color32,
) {
    let text = pane.text;
    let blocks: Vec<&[Row]> =
        chart.rows().chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b)).collect();
    let tallest = blocks.iter().map(|rows| rows.len()).max().unwrap_or(0);
    let area = pane.strip(CELL.y * (tallest + 1) as f32);
    let (size, label_width) =
        (CELL * vec2(pane.stretch.max(1.0), pane.stretch), LABEL_WIDTH * pane.stretch.max(1.0));
    let face = |points| words::points(points, text);
    let write = |rect, words: &str, colour| pane.write_centred(rect, words, theme::strong(SMALL), colour);

    for (block, rows) in blocks.into_iter().enumerate() {
        let corner = area.min + vec2(BLOCK_WIDTH * pane.stretch.max(1.0) * block as f32, 0.0);
        let label = |line: usize| {
            Rect::from_min_size(corner + vec2(0.0, size.y * line as f32), vec2(label_width, size.y))
        };
        let cell = |line, column: usize| {
            Rect::from_min_size(label(line).right_top() + vec2(size.x * column as f32, 0.0), size)
        };
        let heading = match rows[0] {
            Row::Hard(_) if rules.variant == Variant::Ochko => "total",
            Row::Hard(_) => "chart-hard",
            Row::Soft(_) => "chart-soft",
            Row::Pair(_) => "chart-pair",
        };
        pane.write_fitted(label(0), Align2::LEFT_CENTER, &text.get(heading), theme::strong(SMALL), GOLD);
        for (column, &dealer) in chart.columns().iter().enumerate() {
            write(cell(0, column), &face(dealer), MUTED);
        }
        for (line, &row) in (1..).zip(rows) {
            let name = match row {
                Row::Hard(total) | Row::Soft(total) => total.to_string(),
                Row::Pair(points) => format!("{0},{0}", face(points)),
            };
            write(label(line), &name, MUTED);
            for (column, &dealer) in chart.columns().iter().enumerate() {
                let (rect, plays) = (cell(line, column), chart.cell(row, dealer));
                let is_here = here == Some((row, dealer));
                pane.ui.painter().rect_filled(
                    rect.shrink(0.7),
                    3.0,
                    if is_here { CREAM } else { fill((row, dealer), plays[0]) },
                );
                write(rect, &letters(plays, text), if is_here { theme::INK } else { CREAM });
                if is_here {
                    for marked in [rect, label(line), cell(0, column)] {
                        pane.ui.painter().rect_stroke(
                            marked,
                            4.0,
                            Stroke::new(2.0, GOLD),
                            StrokeKind::Inside,
                        );
                    }
                }
            }
        }
    }
}

fn uses(chart: &Chart, play: Play) -> bool {
    chart
        .rows()
        .iter()
        .any(|&row| chart.columns().iter().any(|&dealer| chart.cell(row, dealer).contains(&play)))
}

/// The best play, and in lower case what to do instead where that is not to hit.
fn letters(plays: &[Play], text: &Text) -> String {
    let letter = |play| {
        text.get(match play {
            Play::Hit => "letter-hit",
            Play::Stay => "letter-stay",
            Play::Double => "letter-double",
            Play::Split => "letter-split",
            Play::Surrender => "letter-surrender",
        })
    };
    match *plays {
        [best @ (Play::Double | Play::Surrender), instead, ..] if instead != Play::Hit => {
            letter(best) + &letter(instead).to_lowercase()
        }
        _ => letter(plays[0]),
    }
}

fn colour(play: Play) -> Color32 {
    match play {
        Play::Hit => theme::RAISED,
        Play::Stay => Color32::from_rgb(0x1f, 0x60, 0x44),
        Play::Double => Color32::from_rgb(0x80, 0x58, 0x10),
        Play::Split => Color32::from_rgb(0x2c, 0x4f, 0x8a),
        Play::Surrender => Color32::from_rgb(0x8a, 0x2a, 0x32),
    }
}
