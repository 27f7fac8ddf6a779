//! Where the lines and stones go, so that every line falls on whole pixels.

use bevy::math::IVec2;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::app::shell::core::Layout;
use crate::app::shell::ui::Grid;
use crate::games::go::problems::View;
use crate::games::go::{Point, Symmetry};

/// From the outermost stones to the wood's edge, where the coordinates are.
const BORDER: f32 = 25.0;
const WIDEST_PITCH: f32 = 96.0;

/// The board at its size on screen.
pub struct Geometry {
    /// One cell round each point.
    pub grid: Grid,
    pub wood: Rect,
    /// From one line to the next.
    pub pitch: f32,
    pub line_pixels: u32,
    /// The point in the top left cell.
    origin: IVec2,
    /// Takes a point as it is seen to the point of the record.
    turn: Option<Symmetry>,
    scale: f32,
}

impl Geometry {
    pub fn new(layout: &Layout, view: View) -> Geometry {
        let (area, scale) = (layout.rect("board"), layout.stage.scale);
        let cells = cell_of(view.bottom_right) - cell_of(view.top_left) + 1;
        let lines = vec2(cells.x as f32, cells.y as f32);
        let room = ((area.size() - Vec2::splat(2.0 * BORDER)) / lines).min_elem().min(WIDEST_PITCH) * scale;
        let line_pixels = (scale.round() as u32).max(1);
        // A line is centred in its cell only if their widths in pixels are both odd or both even.
        let pixels = (room as u32).max(3);
        let pitch = (pixels - (pixels + line_pixels) % 2) as f32 / scale;
        let corner = ((area.center() - lines * pitch / 2.0) * scale).round() / scale;
        let rect = Rect::from_min_size(corner, lines * pitch);
        let spare = ((area.size() - rect.size()).min_elem() / 2.0).min(BORDER + 16.0);
        Geometry {
            grid: Grid { rect, cells },
            origin: cell_of(view.top_left),
            turn: None,
            wood: rect.expand(spare),
            pitch,
            line_pixels,
            scale,
        }
    }

    /// Only a whole board can be turned.
    pub fn turned(self, turn: Option<Symmetry>) -> Geometry {
        Geometry { turn, ..self }
    }

    /// Whether the record's rows are seen as columns.
    pub fn is_transposed(&self) -> bool {
        self.turn.is_some_and(Symmetry::transposes)
    }

    /// The cell of the grid that a point is in.
    pub fn cell(&self, point: Point) -> IVec2 {
        cell_of(self.turn.map_or(point, |turn| turn.undo(point))) - self.origin
    }

    pub fn centre(&self, point: Point) -> Pos2 {
        self.grid.cell(self.cell(point)).center()
    }

    /// The point in a cell of the grid.
    pub fn point_at(&self, cell: IVec2) -> Point {
        let IVec2 { x, y } = self.origin + cell;
        let point = Point { x: x as u8, y: y as u8 };
        self.turn.map_or(point, |turn| turn.apply(point))
    }

    /// A stone's picture, which has room for its shadow.
    pub fn stone(&self, point: Point) -> Rect {
        let shadow = (self.pitch * self.scale / 8.0).round() / self.scale;
        Rect::from_center_size(self.centre(point), Vec2::splat(self.pitch + 2.0 * shadow))
    }
}

fn cell_of(point: Point) -> IVec2 {
    IVec2::new(point.x.into(), point.y.into())
}
