//! The board as a control.

use super::geometry::Geometry;
use super::model::BoardCursor;
use crate::app::shell::ui::Screen;
use crate::games::go::problems::View;
use crate::games::go::{Point, Symmetry};

/// Moves the cursor over this part of the board, and gives the point that was chosen.
pub fn choose_point(
    screen: &mut Screen,
    view: View,
    turn: Option<Symmetry>,
    cursor: &mut BoardCursor,
    verb: Option<&str>,
) -> Option<Point> {
    let geometry = Geometry::new(&screen.layout, view).turned(turn);
    let (grid, point_at) = (geometry.grid, |cell| geometry.point_at(cell));
    let chosen = screen.draw(|pane| pane.board(grid, &mut cursor.cursor, verb));
    cursor.aim = cursor.cursor.is_aiming.then(|| point_at(cursor.cursor.on(&grid)));
    chosen.map(point_at)
}
