//! A pane: an area that is filled from the top with text and controls.

use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::{self, Align2, Id, Rect, Sense, vec2};

use super::button::Button;
use super::focus::Controls;
use super::theme::{self, BODY, FAINT, GAP, MUTED};
use crate::app::shell::input::Device;
use crate::app::shell::text::Text;

const ROW_HEIGHT: f32 = 46.0;
const SETTING_HEIGHT: f32 = 36.0;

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

    /// Buttons of equal width, side by side.
    pub fn row<A>(&mut self, buttons: impl IntoIterator<Item = Button<A>>) -> Option<A> {
        let rect = self.strip(ROW_HEIGHT);
        self.row_at(rect, buttons)
    }

    pub fn row_at<A>(&mut self, rect: Rect, buttons: impl IntoIterator<Item = Button<A>>) -> Option<A> {
        self.rows_at(rect, [buttons.into_iter().collect()])
    }

    /// Rows of equal height that fill `area`. Their labels grow together, as far as the longest can.
    pub fn rows_at<A, const N: usize>(&mut self, area: Rect, rows: [Vec<Button<A>>; N]) -> Option<A> {
        let pitch = (area.height() + GAP) / N as f32;
        let place = |(number, row): (usize, Vec<_>)| {
            let rect = area.with_max_y(area.top() + pitch - GAP).translate(vec2(0.0, pitch * number as f32));
            columns(rect, row.len()).zip(row)
        };
        let placed: Vec<_> = rows.into_iter().enumerate().flat_map(place).collect();
        let zoom = self.zoom;
        if zoom > 1.0 {
            let room = placed.iter().map(|(cell, button)| self.room_to_grow(*cell, button));
            self.zoom = room.fold(zoom, f32::min).max(1.0);
        }
        let chosen =
            placed.into_iter().fold(None, |chosen, (cell, button)| self.button_at(cell, button).or(chosen));
        self.zoom = zoom;
        chosen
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
        response.interact_pointer_pos().filter(|_| response.clicked()).inspect(|_| self.controls.stir())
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
