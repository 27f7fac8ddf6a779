//! The on-screen keyboard, for typing with a gamepad or a mouse.

use bevy_egui::egui::{Align2, Stroke, vec2};

use crate::app::shell::input::{Intent, OnScreenKey, OnScreenKeyboard, PadButton};
use crate::app::shell::ui::theme::{self, CREAM, GOLD, MUTED, NIGHT, RADIUS, SMALL};
use crate::app::shell::ui::{Button, Pane, Screen};

/// Each page's name on the key that leads to it, and its rows.
const PAGES: [(&str, [&str; 4]); 3] = [
    ("keys-latin", ["1234567890-+", "qwertyuiop_/", "asdfghjkl:'\"", "zxcvbnm,.?!@"]),
    ("keys-cyrillic", ["1234567890-ё", "йцукенгшщзхъ", "фывапролджэ!", "ячсмитьбю,.?"]),
    ("keys-symbols", ["()[]{}<>=*#%", "&;\\|~^$`áàâä", "ãåçéèêëíìîïñ", "óòôöõøōúùûüū"]),
];
/// As much of the text on either side of the caret as there is room to show.
const SHOWN_LETTERS: usize = 60;

fn draw_text(keyboard: &OnScreenKeyboard, pane: &mut Pane) {
    let (label, rect) = (pane.strip(20.0), pane.strip(44.0));
    pane.write_fitted(label, Align2::LEFT_CENTER, &keyboard.label, theme::plain(SMALL), MUTED);
    pane.ui.painter().rect_filled(rect, RADIUS, NIGHT);
    let inside = rect.shrink2(vec2(12.0, 0.0));
    let painter = pane.ui.painter().with_clip_rect(inside.expand(2.0));
    let (before, after) = keyboard.text.split_at(keyboard.caret);
    let hidden = before.chars().count().saturating_sub(SHOWN_LETTERS);
    let lay_out = |text: String| painter.layout_no_wrap(text.replace('\n', " ↵ "), theme::plain(20.0), CREAM);
    let before = lay_out(before.chars().skip(hidden).collect());
    let after = lay_out(after.chars().take(SHOWN_LETTERS).collect());
    let caret = inside.left_center() + vec2(before.size().x.min(inside.width() - 80.0), 0.0);
    painter.galley(caret - before.size() * vec2(1.0, 0.5), before, CREAM);
    painter.galley(caret - after.size() * vec2(0.0, 0.5), after, CREAM);
    painter.line_segment([caret - vec2(0.0, 13.0), caret + vec2(0.0, 13.0)], Stroke::new(2.0, GOLD));
}

fn offer_keys(keyboard: &OnScreenKeyboard, pane: &mut Pane) -> Option<OnScreenKey> {
    let mut chosen = None;
    for (row, letters) in PAGES[keyboard.page % PAGES.len()].1.into_iter().enumerate() {
        let letters = if keyboard.shifted { letters.to_uppercase() } else { letters.into() };
        let key = |(column, letter): (usize, char)| {
            let button = Button::new("key", OnScreenKey::Letter(letter)).label(letter.into());
            button.index(row * 100 + column).home((row, column) == (2, 4)).main(false)
        };
        chosen = pane.row(letters.chars().enumerate().map(key)).or(chosen);
    }
    let next_page = pane.text.get(PAGES[(keyboard.page + 1) % PAGES.len()].0);
    let editing = [
        Button::new("keys-shift", OnScreenKey::Shift)
            .on(keyboard.shifted)
            .shortcuts(&[Intent::Pad(PadButton::LeftTrigger)]),
        Button::new("keys-page", OnScreenKey::NextPage)
            .label(next_page)
            .shortcuts(&[Intent::Pad(PadButton::Select)]),
        Button::new("keys-space", OnScreenKey::Letter(' '))
            .shortcuts(&[Intent::Pad(PadButton::RightTrigger)]),
        Button::new("keys-erase", OnScreenKey::Erase).shortcuts(&[Intent::Pad(PadButton::West)]),
    ];
    let moving = [
        Button::new("keys-left", OnScreenKey::Left)
            .shortcuts(&[Intent::Pad(PadButton::LeftBumper)])
            .repeating(),
        Button::new("keys-right", OnScreenKey::Right)
            .shortcuts(&[Intent::Pad(PadButton::RightBumper)])
            .repeating(),
        Button::new("keys-new-line", OnScreenKey::Letter('\n')).enabled(keyboard.multiline),
        Button::new("done", OnScreenKey::Done).shortcuts(&[Intent::Back, Intent::Menu]),
    ];
    pane.row(editing).or(pane.row(moving)).or(chosen)
}

pub fn offer_keyboard(mut screen: Screen) {
    let Some(mut keyboard) = screen.controls.keyboard.take() else { return };
    if !screen.controls.reachable().iter().any(|control| control.id == keyboard.field) {
        return;
    }
    let key = screen.dialog("keyboard", 720.0, |pane| {
        draw_text(&keyboard, pane);
        offer_keys(&keyboard, pane)
    });
    match key {
        Some(OnScreenKey::Done) => return,
        Some(key) => keyboard.press(key),
        None => {}
    }
    screen.controls.keyboard = Some(keyboard);
}
