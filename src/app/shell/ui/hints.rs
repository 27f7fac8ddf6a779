//! The hint bar: what the buttons of the device last used would do now.

use bevy_egui::egui::{Align2, Id, LayerId, Order, Painter, Rect, pos2, vec2};

use super::focus::{Controls, Kind};
use super::screen::Screen;
use super::theme::{self, GOLD, MUTED, NIGHT, RAISED, SMALL};
use crate::app::shell::input::{Device, Direction, Intent, PadButton};
use crate::app::shell::text::Text;

const HEIGHT: f32 = 44.0;
const MARGIN: f32 = 28.0;
const KEY_HEIGHT: f32 = 26.0;
const SPACE: f32 = 20.0;

#[derive(Clone)]
pub struct Hint {
    /// The first that the device can give is shown.
    pub intents: &'static [Intent],
    pub verb: String,
}

pub fn draw_hint_bar(mut screen: Screen) {
    let stage = *screen.layout.stage;
    let bar = Rect::from_min_max(stage.rect.left_bottom() - vec2(0.0, HEIGHT), stage.rect.max);
    let painter = screen.context().layer_painter(LayerId::new(Order::Tooltip, Id::new("hints")));
    painter.rect_filled(stage.bleed(bar), 0.0, NIGHT);

    let (text, device) = (&screen.text, screen.device());
    let mut hints: Vec<_> = all_hints(&screen.controls, text)
        .into_iter()
        .filter_map(|hint| {
            Some((hint.intents.iter().find_map(|&intent| legend(intent, device, text))?, hint.verb))
        })
        .collect();
    // A button that has the focus and a shortcut needs only the shortcut's hint.
    if let Some(first) =
        (0..hints.len()).find(|&at| hints[at + 1..].iter().any(|later| later.1 == hints[at].1))
    {
        hints.remove(first);
    }
    // The way out comes last, and is the last to be given up for room.
    let width =
        |(key, verb): &(String, String)| key_width(&painter, key) + 8.0 + text_width(&painter, verb) + SPACE;
    while hints.len() > 2 && hints.iter().map(width).sum::<f32>() > bar.width() - MARGIN {
        hints.remove(hints.len() - 3);
    }

    let mut left = pos2(bar.left() + MARGIN, bar.center().y);
    for hint in &hints {
        let cap = Rect::from_min_size(
            left - vec2(0.0, KEY_HEIGHT / 2.0),
            vec2(key_width(&painter, &hint.0), KEY_HEIGHT),
        );
        painter.rect_filled(cap, KEY_HEIGHT / 2.0, RAISED);
        painter.text(cap.center(), Align2::CENTER_CENTER, &hint.0, theme::strong(SMALL), GOLD);
        let verb = cap.right_center() + vec2(8.0, 0.0);
        painter.text(verb, Align2::LEFT_CENTER, &hint.1, theme::plain(SMALL), MUTED);
        left.x += width(hint);
    }
}

/// The hints of the focus, then those of the controls' shortcuts.
fn all_hints(controls: &Controls, text: &Text) -> Vec<Hint> {
    let hint = |intents, name| Hint { intents, verb: text.get(name) };
    let has_board = controls.reachable().iter().any(|control| control.kind == Kind::Board && control.enabled);
    let focused = controls.focused().filter(|control| control.enabled);
    let mut hints = controls.hints().to_vec();
    if focused.is_some_and(|control| control.kind != Kind::Stepper) {
        hints.push(hint(&[Intent::Move(Direction::Up)], "hint-move"));
    }
    match focused {
        _ if hints.iter().any(|hint| hint.intents == [Intent::Confirm]) => {}
        Some(control)
            if control.kind == Kind::Button
                && controls.device != Device::Mouse
                && control.label.chars().count() <= 8 =>
        {
            hints.push(Hint { intents: &[Intent::Confirm], verb: control.label.clone() });
        }
        Some(control) if matches!(control.kind, Kind::Button | Kind::List) => {
            hints.push(hint(&[Intent::Confirm], "hint-choose"))
        }
        _ => {}
    }
    if has_board {
        let on_board = focused.is_some_and(|control| control.kind == Kind::Board);
        hints.push(hint(&[Intent::Switch], if on_board { "hint-panel" } else { "board" }));
    }
    hints.sort_by_key(|hint| match hint.intents.first() {
        Some(Intent::Move(_)) => 0,
        Some(Intent::Confirm) => 1,
        Some(Intent::Switch) => 2,
        Some(Intent::Menu) => 4,
        Some(Intent::Back) => 5,
        _ => 3,
    });
    hints
}

/// What is printed on the key or button that gives an intent, if this device has one.
fn legend(intent: Intent, device: Device, text: &Text) -> Option<String> {
    let name = match (device, intent) {
        (Device::Mouse, Intent::Confirm) => "key-click",
        (Device::Mouse, Intent::Wheel(Direction::Up)) => "key-wheel-up",
        (Device::Mouse, Intent::Wheel(_)) => "key-wheel-down",
        (Device::Keyboard, Intent::Move(_)) => "key-arrows",
        (Device::Keyboard, Intent::Confirm) => "key-enter",
        (Device::Keyboard, Intent::Back) => "key-escape",
        (Device::Keyboard, Intent::Switch) => "key-tab",
        (Device::Keyboard, Intent::Menu) => "key-f10",
        (Device::Keyboard, Intent::PageUp) => "key-page-up",
        (Device::Keyboard, Intent::PageDown) => "key-page-down",
        (Device::Keyboard, Intent::Key('-')) => return Some("−".into()),
        (Device::Keyboard, Intent::Key(key)) => return Some(key.to_ascii_uppercase().into()),
        (Device::Keyboard, Intent::Command(key)) => {
            let name = if cfg!(target_os = "macos") { "key-cmd" } else { "key-ctrl" };
            return Some(text.with(name, [("key", key.to_ascii_uppercase().to_string().into())]));
        }
        (Device::Pad(_), Intent::Move(_)) => "pad-cross",
        (Device::Pad(_), Intent::Confirm) => "pad-south",
        (Device::Pad(_), Intent::Back) => "pad-east",
        (Device::Pad(_), Intent::Switch) => "pad-north",
        (Device::Pad(_), Intent::Menu) => "pad-start",
        (Device::Pad(_), Intent::Pad(button)) => match button {
            PadButton::West => "pad-west",
            PadButton::Select => "pad-select",
            PadButton::LeftBumper => "pad-left-bumper",
            PadButton::RightBumper => "pad-right-bumper",
            PadButton::LeftTrigger => "pad-left-trigger",
            PadButton::RightTrigger => "pad-right-trigger",
            PadButton::RightStick(_) => "pad-right-stick",
        },
        _ => return None,
    };
    Some(text.get(name))
}

fn key_width(painter: &Painter, key: &str) -> f32 {
    if key.chars().count() == 1 { KEY_HEIGHT } else { text_width(painter, key) + 22.0 }
}

fn text_width(painter: &Painter, text: &str) -> f32 {
    painter.layout_no_wrap(text.into(), theme::plain(SMALL), MUTED).size().x
}
