//! Text in a pane, at the interface scale and fitted to its room.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextFormat, TextWrapping};
use bevy_egui::egui::{Align2, Color32, FontId, Galley, Rect, Sense};

use super::line_break::wrap_text;
use super::pane::Pane;
use super::theme::{self, BODY, CREAM, MUTED, SMALL, SMALLEST};
use super::zoom::type_size;

impl Pane<'_> {
    pub(super) fn zoomed(&self, size: f32) -> f32 {
        type_size(size, self.zoom)
    }

    /// Text that wraps, and takes as much of the pane as it needs.
    pub fn paragraph(&mut self, text: impl Into<String>, colour: Color32) {
        self.paragraph_at_size(text, BODY, colour);
    }

    pub fn paragraph_at_size(&mut self, text: impl Into<String>, size: f32, colour: Color32) {
        let galley = self.wrap(text.into(), self.zoomed(size), colour, self.ui.available_width());
        let (rect, _) = self.ui.allocate_exact_size(galley.size(), Sense::hover());
        self.ui.painter().galley(rect.min, galley, colour);
    }

    /// Text that wraps, and shrinks if it must to stay within `rect`. Gives the height that it took.
    pub fn write_wrapped(&self, rect: Rect, text: String, size: f32, colour: Color32) -> f32 {
        let mut size = self.zoomed(size);
        let galley = loop {
            let galley = self.wrap(text.clone(), size, colour, rect.width());
            if galley.size().y <= rect.height() || size <= SMALLEST {
                break galley;
            }
            size -= 1.0;
        };
        let height = galley.size().y;
        self.ui.painter().galley(rect.min, galley, colour);
        height
    }

    pub(super) fn wrap(&self, text: String, size: f32, color: Color32, width: f32) -> Arc<Galley> {
        let line_height = Some((size * 1.3).round());
        let format = TextFormat { font_id: theme::plain(size), color, line_height, ..TextFormat::default() };
        wrap_text(self.ui.painter(), text, format, width)
    }

    /// A name on the left, and its value on the right.
    pub fn figure(&mut self, name: &str, value: &str) {
        let rect = self.strip(24.0);
        self.figure_at(rect, name, value);
    }

    pub fn figure_at(&self, rect: Rect, name: &str, value: &str) {
        self.write_both(rect, (name, theme::plain(SMALL), MUTED), (value, theme::strong(SMALL), CREAM));
    }

    /// One line at each end of `rect`. They shrink together, and then the right one is cut short.
    pub fn write_both(&self, rect: Rect, left: (&str, FontId, Color32), right: (&str, FontId, Color32)) {
        const BETWEEN: f32 = 10.0;
        let [first, second] = [&left, &right].map(|(text, font, _)| self.width_of(text, font).max(1.0));
        let room = rect.width() - BETWEEN;
        let share = (room * first / (first + second)).max(first * SMALLEST / left.1.size + 2.0).min(room);
        let used = self.write_fitted(
            rect.with_max_x(rect.left() + share),
            Align2::LEFT_CENTER,
            left.0,
            left.1,
            left.2,
        );
        self.write_fitted(
            rect.with_min_x(used.right() + BETWEEN),
            Align2::RIGHT_CENTER,
            right.0,
            right.1,
            right.2,
        );
    }

    /// One line within `rect`. One that is too long shrinks a little, and is then cut short.
    pub fn write_fitted(&self, rect: Rect, align: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
        let fitting = (font.size * rect.width() / self.width_of(text, &font)).floor();
        let tallest = (rect.height() / 1.1).floor().max(font.size);
        let least = (font.size * 0.6).round().max(SMALLEST);
        let size = self.zoomed(font.size).min(tallest).min(fitting.max(least));
        let mut job = LayoutJob::simple_singleline(one_line(text), FontId { size, ..font }, colour);
        job.wrap = TextWrapping::truncate_at_width(rect.width() + 2.0);
        let galley = self.ui.painter().layout_job(job);
        let placed = align.align_size_within_rect(galley.size(), rect);
        self.ui.painter().galley(placed.min, galley, colour);
        placed
    }

    pub fn write_centred(&self, rect: Rect, text: &str, font: FontId, colour: Color32) {
        self.write_fitted(rect, Align2::CENTER_CENTER, text, font, colour);
    }

    pub(super) fn width_of(&self, text: &str, font: &FontId) -> f32 {
        self.ui.painter().layout_no_wrap(one_line(text), font.clone(), Color32::PLACEHOLDER).size().x
    }
}

/// No line shows more, and a record can hold a name of megabytes.
fn one_line(text: &str) -> String {
    text.chars().take(200).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
