//! Corrects what bevy_egui tells egui of the pointer and the modifiers.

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

/// bevy_egui reports the modifiers every frame, and egui answers any event by asking for another frame.
pub fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, now) != now,
        _ => true,
    });
}
