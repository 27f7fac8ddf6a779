//! Panels and dialogs: egui in one theme, with a focus that every device can move.

pub mod banner;
mod board;
mod button;
mod field;
pub mod focus;
mod fonts;
mod hints;
mod legend;
mod list;
pub mod notice;
mod on_screen;
mod overlay;
mod pane;
mod screen;
mod stepper;
mod system_fonts;
pub mod theme;
mod writing;
mod zoom;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, egui};

use super::Step;

pub use board::{Cursor, Grid};
pub use button::Button;
pub use hints::Hinted;
pub use legend::{Legend, Sign};
pub use list::ListPlace;
pub use overlay::{Guide, Guides, Overlay};
pub use pane::{Pane, columns};
pub use screen::{SceneMenu, Screen};
pub use system_fonts::SystemFonts;

pub fn plugin(app: &mut App) {
    let mut settings = EguiGlobalSettings { auto_create_primary_context: false, ..default() };
    // Keys reach egui through the input queue, in order with the intents.
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.insert_resource(settings)
        .add_plugins((EguiPlugin::default(), banner::plugin, notice::plugin, screen::plugin))
        .init_resource::<focus::Controls>()
        .init_resource::<SystemFonts>()
        .init_resource::<Guides>()
        .init_resource::<Hinted>()
        .add_systems(PostStartup, dress)
        .add_systems(PreUpdate, (drop_unchanged_modifiers, report_pointer_gone).in_set(Step::Read))
        .add_systems(
            Update,
            (overlay::offer_overlay, on_screen::offer_keyboard).chain().after(Step::Ask).before(Step::Act),
        )
        .add_systems(
            Update,
            (hints::choose_hints, hints::draw_hint_bar, focus::steer).chain().in_set(Step::Finish),
        )
        .add_systems(PostUpdate, system_fonts::borrow_system_fonts.in_set(Step::Check));
}

fn dress(mut context: Single<&mut EguiContext>) {
    context.get_mut().set_fonts(fonts::embedded());
    theme::apply(context.get_mut());
}

/// bevy_egui does not, which would leave a button lit or a ghost piece on the board.
fn report_pointer_gone(mut events: MessageReader<WindowEvent>, mut input: Single<&mut EguiInput>) {
    let last = events
        .read()
        .filter(|event| matches!(event, WindowEvent::CursorLeft(_) | WindowEvent::CursorMoved(_)))
        .last();
    if let Some(WindowEvent::CursorLeft(_)) = last {
        input.events.push(egui::Event::PointerGone);
    }
}

/// bevy_egui reports the modifiers every frame, and egui answers any event by asking for another frame.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, now) != now,
        _ => true,
    });
}
