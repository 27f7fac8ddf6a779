//! Where the cells of either board are.

use bevy::prelude::IVec2;
use bevy_egui::egui::Rect;

use crate::app::shell::core::Layout;
use crate::app::shell::ui::Grid;
use crate::games::tictactoe::{Cell, Spot, Variant};

pub fn grid(layout: &Layout, variant: Variant) -> Grid {
    let part = if variant == Variant::Classic { "board" } else { "ultimate-board" };
    Grid { rect: layout.rect(part), cells: IVec2::splat(variant.side().into()) }
}

pub fn rect_of(grid: &Grid, spot: Spot) -> Rect {
    grid.cell(IVec2::new(spot.column().into(), spot.row().into()))
}

/// A cell of the classic board, or one of Ultimate's small boards.
pub fn ninth(grid: &Grid, cell: Cell) -> Rect {
    Grid { cells: IVec2::splat(3), ..*grid }.cell(IVec2::new(cell.column().into(), cell.row().into()))
}
