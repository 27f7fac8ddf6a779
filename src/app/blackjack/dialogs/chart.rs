//! The strategy chart, with the hand on the table marked.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind};

use super::super::words;
use crate::app::shell::core::Text;
use crate::app::shell::ui::theme::{self, GOLD, INK, MUTED, SMALL, TEXT, Tone};
use crate::app::shell::ui::{Element, Grid, Pane, column, note, picture, row_of};
use crate::games::blackjack::odds::{Chart, Row};
use crate::games::blackjack::{Play, Rules, Situation, Variant};

const ROW_HEIGHT: f32 = 25.0;
const BLOCK_WIDTH: f32 = 334.0;

/// A row and a dealer's card.
type Cell = (Row, u8);

pub fn width(rules: &Rules) -> f32 {
    let blocks = if rules.variant == Variant::Ochko { 1 } else { 2 + usize::from(rules.split_hands > 1) };
    (BLOCK_WIDTH * blocks as f32).max(420.0) + 48.0
}

pub fn strategy<'a, A: 'a>(
    chart: &'a Chart,
    rules: &Rules,
    situation: Option<Situation>,
    text: &Text,
) -> Element<'a, A> {
    let here = situation.and_then(|situation| Some((chart.row_of(&situation)?, situation.dealer)));
    let has_only_two = Play::ALL[2..].iter().all(|play| !uses(chart, *play));
    column![
        (rules.variant == Variant::Blackjack).then(|| note(words::rules_in_short(rules, text)).colour(TEXT)),
        cells(chart, rules.variant, here, |_, play| colour(play)),
        note(words::in_game(if has_only_two { "chart-key-short" } else { "chart-key" }, rules.variant, text)),
    ]
}

/// A block for each kind of hand, with the cell `here` marked. `fill` colours a cell, given its best play.
pub fn cells<'a, A: 'a>(
    chart: &'a Chart,
    variant: Variant,
    here: Option<Cell>,
    fill: impl Fn(Cell, Play) -> Color32 + Copy + 'a,
) -> Element<'a, A> {
    let blocks = chart.rows().chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b));
    let blocks = blocks.map(|rows| {
        let name = match rows[0] {
            Row::Hard(_) if variant == Variant::Ochko => "total",
            Row::Hard(_) => "chart-hard",
            Row::Soft(_) => "chart-soft",
            Row::Pair(_) => "chart-pair",
        };
        let block = picture(name, move |pane, rect| {
            Block { chart, name, rows, here }.draw(pane, rect, fill);
            None
        });
        column![block.height(ROW_HEIGHT * (rows.len() + 1) as f32)]
    });
    row_of(blocks).gap(12.0)
}

/// The rows for one kind of hand.
struct Block<'a> {
    chart: &'a Chart,
    name: &'static str,
    rows: &'a [Row],
    here: Option<Cell>,
}

impl Block<'_> {
    fn draw(&self, pane: &mut Pane, rect: Rect, fill: impl Fn(Cell, Play) -> Color32) {
        let (text, dealers, lines) = (pane.text, self.chart.columns(), self.rows.len() as i32 + 1);
        let (names, plays) = rect.split_left_right_at_fraction(0.15);
        let name_at = |line| Grid { rect: names, cells: (1, lines).into() }.cell((0, line).into());
        let cell_at = |at| Grid { rect: plays, cells: (dealers.len() as i32, lines).into() }.cell(at);
        let write = |pane: &mut Pane, rect, words, ink: Tone| {
            pane.write(rect, Align2::CENTER_CENTER, words, theme::strong(SMALL), ink)
        };
        write(pane, name_at(0), text.get(self.name), GOLD);
        for (column, &dealer) in (0..).zip(dealers) {
            write(pane, cell_at((column, 0).into()), words::points(dealer, text), MUTED);
        }
        for (line, &row) in (1..).zip(self.rows) {
            let name = match row {
                Row::Hard(total) | Row::Soft(total) => total.to_string(),
                Row::Pair(points) => format!("{0},{0}", words::points(points, text)),
            };
            write(pane, name_at(line), name, MUTED);
            for (column, &dealer) in (0..).zip(dealers) {
                let (rect, plays) = (cell_at((column, line).into()), self.chart.cell(row, dealer));
                let is_here = self.here == Some((row, dealer));
                let (colour, ink) = if is_here {
                    (TEXT.dark, INK.into())
                } else {
                    (fill((row, dealer), plays[0]), TEXT.dark.into())
                };
                pane.painter().rect_filled(rect.shrink(0.7), 3.0, colour);
                write(pane, rect, letters(plays, text), ink);
                for marked in
                    [rect, name_at(line), cell_at((column, 0).into())].into_iter().filter(|_| is_here)
                {
                    pane.painter().rect_stroke(
                        marked,
                        4.0,
                        Stroke::new(2.0, GOLD.on(pane.painter())),
                        StrokeKind::Inside,
                    );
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
        Play::Hit => theme::RAISED.dark,
        Play::Stay => Color32::from_rgb(0x1f, 0x60, 0x44),
        Play::Double => Color32::from_rgb(0x80, 0x58, 0x10),
        Play::Split => Color32::from_rgb(0x2c, 0x4f, 0x8a),
        Play::Surrender => Color32::from_rgb(0x8a, 0x2a, 0x32),
    }
}
