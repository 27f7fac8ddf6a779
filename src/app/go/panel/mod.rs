//! The panel beside the board, and the scene's menu. It reads every plugin's state, and sends each its messages.

mod buttons;
mod card;
mod depth;
mod dialogs;
mod edit;
mod frame;
mod graph;
mod icons;
mod lesson;
mod menu;
mod news;
mod play;
mod players;
mod problem;
mod problem_sets;
mod report;
mod review;
mod shortcuts;
mod shown;
mod tree;
mod verdict;

use bevy::prelude::*;

use super::state::{GameInView, GoStep, Mode};
use crate::app::shell::core::Step;

pub use dialogs::OpenPanelDialog;

pub fn plugin(app: &mut App) {
    let in_play_tab = in_state(Mode::Play).or_else(in_state(Mode::Count)).or_else(in_state(Mode::Guess));
    let game = (
        frame::offer_board,
        play::offer_tab.run_if(in_play_tab),
        review::offer_tab.run_if(in_state(Mode::Review)),
        edit::offer_tab.run_if(in_state(Mode::Edit)),
        shortcuts::offer_shortcuts,
        frame::offer_frame,
    );
    let game = (
        game.chain().in_set(Step::Offer),
        menu::offer_menu.in_set(Step::Ask),
        frame::write_title.in_set(Step::Show),
    );
    let lesson = (
        lesson::offer_controls.in_set(Step::Offer),
        lesson::offer_menu.in_set(Step::Ask),
        lesson::write_lesson.in_set(Step::Show),
    );
    let problem = (
        problem::offer_controls.in_set(Step::Offer),
        problem::offer_menu.in_set(Step::Ask),
        problem::write_title.in_set(Step::Show),
    );
    app.add_message::<OpenPanelDialog>()
        .add_systems(Update, dialogs::open.in_set(GoStep::Actions))
        .add_systems(Update, game.run_if(in_state(GameInView)))
        .add_systems(Update, lesson.run_if(in_state(Mode::Lesson)))
        .add_systems(Update, problem.run_if(in_state(Mode::Problem)));
}
