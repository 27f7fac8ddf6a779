//! A pane: an area that is filled from the top with text and controls.

use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::{self, Align2, Id, Rect, Sense, vec2};

use super::theme::{self, BODY, FAINT, GAP, MUTED, PANEL};
use crate::app::shell::core::Text;
use crate::app::shell::input::{Controls, Device};

const SETTING_HEIGHT: f32 = 36.0;

/// An area of a panel or dialog. Each kind of control adds its own methods.
pub struct Pane<'a> {
    pub ui: &'a mut egui::Ui,
    pub text: &'a Text,
    pub(super) controls: &'a mut Controls,
    pub(super) sheet: Id,
    /// How much of a setting's row its name takes.
    pub label_share: f32,
    /// Scales type, as far as each piece has room.
    pub(super) zoom: f32,
    /// Scales strips. Only a dialog can grow.
    pub stretch: f32,
}

impl<'a> Pane<'a> {
    pub(super) fn new(
        ui: &'a mut egui::Ui,
        text: &'a Text,
        controls: &'a mut Controls,
        sheet: Id,
        zoom: f32,
    ) -> Pane<'a> {
        Pane { ui, text, controls, sheet, label_share: 0.34, zoom, stretch: 1.0 }
    }

    pub fn device(&self) -> Device {
        self.controls.device
    }

    /// Takes a strip of the pane's whole width.
    pub fn strip(&mut self, height: f32) -> Rect {
        self.ui.allocate_exact_size(vec2(self.ui.available_width(), height * self.stretch), Sense::hover()).0
    }

    /// Writes a setting's name, and gives the room beside it.
    pub fn labelled_row(&mut self, name: &str, enabled: bool) -> Rect {
        let (label, control) = self.strip(SETTING_HEIGHT).split_left_right_at_fraction(self.label_share);
        let colour = if enabled { MUTED } else { FAINT };
        self.write_fitted(
            label.with_max_x(label.right() - 4.0),
            Align2::LEFT_CENTER,
            &self.text.get(name),
            theme::plain(BODY),
            colour,
        );
        control
    }

    /// Where a rectangle was clicked, for something that keys and pads reach by other controls.
    pub fn click_in(&mut self, rect: Rect, name: impl Hash + Debug) -> Option<egui::Pos2> {
        let response = self.ui.interact(rect, self.control_id(name), Sense::CLICK);
        response.interact_pointer_pos().filter(|_| response.clicked()).inspect(|_| self.controls.redraw())
    }

    /// In a dialog the focus follows a click. In a scene it stays, so that Enter keeps its meaning.
    pub(super) fn clicked(&mut self, response: &egui::Response, id: Id) -> bool {
        if !response.clicked() {
            return false;
        }
        // The second half of a double click is not meant for whatever the first half put in its place.
        let place = response.interact_pointer_pos().unwrap_or_default();
        let is_another = self.controls.last_click.replace((id, place)).is_none_or(|(last, _)| last != id);
        if is_another && (response.double_clicked() || response.triple_clicked()) {
            return false;
        }
        self.controls.redraw();
        if self.controls.is_in_dialog() {
            self.controls.give_focus(id);
        }
        true
    }

    /// Whether the pointer still rests where it last clicked, on some other control than this.
    pub(super) fn is_left_over_click(&self, response: &egui::Response, id: Id) -> bool {
        let both = self.controls.last_click.zip(response.interact_pointer_pos());
        both.is_some_and(|((last, then), now)| last != id && then.distance(now) < 4.0)
    }

    /// The label of the control within `area` that the mouse is on or, for keys and pads, that has the focus.
    pub fn pointed_label(&self, area: Rect) -> Option<String> {
        let mut controls = self.controls.reachable().iter();
        let pointed = match self.device() {
            Device::Mouse => controls.find(|control| self.ui.rect_contains_pointer(control.rect)),
            _ => self.controls.focused(),
        };
        pointed
            .filter(|control| area.expand(1.0).contains_rect(control.rect))
            .map(|control| control.label.clone())
    }

    /// Fills `rect` as a card, and gives the room inside it.
    pub fn card(&self, rect: Rect) -> Rect {
        self.ui.painter().rect_filled(rect, 12.0, PANEL);
        rect.shrink2(vec2(16.0, 10.0))
    }

    pub(super) fn control_id(&self, name: impl Hash + Debug) -> Id {
        self.sheet.with(name)
    }
}

/// Cuts a rectangle into equal columns, with gaps between.
pub fn columns(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let pitch = (rect.width() + GAP) / count as f32;
    (0..count).map(move |i| {
        Rect::from_min_size(rect.min + vec2(pitch * i as f32, 0.0), vec2(pitch - GAP, rect.height()))
    })
}

/// Takes a strip off the top of `rect`, and a gap after it.
pub fn cut_top(rect: &mut Rect, height: f32) -> Rect {
    let strip = rect.with_max_y(rect.top() + height);
    rect.min.y = strip.bottom() + GAP;
    strip
}

/// Takes a strip off the bottom of `rect`, and a gap before it.
pub fn cut_bottom(rect: &mut Rect, height: f32) -> Rect {
    let strip = rect.with_min_y(rect.bottom() - height);
    rect.max.y = strip.top() - GAP;
    strip
}
