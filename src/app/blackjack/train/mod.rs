//! The course from basic strategy to betting: a scene with a lesson, a drill and a score for each step.

mod answers;
mod exhibit;
mod flash_card;
mod lesson;
mod panel;
mod state;
mod view;

use bevy::prelude::*;

use crate::app::shell::core::Step;

pub use state::{Page, SCENE, Train};

pub fn plugin(app: &mut App) {
    let on_screen = (
        (state::end_stale_drill, answers::offer_answers, panel::offer_panel).chain().in_set(Step::Offer),
        state::carry_out.in_set(Step::Act),
        (view::show_exhibit, panel::write_status).in_set(Step::Show),
    );
    app.init_resource::<Train>()
        .add_message::<state::TrainAction>()
        .add_systems(Update, on_screen.run_if(in_state(SCENE)));
}
