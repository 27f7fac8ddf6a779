//! Real gamepads. They are awaited on a thread of their own, since polling would keep the window awake.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::mpsc::{self, Receiver};

use bevy::input::InputSystems;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::prelude::*;
use gilrs::{Axis, Button, EventType, GamepadId, GilrsBuilder};

use super::pad::STICK_RELEASED;
use crate::app::shell::core::Waker;

enum Change {
    Connection(GamepadConnection),
    Button(GamepadButton, f32),
    Axis(GamepadAxis, f32),
}

/// The axes that are pushed. A worn stick trembles at rest, which must not keep the window awake.
struct Sticks<A>(HashSet<A>);

impl<A: Eq + Hash> Sticks<A> {
    fn news(&mut self, axis: A, value: f32) -> Option<f32> {
        if value.abs() < STICK_RELEASED {
            return self.0.remove(&axis).then_some(0.0);
        }
        self.0.insert(axis);
        Some(value)
    }
}

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    let (changes, received) = mpsc::channel();
    std::thread::spawn(move || watch(|pad, change| changes.send((pad, change)).is_ok() && waker.wake()));
    app.insert_non_send(received).add_systems(PreUpdate, forward_changes.before(InputSystems));
}

/// Reports each change until `report` says that nobody listens. With no pad support, it just returns.
fn watch(mut report: impl FnMut(GamepadId, Change) -> bool) {
    // Rumble has a thread that never sleeps for long.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    let mut sticks = Sticks(HashSet::new());
    for (id, pad) in gilrs.gamepads() {
        report(id, connected(pad));
    }
    loop {
        let Some(event) = gilrs.next_event_blocking(None) else { continue };
        let change = match event.event {
            EventType::Connected => Some(connected(gilrs.gamepad(event.id))),
            EventType::Disconnected => Some(Change::Connection(GamepadConnection::Disconnected)),
            EventType::ButtonChanged(which, value, _) => {
                button(which).map(|which| Change::Button(which, value))
            }
            EventType::AxisChanged(which, value, _) => axis(which)
                .zip(sticks.news((event.id, which), value))
                .map(|(which, value)| Change::Axis(which, value)),
            _ => None,
        };
        if change.is_some_and(|change| !report(event.id, change)) {
            return;
        }
    }
}

fn forward_changes(
    mut commands: Commands,
    changes: NonSend<Receiver<(GamepadId, Change)>>,
    mut pads: Local<HashMap<GamepadId, Entity>>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
    mut events: MessageWriter<RawGamepadEvent>,
) {
    for (id, change) in changes.try_iter() {
        let pad = *pads.entry(id).or_insert_with(|| commands.spawn_empty().id());
        events.write(match change {
            Change::Connection(connection) => {
                let event = GamepadConnectionEvent::new(pad, connection);
                connections.write(event.clone());
                event.into()
            }
            Change::Button(button, value) => RawGamepadButtonChangedEvent::new(pad, button, value).into(),
            Change::Axis(axis, value) => RawGamepadAxisChangedEvent::new(pad, axis, value).into(),
        });
    }
}

fn connected(pad: gilrs::Gamepad) -> Change {
    let (name, vendor_id, product_id) = (pad.name().to_owned(), pad.vendor_id(), pad.product_id());
    Change::Connection(GamepadConnection::Connected { name, vendor_id, product_id })
}

fn button(button: Button) -> Option<GamepadButton> {
    Some(match button {
        Button::South => GamepadButton::South,
        Button::East => GamepadButton::East,
        Button::North => GamepadButton::North,
        Button::West => GamepadButton::West,
        Button::LeftTrigger => GamepadButton::LeftTrigger,
        Button::LeftTrigger2 => GamepadButton::LeftTrigger2,
        Button::RightTrigger => GamepadButton::RightTrigger,
        Button::RightTrigger2 => GamepadButton::RightTrigger2,
        Button::Select => GamepadButton::Select,
        Button::Start => GamepadButton::Start,
        Button::DPadUp => GamepadButton::DPadUp,
        Button::DPadDown => GamepadButton::DPadDown,
        Button::DPadLeft => GamepadButton::DPadLeft,
        Button::DPadRight => GamepadButton::DPadRight,
        _ => return None,
    })
}

fn axis(axis: Axis) -> Option<GamepadAxis> {
    Some(match axis {
        Axis::LeftStickX => GamepadAxis::LeftStickX,
        Axis::LeftStickY => GamepadAxis::LeftStickY,
        Axis::RightStickX => GamepadAxis::RightStickX,
        Axis::RightStickY => GamepadAxis::RightStickY,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_that_trembles_at_rest_is_no_news() {
        let mut sticks = Sticks(HashSet::new());
        let news = [0.2, -0.3, 0.7, -0.9, 0.3, 0.25].map(|value| sticks.news((), value));
        assert_eq!(news, [None, None, Some(0.7), Some(-0.9), Some(0.0), None]);
    }
}
