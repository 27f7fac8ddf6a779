//! A text field, typed into with the keyboard or with the one on screen.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Id, Rect, Sense, Stroke, StrokeKind, TextEdit, UiBuilder, vec2};

use super::pane::Pane;
use super::theme::{self, BODY, CREAM, HOVERED, MUTED, NIGHT, RADIUS};
use crate::app::shell::input::{Control, Device, Hint, Intent, Kind, LONGEST_FIELD, OnScreenKeyboard};

/// Room at the right for the mouse's way to the on-screen keyboard.
const ICON_WIDTH: f32 = 44.0;

impl Pane<'_> {
    /// A row with one line of text. Says whether Enter was pressed in it.
    pub fn field(&mut self, name: &str, value: &mut String, is_home: bool) -> bool {
        let rect = self.labelled_row(name, true);
        self.edit(name, rect, value, false, is_home)
    }

    pub fn text_box(&mut self, name: &str, value: &mut String, height: f32) {
        let rect = self.strip(height);
        self.edit(name, rect, value, true, true);
    }

    fn edit(&mut self, name: &str, rect: Rect, value: &mut String, multiline: bool, is_home: bool) -> bool {
        let (id, label) = (self.control_id(name), self.text.get(name));
        let kind = Kind::Field { multiline };
        let is_focused = self.controls.add(Control { id, label: label.clone(), rect, kind, enabled: true });
        if is_home {
            self.controls.set_home(id);
        }
        if let Some(keyboard) = self.controls.keyboard.as_ref().filter(|keyboard| keyboard.field == id) {
            value.clone_from(&keyboard.text);
        }
        self.ui.painter().rect(rect, RADIUS, NIGHT, Stroke::new(1.0, HOVERED), StrokeKind::Inside);
        if is_focused {
            theme::focus_ring(self.ui.painter(), rect.shrink(2.0), RADIUS - 2.0);
        }
        let inside = Rect::from_min_max(rect.min + vec2(12.0, 7.0), rect.max - vec2(ICON_WIDTH, 5.0));
        if value.chars().nth(LONGEST_FIELD).is_some() {
            let name = if multiline { "text-too-long" } else { "line-too-long" };
            self.write_wrapped(inside, self.text.with(name, [("most", LONGEST_FIELD.into())]), BODY, MUTED);
            return false;
        }
        if is_focused {
            self.refuse_excess(id, value);
        }
        self.run_editor(id, inside, value, multiline, is_focused);

        let icon = Rect::from_min_size(
            rect.right_top() - vec2(ICON_WIDTH, 0.0),
            vec2(ICON_WIDTH, 36.0 * self.stretch),
        );
        let response = self.ui.interact(icon, id.with("keyboard"), Sense::CLICK);
        draw_keyboard_icon(self.ui.painter(), icon, if response.hovered() { CREAM } else { MUTED });
        let by_pad = matches!(self.device(), Device::Pad(_));
        if is_focused && by_pad {
            self.controls.hint(Hint { intents: &[Intent::Confirm], verb: self.text.get("hint-type") });
        }
        let confirmed = is_focused && self.controls.take(&[Intent::Confirm]);
        if self.clicked(&response, id) || confirmed && by_pad {
            self.controls.keyboard =
                Some(OnScreenKeyboard::new(id, label, value.clone(), multiline, self.text.language()));
        }
        confirmed && !by_pad
    }

    /// Drops typing or a paste that would pass the limit. egui would keep a part of it, and say nothing.
    fn refuse_excess(&mut self, id: Id, value: &str) {
        let selection = TextEdit::load_state(self.ui.ctx(), id).and_then(|state| state.cursor.char_range());
        let selected = selection.map_or(0, |range| range.slice_str(value).chars().count());
        let mut room = LONGEST_FIELD - value.chars().count() + selected;
        let has_refused = &mut self.controls.has_refused_text;
        self.ui.input_mut(|input| {
            input.events.retain(|event| {
                let (egui::Event::Text(text) | egui::Event::Paste(text)) = event else { return true };
                let left = room.checked_sub(text.chars().count()).inspect(|&left| room = left);
                *has_refused |= left.is_none();
                left.is_some()
            });
        });
    }

    /// Runs egui's editor, with egui's own focus following ours.
    fn run_editor(&mut self, id: Id, rect: Rect, value: &mut String, multiline: bool, is_focused: bool) {
        let context = self.ui.ctx().clone();
        if is_focused && !context.memory(|memory| memory.has_focus(id)) {
            context.memory_mut(|memory| memory.request_focus(id));
            // A line reached with the keys is selected, so that typing replaces it.
            let end = CCursor::new(value.chars().count());
            let is_kept = multiline || matches!(self.device(), Device::Pad(_));
            let mut state = TextEdit::load_state(&context, id).unwrap_or_default();
            state
                .cursor
                .set_char_range(Some(CCursorRange::two(if is_kept { end } else { CCursor::new(0) }, end)));
            state.store(&context, id);
        }
        let mut ui = self.ui.new_child(UiBuilder::new().max_rect(rect).id_salt(id));
        let editor = if multiline { TextEdit::multiline(value) } else { TextEdit::singleline(value) };
        let editor = editor
            .id(id)
            .char_limit(LONGEST_FIELD)
            .frame(egui::Frame::NONE)
            .font(theme::plain(self.zoomed(BODY)))
            .desired_width(rect.width());
        let response = if multiline {
            egui::ScrollArea::vertical()
                .animated(false)
                .show(&mut ui, |ui| ui.add(editor.min_size(rect.size())))
                .inner
        } else {
            ui.add(editor)
        };
        if response.is_pointer_button_down_on() || response.clicked() {
            self.controls.give_focus(id);
            self.controls.redraw();
        } else if !is_focused {
            response.surrender_focus();
        }
    }
}

fn draw_keyboard_icon(painter: &egui::Painter, rect: Rect, colour: egui::Color32) {
    let (centre, stroke) = (rect.center(), Stroke::new(1.4, colour));
    painter.rect_stroke(Rect::from_center_size(centre, vec2(24.0, 16.0)), 3.0, stroke, StrokeKind::Inside);
    for x in [-6.0, -2.0, 2.0, 6.0] {
        painter.circle_filled(centre + vec2(x, -2.5), 1.1, colour);
    }
    painter.line_segment([centre + vec2(-5.0, 3.0), centre + vec2(5.0, 3.0)], stroke);
}
