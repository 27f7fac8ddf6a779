//! The panel beside the board, and the scene's menu. Each part reads the state that it shows, and sends messages.

mod board;
mod buttons;
mod card;
mod depth;
mod dialogs;
mod edit;
mod frame;
mod graph;
mod icons;
mod judge;
mod lesson;
mod lesson_list;
mod menu;
mod moment_card;
mod moments;
mod news;
mod play;
mod players;
mod problem;
mod problem_sets;
mod report;
mod result;
mod review;
mod review_state;
mod shortcuts;
mod tree;
mod verdict;

use bevy::prelude::*;

use super::state::{GameInView, GoStep, Mode};
use crate::app::shell::core::Step;
use crate::app::shell::ui::menu_is_open;

pub use dialogs::OpenPanelDialog;

pub fn plugin(app: &mut App) {
    let in_play_tab = in_state(Mode::Play).or_else(in_state(Mode::Count)).or_else(in_state(Mode::Guess));
    let panels = (
        board::take_point,
        play::show_tab.run_if(in_play_tab),
        review::show_tab.run_if(in_state(Mode::Review)),
        edit::show_tab.run_if(in_state(Mode::Edit)),
        shortcuts::take_shortcuts,
    );
    let game = (
        panels.chain().in_set(Step::Panels),
        menu::show_menu.in_set(Step::Dialogs).run_if(menu_is_open),
        frame::write_title.in_set(Step::Show),
    );
    let lesson = (
        lesson::show_panel.in_set(Step::Panels),
        lesson::show_menu.in_set(Step::Dialogs).run_if(menu_is_open),
        lesson::write_title.in_set(Step::Show),
    );
    let problem = (
        problem::show_panel.in_set(Step::Panels),
        problem::show_menu.in_set(Step::Dialogs).run_if(menu_is_open),
        problem::write_title.in_set(Step::Show),
    );
    app.add_message::<OpenPanelDialog>()
        .add_systems(Update, dialogs::open.in_set(GoStep::Actions))
        .add_systems(Update, game.run_if(in_state(GameInView)))
        .add_systems(Update, lesson.run_if(in_state(Mode::Lesson)))
        .add_systems(Update, problem.run_if(in_state(Mode::Problem)));
}
