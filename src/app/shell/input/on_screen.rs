//! The state of the on-screen keyboard, and what its keys do to the text.

use bevy_egui::egui::Id;

use crate::store::Language;

/// The most letters that a field edits. egui lays its whole text out again for each key.
pub const LONGEST_FIELD: usize = 10_000;

/// The text that is being typed with a gamepad or a mouse.
pub struct OnScreenKeyboard {
    /// The field that copies `text` for as long as the keyboard is open.
    pub field: Id,
    pub text: String,
    pub label: String,
    pub multiline: bool,
    /// In bytes.
    pub caret: usize,
    /// Counts on past the last page.
    pub page: usize,
    pub shifted: bool,
}

/// A key of the on-screen keyboard.
#[derive(Clone, Copy)]
pub enum OnScreenKey {
    Letter(char),
    Erase,
    Left,
    Right,
    Shift,
    NextPage,
    Done,
}

impl OnScreenKeyboard {
    pub fn new(
        field: Id,
        label: String,
        text: String,
        multiline: bool,
        language: Language,
    ) -> OnScreenKeyboard {
        let page = usize::from(language == Language::Russian);
        OnScreenKeyboard { field, caret: text.len(), text, label, multiline, page, shifted: false }
    }

    pub fn press(&mut self, key: OnScreenKey) {
        let before = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        match key {
            OnScreenKey::Letter(_) if self.text.chars().count() >= LONGEST_FIELD => {}
            OnScreenKey::Letter(letter) => {
                self.text.insert(self.caret, letter);
                self.caret += letter.len_utf8();
                self.shifted = false;
            }
            OnScreenKey::Erase => {
                self.text.replace_range(before..self.caret, "");
                self.caret = before;
            }
            OnScreenKey::Left => self.caret = before,
            OnScreenKey::Right => self.caret = self.text.ceil_char_boundary(self.caret + 1),
            OnScreenKey::Shift => self.shifted ^= true,
            OnScreenKey::NextPage => self.page += 1,
            OnScreenKey::Done => {}
        }
    }
}
