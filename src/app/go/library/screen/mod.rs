//! The library's screen: the list, with a game or My play beside it, and Positions.

mod adding;
mod board;
mod frame;
mod games;
mod my_play;
mod names;
mod positions;
mod preview;
mod sources;

use bevy::prelude::*;

use crate::app::go::state::{GoStep, LIBRARY, POSITIONS};
use crate::app::shell::core::Step;
use crate::app::shell::ui::menu_is_open;

pub fn plugin(app: &mut App) {
    let library = (games::show.in_set(Step::Panels), games::write_title.in_set(Step::Show));
    let positions = (
        positions::show.in_set(Step::Panels),
        board::show.in_set(GoStep::Annotate),
        positions::write_title.in_set(Step::Show),
    );
    let in_either = in_state(LIBRARY).or_else(in_state(POSITIONS));
    app.add_message::<frame::OpenLibraryDialog>()
        .add_systems(Update, frame::open_dialog.in_set(GoStep::Actions))
        .add_systems(Update, frame::show_menu.in_set(Step::Dialogs).run_if(in_either.and_then(menu_is_open)))
        .add_systems(Update, library.run_if(in_state(LIBRARY)))
        .add_systems(Update, positions.run_if(in_state(POSITIONS)));
}
