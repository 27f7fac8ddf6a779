//! Keys to intents, and to the edits of a text field.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use bevy_egui::egui::{Event, Modifiers};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};

use super::focus::Controls;
use super::intent::{Device, Direction, Intent};
use super::queue::{Press, Presses};

/// Modifiers are followed key by key, since a whole chord can come and go within one frame.
pub fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<Modifiers>,
    mut presses: ResMut<Presses>,
    mut clipboard: ResMut<EguiClipboard>,
    controls: Res<Controls>,
) {
    for key in keys.read() {
        let down = key.state.is_pressed();
        match key.logical_key {
            Key::Shift => held.shift = down,
            Key::Alt => held.alt = down,
            Key::Control => held.ctrl = down,
            Key::Super => held.mac_cmd = down && cfg!(target_os = "macos"),
            _ if down && (!key.repeat || presses.is_empty()) => {
                let intent = intent(key, *held);
                let typed = typed(key, *held, intent, &mut clipboard);
                if !key.repeat || intent.is_some_and(Intent::repeats) || controls.field_takes(intent, &typed)
                {
                    presses.push(Press { device: Device::Keyboard, intent, typed, is_repeat: key.repeat });
                }
            }
            _ => {}
        }
        held.command = if cfg!(target_os = "macos") { held.mac_cmd } else { held.ctrl };
    }
    if focus_lost.read().count() > 0 {
        *held = Modifiers::NONE;
    }
}

fn intent(key: &KeyboardInput, held: Modifiers) -> Option<Intent> {
    Some(match &key.logical_key {
        // Alt+Tab and its kin belong to the desktop.
        _ if held.alt => return None,
        Key::ArrowUp => Intent::Move(Direction::Up),
        Key::ArrowDown => Intent::Move(Direction::Down),
        Key::ArrowLeft => Intent::Move(Direction::Left),
        Key::ArrowRight => Intent::Move(Direction::Right),
        Key::Enter => Intent::Confirm,
        Key::Space => Intent::Confirm,
        Key::Escape => Intent::Back,
        Key::Tab if held.shift => Intent::SwitchBack,
        Key::Tab => Intent::Switch,
        Key::F10 => Intent::Menu,
        Key::F11 => Intent::FullScreen,
        Key::PageUp => Intent::PageUp,
        Key::PageDown => Intent::PageDown,
        Key::Home => Intent::Home,
        Key::End => Intent::End,
        Key::Character(text) => match latin(text, key.key_code)? {
            letter if held.command && held.shift => Intent::Command(letter.to_ascii_uppercase()),
            letter if held.command => Intent::Command(letter),
            // On most layouts + shares its key with =.
            '=' => Intent::Key('+'),
            letter => Intent::Key(letter),
        },
        _ => return None,
    })
}

/// The character that a key typed or, in another alphabet, the one it has on a US keyboard.
fn latin(text: &str, place: KeyCode) -> Option<char> {
    let text = if text.is_ascii() { text } else { bevy_to_egui_physical_key(&place)?.symbol_or_name() };
    text.parse::<char>().ok().map(|letter| letter.to_ascii_lowercase())
}

fn typed(
    key: &KeyboardInput,
    held: Modifiers,
    intent: Option<Intent>,
    clipboard: &mut EguiClipboard,
) -> Vec<Event> {
    match intent {
        Some(Intent::Command('c')) => return vec![Event::Copy],
        Some(Intent::Command('x')) => return vec![Event::Cut],
        Some(Intent::Command('v')) => return vec![Event::Paste(clipboard.get_text().unwrap_or_default())],
        _ => {}
    }
    let is_command = matches!(intent, Some(Intent::Command(_)));
    let text = key.text.as_ref().filter(|text| !is_command && !text.contains(char::is_control));
    if let Some(text) = text {
        return vec![Event::Text(text.to_string())];
    }
    let key = bevy_to_egui_key(&key.logical_key).or(bevy_to_egui_physical_key(&key.key_code));
    let event =
        |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: held };
    key.into_iter().flat_map(|key| [event(key, true), event(key, false)]).collect()
}
