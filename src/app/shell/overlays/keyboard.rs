//! The on-screen keyboard, for typing with a gamepad or a mouse.

use bevy_egui::egui::{Rect, Stroke, vec2};

use crate::app::shell::input::{Intent, OnScreenKey, OnScreenKeyboard, PadButton};
use crate::app::shell::ui::theme::{self, GOLD, TEXT};
use crate::app::shell::ui::{Button, Pane, Screen, buttons, caption, column, picture};

/// Each page's name on the key that leads to it, and its rows.
const PAGES: [(&str, [&str; 4]); 3] = [
    ("keys-latin", ["1234567890-+", "qwertyuiop_/", "asdfghjkl:'\"", "zxcvbnm,.?!@"]),
    ("keys-cyrillic", ["1234567890-ё", "йцукенгшщзхъ", "фывапролджэ!", "ячсмитьбю,.?"]),
    ("keys-symbols", ["()[]{}<>=*#%", "&;\\|~^$`áàâä", "ãåçéèêëíìîïñ", "óòôöõøōúùûüū"]),
];
/// As much of the text on either side of the caret as there is room to show.
const SHOWN_LETTERS: usize = 60;

fn draw_text(keyboard: &OnScreenKeyboard, pane: &Pane, inside: Rect) {
    let painter = pane.painter().with_clip_rect(inside.expand(2.0));
    let (before, after) = keyboard.text.split_at(keyboard.caret);
    let hidden = before.chars().count().saturating_sub(SHOWN_LETTERS);
    let lay_out = |text: String| {
        painter.layout_no_wrap(text.replace('\n', " ↵ "), theme::plain(20.0), TEXT.on(&painter))
    };
    let before = lay_out(before.chars().skip(hidden).collect());
    let after = lay_out(after.chars().take(SHOWN_LETTERS).collect());
    let caret = inside.left_center() + vec2(before.size().x.min(inside.width() - 80.0), 0.0);
    painter.galley(caret - before.size() * vec2(1.0, 0.5), before, TEXT.on(&painter));
    painter.galley(caret - after.size() * vec2(0.0, 0.5), after, TEXT.on(&painter));
    painter.line_segment(
        [caret - vec2(0.0, 13.0), caret + vec2(0.0, 13.0)],
        Stroke::new(2.0, GOLD.on(&painter)),
    );
}

pub fn show_keyboard(mut screen: Screen) {
    let Some(mut keyboard) = screen.controls.keyboard.take() else { return };
    if !screen.controls.reachable().any(|control| control.id == keyboard.field) {
        return;
    }
    let letters = PAGES[keyboard.page % PAGES.len()].1.into_iter().enumerate().map(|(row, letters)| {
        let letters = if keyboard.shifted { letters.to_uppercase() } else { letters.into() };
        buttons(letters.chars().enumerate().map(|(column, letter)| {
            let key = Button::new("key", OnScreenKey::Letter(letter)).label(letter.into());
            key.index(row * 100 + column).home((row, column) == (2, 4)).main(false)
        }))
    });
    let next_page = screen.text().get(PAGES[(keyboard.page + 1) % PAGES.len()].0);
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
    let typed = picture("typed-text", |pane, rect| {
        draw_text(&keyboard, pane, rect);
        None
    });
    let contents = column![
        caption(keyboard.label.clone()),
        column![typed.height(28.0)].well(),
        Vec::from_iter(letters),
        buttons(editing),
        buttons(moving),
    ];
    let key = screen.dialog("keyboard", 768.0, contents);
    match key {
        Some(OnScreenKey::Done) => return,
        Some(key) => keyboard.press(key),
        None => {}
    }
    screen.controls.keyboard = Some(keyboard);
}
