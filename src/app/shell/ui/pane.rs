//! A pane: an area that is filled from the top with text and controls.

use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Align2, Color32, FontId, Id, Rect, Sense, vec2};

use super::button::Button;
use super::focus::Controls;
use super::theme::{self, BODY, CREAM, FAINT, GAP, MUTED, SMALL};
use crate::app::shell::input::Device;
use crate::app::shell::text::Text;

const ROW_HEIGHT: f32 = 46.0;
const SETTING_HEIGHT: f32 = 36.0;

pub struct Pane<'a> {
    pub ui: &'a mut egui::Ui,
    pub text: &'a Text,
    pub(super) controls: &'a mut Controls,
    pub(super) sheet: Id,
}

impl Pane<'_> {
    pub fn device(&self) -> Device {
        self.controls.device
    }

    /// Takes a strip of the pane's whole width.
    pub fn strip(&mut self, height: f32) -> Rect {
        self.ui.allocate_exact_size(vec2(self.ui.available_width(), height), Sense::hover()).0
    }

    /// Buttons of equal width, side by side.
    pub fn row<A>(&mut self, buttons: impl IntoIterator<Item = Button<A>>) -> Option<A> {
        let rect = self.strip(ROW_HEIGHT);
        self.row_at(rect, buttons)
    }

    pub fn row_at<A>(&mut self, rect: Rect, buttons: impl IntoIterator<Item = Button<A>>) -> Option<A> {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let cells = columns(rect, buttons.len());
        cells.zip(buttons).fold(None, |chosen, (cell, button)| self.button_at(cell, button).or(chosen))
    }

    /// Rows of equal height that fill `area`.
    pub fn rows_at<A, const N: usize>(&mut self, area: Rect, rows: [Vec<Button<A>>; N]) -> Option<A> {
        let pitch = (area.height() + GAP) / N as f32;
        rows.into_iter().enumerate().fold(None, |chosen, (place, row)| {
            let rect = area.with_max_y(area.top() + pitch - GAP).translate(vec2(0.0, pitch * place as f32));
            self.row_at(rect, row).or(chosen)
        })
    }

    /// Text that wraps.
    pub fn paragraph(&mut self, text: impl Into<String>, colour: Color32) {
        self.paragraph_at_size(text, BODY, colour);
    }

    pub fn paragraph_at_size(&mut self, text: impl Into<String>, size: f32, colour: Color32) {
        let text =
            egui::RichText::new(text).font(theme::plain(size)).line_height(Some(size * 1.3)).color(colour);
        self.ui.add(egui::Label::new(text).wrap());
    }

    /// A name on the left, and its value on the right.
    pub fn figure(&mut self, name: &str, value: &str) {
        let rect = self.strip(24.0);
        self.figure_at(rect, name, value);
    }

    pub fn figure_at(&self, rect: Rect, name: &str, value: &str) {
        self.write_fitted(rect, Align2::LEFT_CENTER, name, theme::plain(SMALL), MUTED);
        self.write_fitted(rect, Align2::RIGHT_CENTER, value, theme::strong(SMALL), CREAM);
    }

    /// One line within `rect`. One that is too long shrinks a little, and is then cut short.
    pub fn write_fitted(&self, rect: Rect, align: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
        // No line shows more, and a record can hold a name of megabytes.
        let text: String = text.chars().take(200).collect();
        let painter = self.ui.painter();
        let mut galley = painter.layout_no_wrap(text.clone(), font.clone(), colour);
        if galley.size().x > rect.width() || galley.rows.len() > 1 {
            let fitting = (font.size * rect.width() / galley.size().x).floor();
            let size = fitting.clamp((font.size * 0.7).max(SMALL - 1.0).min(font.size), font.size);
            let mut job = LayoutJob::simple_singleline(text, FontId { size, ..font }, colour);
            job.wrap = TextWrapping::truncate_at_width(rect.width() + 1.0);
            galley = painter.layout_job(job);
        }
        let placed = align.align_size_within_rect(galley.size(), rect);
        painter.galley(placed.min, galley, colour);
        placed
    }

    pub fn write_centred(&self, rect: Rect, text: &str, font: FontId, colour: Color32) {
        self.write_fitted(rect, Align2::CENTER_CENTER, text, font, colour);
    }

    /// Writes a setting's name, and gives the room beside it.
    pub fn labelled_row(&mut self, name: &str, enabled: bool) -> Rect {
        let (label, control) = self.strip(SETTING_HEIGHT).split_left_right_at_fraction(0.32);
        let colour = if enabled { MUTED } else { FAINT };
        self.write_fitted(label, Align2::LEFT_CENTER, &self.text.get(name), theme::plain(BODY), colour);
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
