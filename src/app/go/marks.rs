//! What is written on the board: coordinates, numbers, marks, territory and the cursor.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use super::geometry::Geometry;
use super::position::OnBoard;
use super::{Go, Looking, Position};
use crate::app::shell::ui::Screen;
use crate::app::shell::ui::theme::{self, SMALL};
use crate::games::go::record::Mark;
use crate::games::go::{Colour, Move, Point, Size};

const BROWN: Color32 = Color32::from_rgb(0x4f, 0x37, 0x10);
const WOOD: Color32 = Color32::from_rgb(0xdc, 0xaf, 0x66);
const LAST_MOVE: Color32 = Color32::from_rgb(0xe0, 0x31, 0x27);
/// 12 pixels at 1280×800. A long label spills over a small stone.
const SMALLEST_LABEL: f32 = 12.0;

pub fn annotate_board(mut screen: Screen, shown: OnBoard, looking: Res<Looking>, position: Res<Position>) {
    let (geometry, painter) = (Geometry::new(&screen.layout, shown.game().size()), screen.painter());
    let (game, pitch) = (shown.game(), geometry.pitch);
    let square =
        |point, side: f32| Rect::from_center_size(geometry.centre(point), egui::Vec2::splat(side * pitch));
    write_coordinates(&painter, &geometry, game.size());

    for point in game.size().points() {
        let (centre, stone) = (geometry.centre(point), game.board().get(point));
        let is_last = game.last_move().is_some_and(|(_, play)| play == Move::Place(point)) && stone.is_some();
        let number = game.move_number(point).filter(|_| looking.shows_numbers);
        let (ink, mark) = (ink_on(stone), position.marks.get(&point));
        if let Some(owner) = position.count.as_ref().and_then(|count| count.territory(point)) {
            let edge = Stroke::new(1.0, Color32::from_black_alpha(110));
            painter.rect(square(point, 0.34), 1.5, ink_on(Some(!owner)), edge, StrokeKind::Inside);
        } else if let Some(mark) = mark {
            if stone.is_none() && matches!(mark, Mark::Label(_)) {
                painter.circle_filled(centre, pitch * 0.42, WOOD);
            }
            draw_mark(&painter, mark, centre, pitch, ink);
        } else if let Some(number) = number {
            write_label(&painter, &number.to_string(), centre, pitch * 0.9, ink);
        } else if is_last {
            painter.rect_filled(square(point, 0.32), pitch * 0.06, LAST_MOVE);
        }
        if is_last && (number.is_some() || mark.is_some()) {
            painter.circle_stroke(centre, pitch * 0.44, Stroke::new(pitch * 0.085, LAST_MOVE));
        }
    }

    if shown.school.attempt.is_none() {
        draw_record(&painter, &geometry, &shown.go, &position);
    }
}

/// Each way on where the record forks, and a guess that missed.
fn draw_record(painter: &Painter, geometry: &Geometry, go: &Go, position: &Position) {
    let forks: Vec<_> = go.next_moves().collect();
    for &(_, colour, play) in forks.iter().filter(|_| forks.len() > 1) {
        if let Move::Place(point) = play
            && go.size().contains(point)
            && !position.marks.contains_key(&point)
        {
            painter.circle_filled(
                geometry.centre(point),
                geometry.pitch * 0.2,
                ink_on(Some(!colour)).gamma_multiply(0.7),
            );
        }
    }
    let missed = go.guess_score().and_then(|score| score.last).filter(|guess| !guess.is_right());
    if let Some(guess) = missed
        && let Move::Place(point) = guess.guessed
        && go.game().last_move().is_some_and(|last| last.1 == guess.played)
    {
        draw_mark(painter, &Mark::Cross, geometry.centre(point), geometry.pitch, LAST_MOVE);
    }
}

pub fn draw_cursor(mut screen: Screen, shown: OnBoard, looking: Res<Looking>) {
    if looking.cursor.is_shown {
        let (Geometry { grid, pitch, .. }, painter) =
            (Geometry::new(&screen.layout, shown.game().size()), screen.painter());
        let (ring, radius) = (grid.cell(looking.cursor.on(&grid)).expand(2.0), (pitch * 0.2).min(12.0));
        painter.rect_stroke(
            ring,
            radius,
            Stroke::new(5.5, Color32::from_black_alpha(170)),
            StrokeKind::Middle,
        );
        painter.rect_stroke(ring, radius, Stroke::new(2.5, Color32::WHITE), StrokeKind::Middle);
    }
}

/// The colour that shows against a stone, or against the wood.
pub fn ink_on(stone: Option<Colour>) -> Color32 {
    if stone == Some(Colour::Black) { Color32::from_gray(0xf6) } else { Color32::from_gray(0x14) }
}

fn write_coordinates(painter: &Painter, geometry: &Geometry, size: Size) {
    let margin = geometry.grid.rect.min.lerp(geometry.wood.min, 0.45);
    let write = |at, text: String| painter.text(at, Align2::CENTER_CENTER, text, theme::strong(SMALL), BROWN);
    for (x, letter) in (0..).zip(size.column_letters()) {
        write(pos2(geometry.centre(Point { x, y: 0 }).x, margin.y), letter.into());
    }
    for (y, number) in (0..).zip(size.row_numbers()) {
        write(pos2(margin.x, geometry.centre(Point { x: 0, y }).y), number.to_string());
    }
}

pub fn draw_mark(painter: &Painter, mark: &Mark, centre: Pos2, pitch: f32, ink: Color32) {
    let stroke = Stroke::new((pitch * 0.07).max(1.5), ink);
    let at = |(x, y): (f32, f32)| centre + vec2(x, y) * pitch;
    let outline = |corners: &[(f32, f32)]| {
        _ = painter.add(Shape::closed_line(corners.iter().copied().map(at).collect(), stroke))
    };
    match mark {
        Mark::Triangle => outline(&[(0.0, -0.29), (0.26, 0.17), (-0.26, 0.17)]),
        Mark::Square => outline(&[(-0.21, -0.21), (0.21, -0.21), (0.21, 0.21), (-0.21, 0.21)]),
        Mark::Circle => _ = painter.circle_stroke(centre, pitch * 0.22, stroke),
        Mark::Cross => {
            for side in [-0.21, 0.21] {
                painter.line_segment([at((side, -0.21)), at((-side, 0.21))], stroke);
            }
        }
        Mark::Label(label) => write_label(painter, label, centre, pitch, ink),
    }
}

/// Writes as large as fits on a stone of this width.
pub fn write_label(painter: &Painter, label: &str, centre: Pos2, width: f32, ink: Color32) {
    let label: String = label.chars().filter(|letter| !letter.is_control()).take(6).collect();
    let size = (width * 1.4 / label.chars().count() as f32).min(width * 0.56);
    painter.text(centre, Align2::CENTER_CENTER, label, theme::strong(size.round().max(SMALLEST_LABEL)), ink);
}
