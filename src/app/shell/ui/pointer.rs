//! Tells egui when the pointer has left the window.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiInput, egui};

/// bevy_egui does not, which would leave a button lit or a ghost piece on the board.
pub fn report_pointer_gone(mut events: MessageReader<WindowEvent>, mut input: Single<&mut EguiInput>) {
    let last = events
        .read()
        .filter(|event| matches!(event, WindowEvent::CursorLeft(_) | WindowEvent::CursorMoved(_)))
        .last();
    if let Some(WindowEvent::CursorLeft(_)) = last {
        input.events.push(egui::Event::PointerGone);
    }
}
