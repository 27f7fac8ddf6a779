//! Panels, dialogs and their controls: egui in one theme, worked by every device.

mod board;
mod button;
mod button_row;
mod dialog;
mod field;
mod file_browser;
pub mod fonts;
mod line_break;
mod list;
mod menu;
mod number;
mod pane;
mod plot;
mod pointer;
mod screen;
mod stepper;
pub mod theme;
mod writing;
mod zoom;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiPlugin};

use super::core::Step;

pub use board::{Cursor, Grid};
pub use button::{Button, Icon};
pub use dialog::{Answer, Dialog, Dialogs, Prompt, cancel, close};
pub use file_browser::{FileBrowser, Purpose};
pub use fonts::PLAIN_WEIGHT;
pub use line_break::wrap_text;
pub use list::ListPlace;
pub use number::Number;
pub use pane::{Pane, columns, cut_bottom, cut_top};
pub use screen::{Guide, Overlay, SceneMenu, Screen};
pub use zoom::type_size;

pub fn plugin(app: &mut App) {
    let mut settings = EguiGlobalSettings { auto_create_primary_context: false, ..default() };
    // Keys reach egui through the input queue, in order with the intents.
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.insert_resource(settings)
        .add_plugins(EguiPlugin::default())
        .init_resource::<SceneMenu>()
        .init_resource::<Overlay>()
        .init_resource::<Dialogs>()
        .add_systems(
            Update,
            (dialog::keep_drafts_on_quitting, dialog::offer_top_dialog)
                .chain()
                .after(Step::Ask)
                .before(Step::Overlay),
        )
        .add_systems(Update, dialog::show_new_dialog.in_set(Step::Finish))
        .add_systems(PostStartup, apply_theme)
        .add_systems(PreUpdate, pointer::report_pointer_gone.in_set(Step::Read));
}

fn apply_theme(mut context: Single<&mut EguiContext>) {
    context.get_mut().set_fonts(fonts::embedded());
    theme::apply(context.get_mut());
}
