//! The board's sprites: wood, lines, and the ghost of the next stone.

use std::fmt::Write;

use bevy::prelude::*;

use super::geometry::Geometry;
use super::model::{BoardPosition, BoardView};
use super::stones::stone_piece;
use crate::app::shell::core::{Drawing, Layer, Layout, Picture, Piece, PiecePool, Skins};
use crate::games::go::Size;
use crate::games::go::problems::View;

pub fn show_board(layout: Layout, view: Res<BoardView>, mut pool: PiecePool) {
    let BoardPosition { game, view, .. } = &view.position;
    let geometry = Geometry::new(&layout, *view);
    let lines = Lines { size: game.size(), view: *view, width: geometry.line_pixels };
    pool.show([
        Piece::new(Picture::file("go/wood"), geometry.wood, Layer::Furniture),
        Piece::new(Picture::of(lines), geometry.grid.rect, Layer::Board),
    ]);
}

pub fn show_ghost(layout: Layout, view: Res<BoardView>, mut pool: PiecePool) {
    let geometry = view.geometry(&layout);
    pool.show(view.ghost.map(|(point, colour)| stone_piece(&geometry, point, colour, 0.6)));
}

#[derive(Hash)]
struct Lines {
    size: Size,
    view: View,
    /// In pixels.
    width: u32,
}

impl Drawing for Lines {
    fn svg(&self, pixels: UVec2, _: Skins) -> String {
        let View { top_left, bottom_right } = self.view;
        let (pitch, width) =
            (pixels.x as f32 / f32::from(bottom_right.x - top_left.x + 1), self.width as f32);
        let at = |line: u8| (f32::from(line) + 0.5) * pitch;
        let (near, right, bottom) = (at(0), at(self.size.width() - 1), at(self.size.height() - 1));
        let across = (0..self.size.height()).map(|y| format!("M{near} {}H{right}", at(y)));
        let down = (0..self.size.width()).map(|x| format!("M{} {near}V{bottom}", at(x)));
        let lines: String = across.chain(down).collect();
        let (outer, outer_right, outer_bottom) =
            (near - width / 2.0, right + width / 2.0, bottom + width / 2.0);
        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" fill="#3a280e">
            <path d="{lines}" fill="none" stroke="#46300f" stroke-width="{width}"/>
            <path d="M{outer} {outer}H{outer_right}V{outer_bottom}H{outer}z" fill="none" stroke="#3a280e" stroke-width="{}"/>"##,
            f32::from(top_left.x) * pitch,
            f32::from(top_left.y) * pitch,
            pixels.x,
            pixels.y,
            2.0 * width
        );
        let radius = (pitch * 0.1).min(5.0 * width);
        for star in self.size.star_points() {
            write!(svg, r#"<circle cx="{}" cy="{}" r="{radius}"/>"#, at(star.x), at(star.y)).ok();
        }
        svg + "</svg>"
    }
}
