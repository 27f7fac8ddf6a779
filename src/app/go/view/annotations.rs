//! Draws the annotations of the board view.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::model::{Annotation, BoardView, Quality};
use super::paint::{BROWN, WOOD, draw_badge, draw_grade, draw_mark, draw_stone, ink_on, write_label};
use crate::app::shell::ui::{Screen, theme};
use crate::games::go::Colour;
use crate::games::go::record::Mark;

const REGION: Color32 = Color32::from_rgb(0x12, 0x5c, 0xb8);
const BEST: Color32 = Color32::from_rgb(0x18, 0xa0, 0x58);
const DANGER: Color32 = Color32::from_rgb(0xd0, 0x22, 0x1a);

pub fn draw(mut screen: Screen, view: Res<BoardView>) {
    let (geometry, painter) = (view.geometry(&screen.layout), screen.painter());
    let (at, pitch) = (|point| geometry.centre(point), geometry.pitch);
    for annotation in &view.annotations {
        match *annotation {
            Annotation::Danger(point) => {
                _ = painter.circle_stroke(at(point), pitch * 0.46, Stroke::new(pitch * 0.08, DANGER))
            }
            Annotation::Cross(point) => draw_mark(&painter, &Mark::Cross, at(point), pitch, DANGER),
            Annotation::Verdict(point, is_good) => {
                let ink = ink_on(view.position.game.board().get(point));
                write_label(&painter, if is_good { "!" } else { "?" }, at(point), pitch * 1.1, ink);
            }
            Annotation::Taken(point, colour) => {
                let ghost = ink_on(Some(!colour)).gamma_multiply(0.55);
                painter.circle(at(point), pitch * 0.44, ghost, Stroke::new(pitch * 0.06, DANGER));
            }
            Annotation::Unsettled(point) => _ = painter.circle_filled(at(point), pitch * 0.14, DANGER),
            Annotation::Region(region) => {
                let corners = [region.top_left, region.bottom_right].map(at);
                draw_region(&painter, Rect::from_points(&corners).expand(pitch / 2.0), geometry.grid.rect)
            }
            Annotation::Next { point, colour, ref lines, is_lit, is_best } => {
                let rim = if is_lit { Some(REGION) } else { is_best.then_some(BEST) };
                draw_next(&painter, at(point), pitch, colour, lines, rim)
            }
            Annotation::Fork(point, colour) => {
                painter.circle_filled(at(point), pitch * 0.2, ink_on(Some(!colour)).gamma_multiply(0.7));
            }
            Annotation::Owner(point, owner, certainty) => {
                let square = Rect::from_center_size(at(point), vec2(0.56, 0.56) * pitch * certainty);
                painter.rect_filled(square, 2.0, ink_on(Some(!owner)).gamma_multiply(0.72));
            }
            Annotation::LineMove(point, colour, number) => {
                draw_stone(&painter, at(point), pitch * 0.42, colour);
                write_label(&painter, &number.to_string(), at(point), pitch * 0.8, ink_on(Some(colour)));
            }
            Annotation::Suggestion(point) => {
                painter.circle(
                    at(point),
                    pitch * 0.47 - 2.0,
                    fill(Quality::Best),
                    Stroke::new(2.0, Color32::WHITE),
                );
            }
            Annotation::Candidate(point, quality, ref loss, ref visits) => {
                draw_candidate(&painter, at(point), pitch, quality, loss, visits.as_deref())
            }
            Annotation::Grade(point, grade) => {
                let is_written_on = view.shows_numbers || view.position.marks.contains_key(&point);
                let aside = if is_written_on { vec2(0.34, 0.34) * pitch } else { Vec2::ZERO };
                draw_grade(&painter, at(point) + aside, (pitch * 0.17).min(11.0), grade);
            }
        }
    }
    let last = view.position.game.last_move().and_then(|(_, play)| play.point());
    if let Some((point, annotation)) = last.zip(view.position.move_annotation) {
        draw_badge(&painter, at(point) + vec2(0.38, -0.38) * pitch, (pitch * 0.24).max(8.0), annotation);
    }
}

fn draw_region(painter: &Painter, region: Rect, board: Rect) {
    let beside = board.with_min_y(region.top()).with_max_y(region.bottom());
    let outside = [
        board.with_max_y(region.top()),
        board.with_min_y(region.bottom()),
        beside.with_max_x(region.left()),
        beside.with_min_x(region.right()),
    ];
    outside.into_iter().for_each(|part| _ = painter.rect_filled(part, 0.0, WOOD.gamma_multiply(0.62)));
    painter.rect_stroke(region, 4.0, Stroke::new(2.5, REGION), StrokeKind::Middle);
}

/// A square, so that it is not taken for a stone. With nothing to say it is small.
fn draw_next(
    painter: &Painter,
    centre: Pos2,
    pitch: f32,
    colour: Colour,
    lines: &[String],
    rim: Option<Color32>,
) {
    let side = pitch * if lines.is_empty() { 0.4 } else { 0.96 };
    let fill = if colour == Colour::Black { Color32::from_gray(0x38) } else { Color32::from_gray(0xf0) };
    let rim = rim.map_or(Stroke::new(1.0, BROWN), |rim| Stroke::new(3.0, rim));
    painter.rect(Rect::from_center_size(centre, Vec2::splat(side)), 4.0, fill, rim, StrokeKind::Middle);
    let size = (pitch * 0.34).clamp(12.0, 20.0).round();
    for (row, line) in lines.iter().enumerate() {
        let down = (row as f32 - (lines.len() - 1) as f32 / 2.0) * size * 1.1;
        let font = if row == 0 { theme::strong(size) } else { theme::plain(size) };
        painter.text(centre + vec2(0.0, down), Align2::CENTER_CENTER, line, font, ink_on(Some(colour)));
    }
}

fn fill(quality: Quality) -> Color32 {
    match quality {
        Quality::Best => Color32::from_rgb(0x1b, 0x7f, 0x50),
        Quality::Good => Color32::from_rgb(0x55, 0x7d, 0x26),
        Quality::Fair => Color32::from_rgb(0x8a, 0x6c, 0x14),
        Quality::Poor => Color32::from_rgb(0xa8, 0x4a, 0x22),
    }
}

/// One that was barely searched is pale, and has no visits.
fn draw_candidate(
    painter: &Painter,
    centre: Pos2,
    pitch: f32,
    quality: Quality,
    loss: &str,
    visits: Option<&str>,
) {
    let size = (pitch * 0.36).clamp(12.0, 20.0).round();
    let write = |down: f32, text, font, ink| {
        painter.text(centre + vec2(0.0, down), Align2::CENTER_CENTER, text, font, ink)
    };
    let radius = (pitch * 0.5).min(30.0);
    if let Some(visits) = visits {
        let small = (size * 0.8).round().max(12.0);
        painter.circle_filled(centre, radius, fill(quality));
        write(-0.46 * small, loss, theme::strong(size), Color32::WHITE);
        write(0.54 * size, visits, theme::plain(small), Color32::WHITE);
    } else {
        painter.circle(centre, radius * 0.88, WOOD, Stroke::new(1.0, fill(quality)));
        write(0.0, loss, theme::plain(size), BROWN);
    }
}
