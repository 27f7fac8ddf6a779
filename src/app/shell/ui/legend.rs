//! What is printed on the key or button that gives an intent.

use bevy::prelude::{Gamepad, Query};
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use super::theme::RAISED;
use crate::app::shell::core::Text;
use crate::app::shell::input::{Device, Direction, Intent, Make, PadButton};

/// The lettering of a key or button.
#[derive(Clone, Debug, PartialEq)]
pub enum Legend {
    Words(String),
    Sign(Sign),
}

/// What pads have in place of letters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    DPad,
    Cross,
    Circle,
    Square,
    Triangle,
    Menu,
    View,
}

impl Legend {
    /// What gives the intent on the device in hand, if anything does.
    pub fn of(intent: Intent, device: Device, pads: &Query<&Gamepad>, text: &Text) -> Option<Legend> {
        match device {
            Device::Mouse => Legend::on_mouse(intent, text),
            Device::Keyboard => Legend::on_keyboard(intent, text),
            Device::Pad(pad) => Legend::on_pad(intent, pads.get(pad).map_or(Make::Xbox, Make::of)),
        }
    }

    pub fn on_mouse(intent: Intent, text: &Text) -> Option<Legend> {
        Some(Legend::Words(text.get(match intent {
            Intent::Confirm => "key-click",
            Intent::Wheel(Direction::Up) => "key-wheel-up",
            Intent::Wheel(_) => "key-wheel-down",
            _ => return None,
        })))
    }

    pub fn on_keyboard(intent: Intent, text: &Text) -> Option<Legend> {
        Some(Legend::Words(match intent {
            Intent::Move(_) => text.get("key-arrows"),
            Intent::Confirm => text.get("key-enter"),
            Intent::Back => text.get("key-escape"),
            Intent::Switch => text.get("key-tab"),
            Intent::Menu => text.get("key-f10"),
            Intent::PageUp => text.get("key-page-up"),
            Intent::PageDown => text.get("key-page-down"),
            Intent::Key('-') => "−".into(),
            Intent::Key(key) => key.to_ascii_uppercase().into(),
            Intent::Command(key) => {
                let command = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
                let shift = if key.is_ascii_uppercase() { "+Shift" } else { "" };
                format!("{command}{shift}+{}", key.to_ascii_uppercase())
            }
            _ => return None,
        }))
    }

    /// A pad's lettering is the same in every language.
    pub fn on_pad(intent: Intent, make: Make) -> Option<Legend> {
        let (words, sign) = (|words: &str| Legend::Words(words.into()), Legend::Sign);
        let [xbox, play_station, nintendo, deck] = match intent {
            Intent::Move(_) => return Some(sign(Sign::DPad)),
            Intent::Confirm => [words("A"), sign(Sign::Cross), words("B"), words("A")],
            Intent::Back => [words("B"), sign(Sign::Circle), words("A"), words("B")],
            Intent::Switch => [words("Y"), sign(Sign::Triangle), words("X"), words("Y")],
            Intent::Menu => [sign(Sign::Menu), words("Options"), words("+"), sign(Sign::Menu)],
            Intent::Pad(button) => match button {
                PadButton::West => [words("X"), sign(Sign::Square), words("Y"), words("X")],
                PadButton::Select => [sign(Sign::View), words("Share"), words("−"), sign(Sign::View)],
                PadButton::LeftBumper => ["LB", "L1", "L", "L1"].map(words),
                PadButton::RightBumper => ["RB", "R1", "R", "R1"].map(words),
                PadButton::LeftTrigger => ["LT", "L2", "ZL", "L2"].map(words),
                PadButton::RightTrigger => ["RT", "R2", "ZR", "R2"].map(words),
                PadButton::RightStick(_) => return None,
            },
            _ => return None,
        };
        Some(match make {
            Make::Xbox => xbox,
            Make::PlayStation => play_station,
            Make::Nintendo => nintendo,
            Make::SteamDeck => deck,
        })
    }
}

impl Sign {
    /// Draws it within seven `unit`s of the centre.
    pub fn draw(self, painter: &Painter, centre: Pos2, unit: f32, colour: Color32) {
        let stroke = Stroke::new(1.8 * unit, colour);
        let at = |x: f32, y: f32| centre + vec2(x, y) * unit;
        let block =
            |x, y, width: f32, height: f32| Rect::from_center_size(at(x, y), vec2(width, height) * unit);
        let line = |from, to| _ = painter.line_segment([from, to], stroke);
        let frame = |rect| _ = painter.rect(rect, 1.0, RAISED.on(painter), stroke, StrokeKind::Middle);
        match self {
            Sign::DPad => {
                painter.rect_filled(block(0.0, 0.0, 16.0, 6.0), 1.0, colour);
                painter.rect_filled(block(0.0, 0.0, 6.0, 16.0), 1.0, colour);
            }
            Sign::Cross => [-5.5, 5.5].into_iter().for_each(|x| line(at(x, -5.5), at(-x, 5.5))),
            Sign::Circle => _ = painter.circle_stroke(centre, 6.0 * unit, stroke),
            Sign::Square => frame(block(0.0, 0.0, 11.0, 11.0)),
            Sign::Triangle => {
                painter.add(Shape::closed_line(vec![at(0.0, -6.5), at(6.2, 4.3), at(-6.2, 4.3)], stroke));
            }
            Sign::Menu => [-4.0, 0.0, 4.0].into_iter().for_each(|y| line(at(-6.0, y), at(6.0, y))),
            Sign::View => [-2.0, 2.0].into_iter().for_each(|shift| frame(block(shift, shift, 9.0, 7.0))),
        }
    }
}
