//! The board's sprites: wood, lines, stones and the ghost of the next one.

use std::fmt::Write;

use bevy::prelude::*;

use super::geometry::Geometry;
use super::model::{BoardView, Position, Source};
use crate::app::go::state::SCENE;
use crate::app::shell::core::{Drawing, Layer, Layout, Picture, Piece};
use crate::games::go::{Colour, Point, Size};

/// Which part of the board a sprite is.
#[derive(Component, Clone, Copy)]
pub enum Item {
    Wood,
    Lines,
    Stone(Point),
    Ghost,
}

/// There is a sprite for each point of the largest board, so that no game needs more.
pub fn spawn_board(mut commands: Commands) {
    let stones = (0..Size::MAX).flat_map(|y| (0..Size::MAX).map(move |x| Item::Stone(Point { x, y })));
    for item in [Item::Wood, Item::Lines, Item::Ghost].into_iter().chain(stones) {
        commands.spawn((item, Piece::default(), DespawnOnExit(SCENE)));
    }
}

pub fn show_board(
    layout: Layout,
    view: Res<BoardView>,
    mut shown: Local<Option<Source>>,
    mut items: Query<(Ref<Item>, &mut Piece)>,
) {
    let Position { source, game, dead, .. } = &view.position;
    let geometry = Geometry::new(&layout, game.size());
    let stone = |point: Point, colour: Option<Colour>, opacity| Piece {
        picture: colour
            .map(|colour| Picture::file(if colour == Colour::Black { "go/black" } else { "go/white" })),
        // A shadow falls down and to the right, so the stones there lie over it.
        order: point.x + point.y,
        rect: geometry.stone(point),
        layer: Layer::Pieces,
        opacity,
        ..default()
    };
    let has_changed = shown.replace(*source) != Some(*source) || layout.stage.is_changed();
    for (item, mut piece) in &mut items {
        piece.set_if_neq(match *item {
            Item::Ghost => {
                view.ghost.map(|(point, colour)| stone(point, Some(colour), 0.6)).unwrap_or_default()
            }
            _ if !has_changed && !item.is_added() => continue,
            Item::Wood => Piece::new(Picture::file("go/wood"), geometry.wood, Layer::Furniture),
            Item::Lines => {
                let lines = Lines { size: game.size(), width: geometry.line_pixels };
                Piece::new(Picture::of(lines), geometry.grid.rect, Layer::Board)
            }
            Item::Stone(point) if game.size().contains(point) => {
                stone(point, game.board().get(point), if dead.contains(point) { 0.55 } else { 1.0 })
            }
            Item::Stone(_) => Piece::default(),
        });
    }
}

#[derive(Hash)]
struct Lines {
    size: Size,
    /// In pixels.
    width: u32,
}

impl Drawing for Lines {
    fn svg(&self, pixels: UVec2) -> String {
        let (pitch, width) = (pixels.x as f32 / f32::from(self.size.width()), self.width as f32);
        let at = |line: u8| (f32::from(line) + 0.5) * pitch;
        let (near, right, bottom) = (at(0), at(self.size.width() - 1), at(self.size.height() - 1));
        let across = (0..self.size.height()).map(|y| format!("M{near} {}H{right}", at(y)));
        let down = (0..self.size.width()).map(|x| format!("M{} {near}V{bottom}", at(x)));
        let lines: String = across.chain(down).collect();
        let (outer, outer_right, outer_bottom) =
            (near - width / 2.0, right + width / 2.0, bottom + width / 2.0);
        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" fill="#3a280e">
            <path d="{lines}" fill="none" stroke="#46300f" stroke-width="{width}"/>
            <path d="M{outer} {outer}H{outer_right}V{outer_bottom}H{outer}z" fill="none" stroke="#3a280e" stroke-width="{}"/>"##,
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
