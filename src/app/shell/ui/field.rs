//! A text field, typed into with the keyboard or with the one on screen.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Align2, Id, Rect, Sense, Stroke, StrokeKind, TextEdit, UiBuilder, vec2};

use super::element::Element;
use super::flex::Node;
use super::pane::Pane;
use super::stepper::labelled;
use super::theme::{self, BODY, HOVERED, MUTED, RADIUS, SMALLEST, TEXT, WELL};
use super::typeset::type_size;
use crate::app::shell::input::{Hint, Intent, LONGEST_FIELD, OnScreenKeyboard, Role, Widget};

/// Room at the right for the mouse's way to the on-screen keyboard.
const ICON_WIDTH: f32 = 44.0;

/// A named row with one line of text. It is chosen when Enter is pressed in it.
pub fn field<'a>(name: &'static str, value: &'a mut String, is_home: bool) -> Element<'a, ()> {
    labelled(name, editor(name, value, false, is_home))
}

/// One line with no name beside it. The message `name` stands in it while it is empty.
pub fn search_field<'a>(name: &'static str, value: &'a mut String, is_home: bool) -> Element<'a, ()> {
    let hint = value.is_empty().then_some(name);
    editor(name, value, false, is_home).under(move |pane, rect| {
        let room = Rect::from_min_max(rect.min + vec2(16.0, 0.0), rect.max - vec2(ICON_WIDTH, 0.0));
        let (font, ink) = (theme::plain(type_size(BODY, pane.zoom)), MUTED.on(pane.painter()));
        hint.into_iter().for_each(|hint| {
            _ = pane.draw_line(room, Align2::LEFT_CENTER, &pane.text.get(hint), font.clone(), ink)
        });
    })
}

/// Several lines of text, which take the room that is left.
pub fn text_box<'a>(name: &'static str, value: &'a mut String) -> Element<'a, ()> {
    editor(name, value, true, true).grow(1.0).height(100.0)
}

fn editor<'a>(name: &'static str, value: &'a mut String, multiline: bool, is_home: bool) -> Element<'a, ()> {
    Element::new(Node::default(), move |pane, node| {
        let widget = pane.control(name, Role::Field { multiline }, node.rect);
        if is_home {
            pane.controls.set_home(widget.id);
        }
        pane.edit(widget, value, multiline).then_some(())
    })
}

impl Pane<'_> {
    fn edit(&mut self, widget: Widget, value: &mut String, multiline: bool) -> bool {
        let (id, rect, label) = (widget.id, widget.rect, widget.label.clone());
        if let Some(keyboard) = self.controls.keyboard.as_ref().filter(|keyboard| keyboard.field == id) {
            value.clone_from(&keyboard.text);
        }
        let too_long = value.chars().nth(LONGEST_FIELD).map(|_| {
            let name = if multiline { "text-too-long" } else { "line-too-long" };
            self.text.with(name, [("most", LONGEST_FIELD.into())])
        });
        let is_focused =
            self.add(Widget { value: Some(too_long.as_ref().unwrap_or(value).clone()), ..widget });
        self.painter().rect(
            rect,
            RADIUS,
            WELL.on(self.painter()),
            Stroke::new(1.0, HOVERED.on(self.painter())),
            StrokeKind::Inside,
        );
        if is_focused {
            theme::focus_ring(self.painter(), rect.shrink(2.0), RADIUS - 2.0);
        }
        let inside = Rect::from_min_max(rect.min + vec2(12.0, 7.0), rect.max - vec2(ICON_WIDTH, 5.0));
        if let Some(complaint) = too_long {
            let galley = self.painter().layout(
                complaint,
                theme::plain(SMALLEST),
                MUTED.on(self.painter()),
                inside.width(),
            );
            self.painter().galley(inside.min, galley, MUTED.on(self.painter()));
            return false;
        }
        if is_focused {
            self.refuse_excess(id, value);
        }
        self.run_editor(id, inside, value, multiline, is_focused);

        let icon = Align2::RIGHT_TOP.align_size_within_rect(vec2(ICON_WIDTH, rect.height().min(46.0)), rect);
        let response = self.ui.interact(icon, id.with("keyboard"), Sense::CLICK);
        draw_keyboard_icon(
            self.painter(),
            icon,
            if response.hovered() { TEXT.on(self.painter()) } else { MUTED.on(self.painter()) },
        );
        let by_pad = self.is_by_pad();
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
            let is_kept = multiline || self.is_by_pad();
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
            .font(theme::plain(type_size(BODY, self.zoom)))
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
