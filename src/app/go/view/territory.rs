//! The marks of territory, which fill the board from the top as it is counted.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2};

use super::model::BoardView;
use crate::app::shell::core::{Layer, Layout, Motion, Picture, Piece, PieceSet};
use crate::games::go::{Colour, Point};

const SWEEP: Duration = Duration::from_millis(280);
const GROWING: Duration = Duration::from_millis(110);

/// The mark on a point that a side owns.
#[derive(Component, PartialEq, Eq, Hash)]
pub struct Territory {
    point: Point,
    owner: Colour,
}

pub fn show_territory(layout: Layout, view: Res<BoardView>, mut marks: PieceSet<Territory>) {
    let (position, geometry) = (&view.position, view.geometry(&layout));
    let pictures = ["go/black-territory", "go/white-territory"].map(Picture::file);
    let owned = position.count.iter().flat_map(|count| {
        position.view.points().filter_map(|point| Some(Territory { point, owner: count.territory(point)? }))
    });
    let wanted = owned.map(|mark| {
        let square = Rect::from_center_size(geometry.centre(mark.point), Vec2::splat(0.36 * geometry.pitch));
        let picture = pictures[usize::from(mark.owner == Colour::White)].clone();
        (mark, Piece::new(picture, square, Layer::Marks))
    });
    let size = position.game.size();
    let fill = |Territory { point, .. }: &Territory, _: &Piece| {
        let before = f32::from(point.y) + f32::from(point.x) / f32::from(size.width());
        Some(Motion::pop(GROWING).after(SWEEP.mul_f32(before / f32::from(size.height()))))
    };
    marks.show(wanted, fill, |_, _| None);
}

/// The score counts up with the marks.
pub fn count_up(marks: Query<(&Territory, Has<Motion>)>, mut view: ResMut<BoardView>) {
    view.uncounted = default();
    marks.iter().for_each(|(mark, is_on_its_way)| view.uncounted[mark.owner] += u16::from(is_on_its_way));
}
