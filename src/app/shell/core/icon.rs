//! The window's icon. Wayland and macOS take theirs from the installed program instead.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use super::art::Picture;

const PIXELS: u32 = 128;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon);
}

fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) -> Result {
    for created in created.read() {
        let pixels = Picture::file("icon").render(UVec2::splat(PIXELS), default())?.data.unwrap_or_default();
        let icon = Icon::from_rgba(pixels, PIXELS, PIXELS)?;
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(Some(icon));
            }
        });
    }
    Ok(())
}
