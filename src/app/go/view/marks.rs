//! What is written on the board: coordinates, numbers, marks and the cursor.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Painter, Stroke, StrokeKind, pos2};

use super::geometry::Geometry;
use super::model::{Annotation, BoardCursor, BoardView};
use super::paint::{BROWN, WOOD, draw_mark, ink_on, write_label};
use super::stones::Stone;
use crate::app::shell::core::{Motion, Settings};
use crate::app::shell::ui::Screen;
use crate::app::shell::ui::theme::{self, SMALL};
use crate::games::go::problems::View;
use crate::games::go::record::Mark;
use crate::games::go::{Move, Point, Size};

pub fn write_on_board(
    mut screen: Screen,
    view: Res<BoardView>,
    settings: Res<Settings>,
    falling: Query<&Stone, With<Motion>>,
) {
    let (position, game) = (&view.position, &view.position.game);
    let (geometry, painter) = (view.geometry(&screen.layout), screen.painter());
    let pitch = geometry.pitch;
    let is_graded =
        |point| view.annotations.iter().any(|one| matches!(*one, Annotation::Grade(at, _) if at == point));
    let has_verdict =
        |point| view.annotations.iter().any(|one| matches!(*one, Annotation::Verdict(at, _) if at == point));
    if settings.coordinates {
        write_coordinates(&painter, &geometry, game.size(), position.view);
    }
    let is_territory = |point| position.count.as_ref().is_some_and(|count| count.territory(point).is_some());
    for point in position.view.points().filter(|&point| !is_territory(point)) {
        let (centre, stone) = (geometry.centre(point), game.board().get(point));
        let number = game.move_number(point).filter(|_| view.shows_numbers && !has_verdict(point));
        let (ink, mark) = (ink_on(stone), position.marks.get(&point).filter(|_| !has_verdict(point)));
        if let Some(mark) = mark {
            if stone.is_none() && matches!(mark, Mark::Label(_)) {
                painter.circle_filled(centre, pitch * 0.42, WOOD);
            }
            draw_mark(&painter, mark, centre, pitch, ink);
        } else if let Some(number) = number {
            write_label(&painter, &number.to_string(), centre, pitch * 0.9, ink);
        }
        // A ring in black or white, since dots and colours are for grades and dangers.
        let is_last = game.last_move().is_some_and(|(_, play)| play == Move::Place(point));
        if is_last && stone.is_some() && falling.iter().all(|other| other.point != point) {
            let is_written_on = number.is_some() || mark.is_some() || is_graded(point) || has_verdict(point);
            let (radius, width) = if is_written_on { (0.41, 0.045) } else { (0.25, 0.06) };
            painter.circle_stroke(centre, pitch * radius, Stroke::new((pitch * width).max(1.5), ink));
        }
    }
}

pub fn draw_cursor(mut screen: Screen, view: Res<BoardView>, cursor: Res<BoardCursor>) {
    if cursor.cursor.is_shown {
        let (Geometry { grid, pitch, .. }, painter) = (view.geometry(&screen.layout), screen.painter());
        let (ring, radius) = (grid.cell(cursor.cursor.on(&grid)).expand(2.0), (pitch * 0.2).min(12.0));
        painter.rect_stroke(
            ring,
            radius,
            Stroke::new(5.5, Color32::from_black_alpha(170)),
            StrokeKind::Middle,
        );
        painter.rect_stroke(ring, radius, Stroke::new(2.5, Color32::WHITE), StrokeKind::Middle);
    }
}

fn write_coordinates(painter: &Painter, geometry: &Geometry, size: Size, view: View) {
    let margin = geometry.grid.rect.min.lerp(geometry.wood.min, 0.52);
    let write = |at, text: String| painter.text(at, Align2::CENTER_CENTER, text, theme::strong(SMALL), BROWN);
    let letters = (0..)
        .zip(size.column_letters())
        .map(|(x, letter)| (Point { x, ..view.top_left }, letter.into(), true));
    let numbers = (0..)
        .zip(size.row_numbers())
        .map(|(y, number)| (Point { y, ..view.top_left }, number.to_string(), false));
    for (point, name, is_column) in letters.chain(numbers).filter(|(point, ..)| view.contains(*point)) {
        let centre = geometry.centre(point);
        let is_at_top = is_column != geometry.is_transposed();
        write(if is_at_top { pos2(centre.x, margin.y) } else { pos2(margin.x, centre.y) }, name);
    }
}
