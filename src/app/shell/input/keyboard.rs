//! Keys to intents, and to the edits of a text field.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use bevy::winit::converters::convert_keyboard_input;
use bevy_egui::egui::{Event, Modifiers};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::{EguiClipboard, EguiInput};
use winit::event::WindowEvent;

use super::focus::Controls;
use super::intent::{Device, Direction, Intent};
use super::queue::{Press, Presses};

/// A key that has gone down, with the modifiers that were held just then.
#[derive(Message)]
pub struct KeyPress {
    pub key: KeyboardInput,
    pub held: Modifiers,
}

/// As the window system last gave them.
#[derive(Resource, Default)]
pub struct HeldModifiers(Modifiers);

/// Bevy's own messages lack the modifiers, and following their keys fails: Alt's release can arrive as Meta.
pub fn forward_keys(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: ResMut<HeldModifiers>,
    mut keys: MessageWriter<KeyPress>,
) {
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(modifiers) => {
                let (state, is_mac) = (modifiers.state(), cfg!(target_os = "macos"));
                let (ctrl, mac_cmd) = (state.control_key(), is_mac && state.super_key());
                let command = if is_mac { mac_cmd } else { ctrl };
                held.0 = Modifiers { alt: state.alt_key(), shift: state.shift_key(), ctrl, mac_cmd, command };
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                keys.write(KeyPress {
                    key: convert_keyboard_input(event, Entity::PLACEHOLDER),
                    held: held.0,
                });
            }
            _ => {}
        }
    }
}

/// Replaces bevy_egui's reports, which come every frame, and so would keep egui asking for another.
pub fn report_modifiers(held: Res<HeldModifiers>, mut input: Single<&mut EguiInput>) {
    input.events.retain(|event| !matches!(event, Event::ModifiersChanged(_)));
    if held.is_changed() {
        input.events.insert(0, Event::ModifiersChanged(held.0));
    }
}

pub fn read_keys(
    mut keys: MessageReader<KeyPress>,
    mut presses: ResMut<Presses>,
    mut clipboard: ResMut<EguiClipboard>,
    controls: Res<Controls>,
) {
    for KeyPress { key, held } in keys.read() {
        let intent = intent(key, *held);
        let typed = typed(key, *held, intent, &mut clipboard);
        let may_repeat = presses.is_empty()
            && (intent.is_some_and(Intent::repeats) || controls.field_takes(intent, &typed));
        if (intent.is_some() || !typed.is_empty()) && (!key.repeat || may_repeat) {
            presses.push(Press { device: Device::Keyboard, intent, typed, is_repeat: key.repeat });
        }
    }
}

fn intent(key: &KeyboardInput, held: Modifiers) -> Option<Intent> {
    Some(match &key.logical_key {
        _ if let Some(bracket) = bracket(key) => Intent::Key(bracket),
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
        Key::Backspace => Intent::Erase,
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

/// Many layouts have the brackets only with AltGr or Option. So that counts, and so do the two keys where a US
/// keyboard has them, unless they type something that has a meaning of its own.
fn bracket(key: &KeyboardInput) -> Option<char> {
    let is_spare = match &key.logical_key {
        Key::Character(text) if text == "[" || text == "]" => return text.chars().next(),
        Key::Character(text) => {
            !text.contains(|letter: char| letter.is_ascii_alphanumeric() || "+=-,.".contains(letter))
        }
        Key::Dead(_) => true,
        _ => false,
    };
    [(KeyCode::BracketLeft, '['), (KeyCode::BracketRight, ']')]
        .into_iter()
        .find_map(|(place, bracket)| (is_spare && key.key_code == place).then_some(bracket))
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
    // Only a letter goes by its place. A key that an input method has taken is `Process`, wherever it is.
    let by_place =
        bevy_to_egui_physical_key(&key.key_code).filter(|_| matches!(key.logical_key, Key::Character(_)));
    let key = bevy_to_egui_key(&key.logical_key).or(by_place);
    let event =
        |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: held };
    key.into_iter().flat_map(|key| [event(key, true), event(key, false)]).collect()
}
