//! The board, the cursor and the hint.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Shape, Stroke, StrokeKind};

use super::geometry::{grid, ninth, rect_of};
use super::marks;
use super::state::{BoardState, Current};
use crate::app::shell::core::{Layer, Layout, Picture, Piece, PiecePool, Skins};
use crate::app::shell::ui::theme::{self, FAINT, GREEN, MUTED, RED};
use crate::app::shell::ui::{Cursor, Grid, Screen};
use crate::games::tictactoe::{Cell, Prospect, Series, Spot, Variant};
use bevy_egui::egui::Rect;

const GHOST_OPACITY: f32 = 0.22;

/// The free spot that the next press would land on.
fn aim(series: &Series, grid: &Grid, cursor: &Cursor) -> Option<Spot> {
    let at = cursor.on(grid);
    Spot::new(at.x as u8, at.y as u8).filter(|&spot| cursor.is_aiming && series.check(spot).is_ok())
}

pub fn show_board(
    layout: Layout,
    series: Current,
    board_state: Res<BoardState>,
    skins: Res<Skins>,
    mut pool: PiecePool,
) {
    let (grid, mover) = (grid(&layout, series.variant()), series.position().to_move());
    let ghost = aim(&series, &grid, &board_state.cursor).map(|spot| {
        let picture = marks::picture(mover, marks::tone(mover).of(skins.theme), 1.0);
        Piece { opacity: GHOST_OPACITY, ..Piece::new(picture, rect_of(&grid, spot), Layer::Pieces) }
    });
    pool.show(
        [Piece::new(Picture::file("tictactoe/board"), grid.rect, Layer::Board)].into_iter().chain(ghost),
    );
}

pub fn annotate_board(mut screen: Screen, series: Current, board_state: Res<BoardState>) {
    let (grid, position, painter) =
        (grid(&screen.layout, series.variant()), series.position(), screen.painter());
    if series.variant() == Variant::Ultimate {
        outline_small_boards(&painter, &grid, &series, aim(&series, &grid, &board_state.cursor));
    }
    let tile = |rect: Rect| rect.shrink(if series.variant() == Variant::Classic { 7.0 } else { 6.0 });
    if board_state.cursor.is_shown {
        theme::focus_ring(
            &painter,
            tile(grid.cell(board_state.cursor.on(&grid))),
            grid.rect.width() / 12.0 / grid.cells.x as f32,
        );
    }
    if let Some(rect) = board_state.suggestion.map(|spot| rect_of(&grid, spot)) {
        painter.circle_filled(rect.center(), rect.width() * 0.18, GREEN.on(&painter));
    }
    for spot in position.spots().filter(|_| board_state.shows_hint && !series.is_computers_turn()) {
        let (name, colour) = match position.prospect(spot) {
            Some(Prospect::Win) => ("prospect-win", GREEN),
            Some(Prospect::Draw) => ("prospect-draw", MUTED),
            Some(Prospect::Loss) => ("prospect-loss", RED),
            None => continue,
        };
        let (foot, words) = (rect_of(&grid, spot).shrink(9.0), screen.text().get(name));
        screen.draw(|pane| pane.write(foot, Align2::CENTER_BOTTOM, words, theme::strong(18.0), colour));
    }
}

/// Rules each board that is still in play, lights those that may be played in, and dots the one that `aim` leads to.
fn outline_small_boards(painter: &Painter, grid: &Grid, series: &Series, aim: Option<Spot>) {
    let position = series.position();
    let [own, other] = [position.to_move(), !position.to_move()].map(|mark| marks::tone(mark).on(painter));
    let next = aim.and_then(|spot| Some((spot.cell(), series.check(spot).ok()?)));
    for board in Cell::all().filter(|&board| position.small_outcome(board).is_none()) {
        let (rect, rule) = (ninth(grid, board), Stroke::new(1.0, FAINT.on(painter).gamma_multiply(0.9)));
        for third in [1.0 / 3.0, 2.0 / 3.0] {
            painter.vline(rect.lerp_inside([third; 2]).x, rect.y_range().shrink(14.0), rule);
            painter.hline(rect.x_range().shrink(14.0), rect.lerp_inside([third; 2]).y, rule);
        }
        if position.is_open(board) && position.outcome().is_none() {
            painter.rect_stroke(rect.shrink(5.0), 15.0, Stroke::new(4.0, own), StrokeKind::Inside);
        }
        if next.is_some_and(|(sent_to, next)| sent_to == board && next.is_open(board)) {
            let rim = rect.shrink(1.5);
            let corners =
                [rim.left_top(), rim.right_top(), rim.right_bottom(), rim.left_bottom(), rim.left_top()];
            painter.extend(Shape::dotted_line(&corners, other, 9.75, 1.8));
        }
    }
}
