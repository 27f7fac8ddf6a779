//! Starting, opening and saving records, without losing unsaved work.

mod actions;
mod browser;
mod export;
mod games;
mod load;
mod more_settings;
mod new_game;
mod open_dialog;
mod opened;
mod opponents;
mod replace;
mod save;

use bevy::prelude::*;

use super::state::GoStep;
use crate::app::shell::core::Step;

pub use actions::{Load, OpenDialog, Save};
pub use replace::Files;

pub fn plugin(app: &mut App) {
    let steps = (
        replace::hold_quit,
        open_dialog::open,
        save::apply_actions,
        export::export,
        load::apply_actions,
        load::finish_reading,
        replace::replace_game,
        games::switch_game,
    );
    app.init_resource::<Files>()
        .init_resource::<load::Reading>()
        .add_message::<OpenDialog>()
        .add_message::<Load>()
        .add_message::<Save>()
        .add_message::<export::Export>()
        .add_message::<actions::SwitchGame>()
        .add_systems(Startup, load::open_named_record)
        .add_systems(Update, load::open_dropped_file.in_set(Step::Panels))
        .add_systems(Update, steps.chain().in_set(GoStep::Files));
}
