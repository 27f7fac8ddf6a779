//! The marks, the cursor, the hint and the winning stroke.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke};

use super::state::{BoardState, Current};
use crate::app::shell::core::{Layer, Layout, Picture, Piece, PiecePool};
use crate::app::shell::ui::theme::{self, CREAM, GREEN, MUTED, RED};
use crate::app::shell::ui::{Grid, Screen};
use crate::games::tictactoe::{Cell, Mark, Prospect, prospect};

const GHOST_OPACITY: f32 = 0.16;

pub fn grid(layout: &Layout) -> Grid {
    Grid { rect: layout.rect("board"), cells: IVec2::splat(3) }
}

fn place(cell: Cell) -> IVec2 {
    IVec2::new(cell.column().into(), cell.row().into())
}

pub fn show_marks(layout: Layout, series: Current, board_state: Res<BoardState>, mut pool: PiecePool) {
    let (grid, board) = (grid(&layout), series.board());
    pool.show(Cell::all().map(|cell| {
        let is_aimed_at = board_state.cursor.is_aiming && board_state.cursor.on(&grid) == place(cell);
        let ghost = (is_aimed_at && series.check(cell).is_ok()).then(|| board.to_move());
        let art = |mark| Picture::file(if mark == Mark::X { "tictactoe/x" } else { "tictactoe/o" });
        Piece {
            picture: board.at(cell).or(ghost).map(art),
            rect: grid.cell(place(cell)),
            layer: Layer::Pieces,
            opacity: if ghost.is_some() { GHOST_OPACITY } else { 1.0 },
            ..default()
        }
    }));
}

pub fn annotate_board(mut screen: Screen, series: Current, board_state: Res<BoardState>) {
    let (grid, board, painter) = (grid(&screen.layout), series.board(), screen.painter());
    let tile = |at| grid.cell(at).shrink(5.0);
    if board_state.cursor.is_shown {
        theme::focus_ring(&painter, tile(board_state.cursor.on(&grid)).shrink(2.0), 12.0);
    }
    for cell in Cell::all().filter(|_| board_state.shows_hint && !series.is_computers_turn()) {
        let (name, colour) = match prospect(board, cell) {
            Some(Prospect::Win) => ("prospect-win", GREEN),
            Some(Prospect::Draw) => ("prospect-draw", MUTED),
            Some(Prospect::Loss) => ("prospect-loss", RED),
            None => continue,
        };
        let (foot, words) = (tile(place(cell)).shrink(4.0), screen.text().get(name));
        screen.draw(|pane| pane.write(foot, Align2::CENTER_BOTTOM, words, theme::strong(18.0), colour));
    }
    for [first, _, last] in board.winning_lines() {
        let (from, to) = (tile(place(first)).center(), tile(place(last)).center());
        let overhang = (to - from).normalized() * 38.0;
        let ends: [egui::Pos2; 2] = [from - overhang, to + overhang];
        painter.line_segment(ends, Stroke::new(7.0, CREAM));
        for end in ends {
            painter.circle_filled(end, 3.5, CREAM);
        }
    }
}
