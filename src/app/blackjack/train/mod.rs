//! The course from basic strategy to betting: a scene with a lesson, a drill and a score for each step.

mod actions;
mod answers;
mod exhibit;
mod flash_card;
mod lesson;
mod material;
mod panel;
mod state;
mod view;

use bevy::prelude::*;

use crate::app::shell::core::{LoadPlayer, Step};

pub use state::{Page, SCENE, Train};

pub fn plugin(app: &mut App) {
    let on_screen = (
        (
            state::end_stale_drill,
            material::prepare,
            view::show_page,
            answers::show_answers,
            panel::show_panel,
        )
            .chain()
            .in_set(Step::Panels),
        actions::apply_actions.in_set(Step::Act),
        panel::write_status.in_set(Step::Show),
    );
    app.add_systems(LoadPlayer, state::load)
        .init_resource::<material::Material>()
        .add_message::<state::TrainAction>()
        .add_systems(Update, on_screen.run_if(in_state(SCENE)));
}
