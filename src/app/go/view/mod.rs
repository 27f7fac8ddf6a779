//! The board on screen. The other plugins fill in one [`BoardView`], and this draws it and sounds it.

mod annotations;
mod cursor;
mod geometry;
mod marks;
mod model;
mod paint;
mod refusal;
mod sprites;
mod stones;
mod territory;

use bevy::prelude::*;

use super::state::{GoStep, reset};

pub use cursor::choose_point;
pub use model::{Annotation, BoardCursor, BoardPosition, BoardView, Quality, Source};
pub use paint::{BROWN, WOOD, draw_badge, draw_grade, draw_mark, draw_stone, ink_on, write_label};
pub use refusal::Refused;
pub use stones::{Prisoner, Stone, lid_name};
pub use territory::Territory;

pub fn plugin(app: &mut App) {
    let draw = (
        sprites::show_board,
        stones::show_stones,
        refusal::show_refusal,
        territory::show_territory,
        territory::count_up,
        sprites::show_ghost,
        marks::write_on_board,
        annotations::draw,
        marks::draw_cursor,
    );
    app.init_resource::<BoardView>()
        .init_resource::<BoardCursor>()
        .add_message::<Refused>()
        .add_systems(
            Update,
            (reset::<BoardCursor>, |mut view: ResMut<BoardView>| view.turn = None).in_set(GoStep::Reset),
        )
        .add_systems(Update, clear_annotations.in_set(GoStep::Clocks))
        .add_systems(Update, draw.chain().in_set(GoStep::Draw));
}

fn clear_annotations(mut view: ResMut<BoardView>) {
    (view.ghost, view.annotations) = default();
}
