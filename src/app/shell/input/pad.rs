//! Gamepads to intents, with repeats while a direction is held.

use std::collections::HashMap;
use std::time::Duration;

use bevy::input::gamepad::{GamepadAxisChangedEvent, GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::prelude::*;

use super::focus::Controls;
use super::intent::{Device, Direction, Intent, PadButton};
use super::queue::{Press, Presses};
use crate::app::shell::core::{Notice, Text, Wake};

const FIRST_REPEAT: Duration = Duration::from_millis(380);
const NEXT_REPEAT: Duration = Duration::from_millis(90);
/// A stick is pushed once it passes the first tilt, and released when it is back within the second.
/// Worn sticks drift to 0.3.
const STICK_PUSHED: f32 = 0.6;
pub(super) const STICK_RELEASED: f32 = 0.4;

/// A pad was unplugged, or its battery ran out.
#[derive(Message)]
pub struct PadLost;

/// A part of a pad that can be held.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    Button(GamepadButton),
    LeftStick,
    RightStick,
}

/// What each held button or stick means, and when it next repeats.
type Held = HashMap<(Entity, Source), (Intent, Duration)>;

/// Where each stick points, with down positive.
type Tilts = HashMap<(Entity, Source), Vec2>;

pub fn greet_pads(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut lost: MessageWriter<PadLost>,
    mut notices: MessageWriter<Notice>,
    mut controls: ResMut<Controls>,
    text: Res<Text>,
) {
    for connection in connections.read() {
        let pad = Device::Pad(connection.gamepad);
        if connection.connected() {
            controls.device = pad;
            notices.write(Notice(text.get("pad-connected")));
        } else {
            if controls.device == pad {
                controls.device = Device::Keyboard;
            }
            lost.write(PadLost);
            notices.write(Notice(text.get("pad-lost")));
        }
    }
}

/// What is being held down or tilted, on every pad.
#[derive(Default)]
pub struct Pushed {
    held: Held,
    tilts: Tilts,
}

pub fn read_pads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut axes: MessageReader<GamepadAxisChangedEvent>,
    pads: Query<(), With<Gamepad>>,
    window: Single<&Window>,
    mut pushed: Local<Pushed>,
    mut presses: ResMut<Presses>,
    mut wake: Wake,
) {
    let Pushed { held, tilts } = &mut *pushed;
    // Every program hears a pad, so a window without the focus must ignore it.
    if !window.focused {
        buttons.clear();
        axes.clear();
        tilts.clear();
        return held.clear();
    }
    let now = wake.now();
    let mut set = |held: &mut Held, pad, source, intent: Option<Intent>| match intent {
        None => drop(held.remove(&(pad, source))),
        Some(intent) if held.get(&(pad, source)).is_some_and(|&(old, _)| old == intent) => {}
        Some(intent) => {
            held.insert((pad, source), (intent, now + FIRST_REPEAT));
            presses.push(Press::of(Device::Pad(pad), intent));
        }
    };
    for change in buttons.read() {
        let intent = meaning(change.button).filter(|_| change.state.is_pressed());
        set(held, change.entity, Source::Button(change.button), intent);
    }
    // Each tilt is followed, since a whole flick can come and go within one frame.
    for change in axes.read() {
        let right = |direction| Intent::Pad(PadButton::RightStick(direction));
        let (source, meaning): (_, fn(_) -> _) = match change.axis {
            GamepadAxis::LeftStickX | GamepadAxis::LeftStickY => (Source::LeftStick, Intent::Move),
            GamepadAxis::RightStickX | GamepadAxis::RightStickY => (Source::RightStick, right),
            _ => continue,
        };
        let tilt = tilts.entry((change.entity, source)).or_default();
        match change.axis {
            GamepadAxis::LeftStickX | GamepadAxis::RightStickX => tilt.x = change.value,
            _ => tilt.y = -change.value,
        }
        let was = held.get(&(change.entity, source)).map(|held| held.0);
        // The direction already held has a head start, so that a diagonal does not flicker.
        let pull = |direction: Direction| {
            let start = if was == Some(meaning(direction)) { STICK_PUSHED - STICK_RELEASED } else { 0.0 };
            direction.step().as_vec2().dot(*tilt) + start
        };
        let strongest = Direction::ALL.into_iter().max_by(|&a, &b| pull(a).total_cmp(&pull(b)));
        let intent = strongest.filter(|&direction| pull(direction) >= STICK_PUSHED).map(meaning);
        set(held, change.entity, source, intent);
    }

    held.retain(|&(pad, _), _| pads.contains(pad));
    tilts.retain(|&(pad, _), _| pads.contains(pad));
    for (&(pad, _), (intent, next)) in held.iter_mut().filter(|(_, (intent, _))| intent.repeats()) {
        if now >= *next && presses.is_empty() {
            presses.push(Press { is_repeat: true, ..Press::of(Device::Pad(pad), *intent) });
            *next = now + NEXT_REPEAT;
        }
        wake.at(*next);
    }
}

fn meaning(button: GamepadButton) -> Option<Intent> {
    Some(match button {
        GamepadButton::DPadUp => Intent::Move(Direction::Up),
        GamepadButton::DPadDown => Intent::Move(Direction::Down),
        GamepadButton::DPadLeft => Intent::Move(Direction::Left),
        GamepadButton::DPadRight => Intent::Move(Direction::Right),
        GamepadButton::South => Intent::Confirm,
        GamepadButton::East => Intent::Back,
        GamepadButton::North => Intent::Switch,
        GamepadButton::Start => Intent::Menu,
        GamepadButton::West => Intent::Pad(PadButton::West),
        GamepadButton::Select => Intent::Pad(PadButton::Select),
        GamepadButton::LeftTrigger => Intent::Pad(PadButton::LeftBumper),
        GamepadButton::RightTrigger => Intent::Pad(PadButton::RightBumper),
        GamepadButton::LeftTrigger2 => Intent::Pad(PadButton::LeftTrigger),
        GamepadButton::RightTrigger2 => Intent::Pad(PadButton::RightTrigger),
        _ => return None,
    })
}
