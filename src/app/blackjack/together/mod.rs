//! Blackjack together: a match of ten rounds for up to four.

mod felt;
mod panel;
mod result;
mod seating;
mod state;
mod turns;

use bevy::prelude::*;

use crate::app::shell::core::{Players, Step};
use crate::app::shell::ui::menu_is_open;

pub use state::{PartyAction, SCENE, Sofa};

pub fn plugin(app: &mut App) {
    let on_screen = (
        (panel::show_buttons, panel::show_side).chain().in_set(Step::Panels),
        panel::show_menu.in_set(Step::Dialogs).run_if(menu_is_open),
        turns::pace_dealer.in_set(Step::Act).after(turns::apply_actions),
        (felt::lay_table, felt::write_on_felt, panel::write_status, turns::sound_result).in_set(Step::Show),
    );
    app.init_resource::<Sofa>()
        .add_message::<PartyAction>()
        .add_systems(OnEnter(SCENE), turns::wait_a_beat)
        .add_systems(
            Update,
            (turns::unseat_removed.run_if(resource_changed::<Players>), turns::apply_actions)
                .in_set(Step::Act),
        )
        .add_systems(Update, turns::save.in_set(Step::Save))
        .add_systems(Update, on_screen.run_if(in_state(SCENE)));
}
