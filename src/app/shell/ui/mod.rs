//! Panels, dialogs and their controls: egui in one theme, worked by every device.
//!
//! A screen builds a tree of [`Element`]s for each frame, and hands it to the [`Screen`], which lays it out.

mod art;
mod board;
mod button;
mod button_face;
mod dialog;
mod element;
mod field;
mod file_browser;
mod flex;
pub mod fonts;
mod label;
mod legend;
mod line_break;
mod list;
mod loading;
mod menu;
mod navigate;
mod number;
mod pane;
mod people;
mod plot;
mod pointer;
mod result_card;
mod saving;
mod screen;
mod stepper;
pub mod theme;
mod typeset;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet};

use super::core::{Skins, Stage, Step};

pub use art::{art, paint_art};
pub use board::{Cursor, Grid};
pub use button::{Button, Icon, button};
pub use button_face::buttons;
pub use dialog::{Answer, Dialog, Dialogs, Prompt, cancel, close, ok};
pub use element::{Children, Element, bar, canvas, column_of, ornament, picture, row_of, spacer};
pub(crate) use element::{column, row};
pub use field::{field, search_field, text_box};
pub use file_browser::{FileBrowser, Picked, Purpose};
pub use fonts::PLAIN_WEIGHT;
pub use label::{caption, figure, heading, line, note, paragraph};
pub use legend::{Legend, Sign};
pub use line_break::wrap_text;
pub use list::{Cell, Column, ListPlace, Table, cell, list, reader};
pub use loading::Loading;
pub use menu::{Item, back_icon, exit_icon, item, menu_button, menu_icon, submenu};
pub use navigate::{Guide, Menus, Navigate, Overlay, exit_button, menu_is_open};
pub use number::{Number, number_field};
pub use pane::Pane;
pub use people::{Avatar, Character, running_score};
pub use plot::{Axis, plot};
pub use result_card::{RatingBar, ResultCard, praise_for};
pub use saving::{is_html, overwrite, overwrite_prompt, say_saved};
pub use screen::Screen;
pub use stepper::{choice, labelled, setting, stepper, unused};
pub use typeset::{Words, type_size};

pub fn plugin(app: &mut App) {
    let mut settings = EguiGlobalSettings { auto_create_primary_context: false, ..default() };
    // Keys reach egui through the input queue, in order with the intents.
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.insert_resource(settings)
        .add_plugins(EguiPlugin::default())
        // Otherwise a new letter or picture would be missing from its first frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_message::<Navigate>()
        .init_resource::<Menus>()
        .init_resource::<Dialogs>()
        .add_systems(
            Update,
            (dialog::keep_drafts_on_quitting, dialog::show_top_dialog)
                .chain()
                .after(Step::Dialogs)
                .before(Step::Overlays),
        )
        .add_systems(Update, (navigate::navigate, dialog::redraw_for_new_dialog).in_set(Step::Finish))
        .add_systems(Update, result_card::throw_confetti.in_set(Step::Show))
        .add_systems(Update, art::paint_air.in_set(Step::Finish))
        .add_systems(PostStartup, set_fonts)
        .add_systems(PreUpdate, apply_theme.in_set(Step::Read))
        .add_systems(PreUpdate, pointer::report_pointer_gone.in_set(Step::Read));
}

fn set_fonts(mut context: Single<&mut EguiContext>) {
    context.get_mut().set_fonts(fonts::embedded());
}

fn apply_theme(mut context: Single<&mut EguiContext>, skins: Res<Skins>, stage: Res<Stage>) {
    if skins.is_changed() || stage.is_changed() {
        theme::apply(context.get_mut(), skins.theme);
        art::start_afresh(context.get_mut(), *skins);
    }
}
