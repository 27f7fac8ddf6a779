//! Turns every device into intents, hands them out one at a time, and moves the focus.

mod focus;
mod hardware;
mod intent;
mod keyboard;
mod make;
mod on_screen;
mod pad;
mod queue;
mod seats;
mod widget;

use bevy::prelude::*;

use super::core::Step;

pub use focus::{Controls, Hint, PATIENCE};
pub use intent::{Device, Direction, Intent, PadButton};
pub use keyboard::KeyPress;
pub use make::Make;
pub use on_screen::{LONGEST_FIELD, OnScreenKey, OnScreenKeyboard};
pub use pad::PadLost;
pub use queue::Presses;
pub use seats::Seats;
pub use widget::{Role, Widget};

pub fn plugin(app: &mut App) {
    let read = (
        keyboard::report_modifiers,
        keyboard::read_keys,
        pad::greet_pads,
        pad::read_pads,
        queue::read_mouse,
        queue::hand_out,
    );
    app.init_resource::<Presses>()
        .init_resource::<Controls>()
        .init_resource::<keyboard::HeldModifiers>()
        .add_message::<KeyPress>()
        .add_message::<PadLost>()
        .add_systems(PreUpdate, read.chain().in_set(Step::Read))
        .add_systems(Update, focus::move_focus.after(Step::Finish));
}

/// What only a real window has.
pub fn window_plugin(app: &mut App) {
    app.add_plugins(hardware::plugin).add_systems(PreUpdate, keyboard::forward_keys.before(Step::Read));
}
