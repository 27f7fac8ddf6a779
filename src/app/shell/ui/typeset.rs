//! Setting type: its size at the interface scale, one line fitted to its room, and text that wraps.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextFormat, TextWrapping};
use bevy_egui::egui::{Align, Align2, Color32, FontId, Galley, Painter, Rect, Vec2};

use super::line_break::wrap_text;
use super::pane::Pane;
use super::theme::{self, BODY, SMALLEST, TEXT, Tone};
use crate::app::shell::core::Text;
use crate::app::shell::input::{Role, Widget};

/// Type of this size or more is large enough at any interface scale.
const HEADING: f32 = 28.0;
/// Laying out more would stall the frame. The rest is still in the record.
const LONGEST_TEXT: usize = 20_000;
pub(super) const SCROLL_BAR: f32 = 14.0;

/// What a text says. A `&'static str` names a message in the catalogue, and a `String` is shown as it is.
#[derive(Clone)]
pub enum Words {
    Message(&'static str),
    Written(String),
}

impl From<&'static str> for Words {
    fn from(name: &'static str) -> Words {
        Words::Message(name)
    }
}

impl From<String> for Words {
    fn from(words: String) -> Words {
        Words::Written(words)
    }
}

impl Words {
    pub(super) fn in_language(&self, text: &Text) -> String {
        match self {
            Words::Message(name) => text.get(name),
            Words::Written(words) => words[..words.floor_char_boundary(LONGEST_TEXT)].into(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flow {
    Line,
    Wraps,
    Scrolls,
}

/// The text of one element, in one font.
pub(super) struct Run {
    pub words: Words,
    pub flow: Flow,
    pub font: FontId,
    pub tone: Tone,
    pub align: Align,
    /// Room is kept for so many lines.
    pub least_lines: u8,

    /// The words in the player's language.
    pub string: String,
    pub scaled_font: FontId,
    /// As one line.
    pub size: Vec2,
}

impl Run {
    pub fn new(words: Words, flow: Flow) -> Run {
        let (font, scaled_font, string, size) =
            (theme::plain(BODY), FontId::default(), String::new(), Vec2::ZERO);
        Run { words, flow, font, tone: TEXT, align: Align::Min, least_lines: 1, string, scaled_font, size }
    }

    pub fn prepare(&mut self, pane: &Pane, scale: f32) {
        self.string = self.words.in_language(pane.text);
        self.scaled_font = FontId { size: type_size(self.font.size, scale), ..self.font.clone() };
        if self.flow == Flow::Line {
            self.size = pane.line_size(&self.string, &self.scaled_font).ceil();
        }
    }

    pub fn line_height(&self) -> f32 {
        (self.scaled_font.size * 1.3).round()
    }

    pub fn least_height(&self) -> f32 {
        self.line_height() * f32::from(self.least_lines)
    }

    pub fn wrap(&self, painter: &Painter, width: f32) -> Arc<Galley> {
        let (font_id, line_height) = (self.scaled_font.clone(), Some(self.line_height()));
        let format =
            TextFormat { font_id, color: self.tone.on(painter), line_height, ..TextFormat::default() };
        let bar = if self.flow == Flow::Scrolls { SCROLL_BAR } else { 0.0 };
        wrap_text(painter, self.string.clone(), format, width.round() - bar)
    }

    pub fn widget(&self, role: Role, rect: Rect) -> Widget {
        let name = if let Words::Message(name) = self.words { name } else { "" };
        Widget { name, ..Widget::new(role, self.string.clone(), rect) }
    }
}

impl Pane<'_> {
    /// One line at a place in a picture, such as an axis's label.
    pub fn write(&mut self, rect: Rect, align: Align2, words: String, font: FontId, tone: impl Into<Tone>) {
        let size = type_size(font.size, self.zoom).min((rect.height() / 1.1).floor().max(font.size));
        let placed =
            self.draw_line(rect, align, &words, FontId { size, ..font }, tone.into().on(self.painter()));
        self.add(Widget::new(Role::Text, words, placed));
    }

    /// A line that is too long for `rect` shrinks a little, and is then cut short.
    pub(super) fn draw_line(
        &self,
        rect: Rect,
        align: Align2,
        words: &str,
        font: FontId,
        ink: Color32,
    ) -> Rect {
        let fitting = (font.size * (rect.width() + 1.0) / self.line_size(words, &font).x).floor();
        let size = font.size.min(fitting.max((font.size * 0.6).round()).max(SMALLEST));
        let mut job = LayoutJob::simple_singleline(one_line(words), FontId { size, ..font }, ink);
        job.wrap = TextWrapping::truncate_at_width(rect.width() + 2.0);
        let galley = self.painter().layout_job(job);
        let placed = align.align_size_within_rect(galley.size(), rect);
        self.painter().galley(placed.min, galley, ink);
        placed
    }

    pub(super) fn line_size(&self, words: &str, font: &FontId) -> Vec2 {
        self.painter().layout_no_wrap(one_line(words), font.clone(), Color32::PLACEHOLDER).size()
    }
}

/// A size of type at this scale, which is never too small to read.
pub fn type_size(size: f32, scale: f32) -> f32 {
    let scale = if size >= HEADING { scale.min(1.0) } else { scale };
    (size * scale).round().max(SMALLEST)
}

/// No line shows more, and a record can hold a name of megabytes.
fn one_line(text: &str) -> String {
    text.chars().take(200).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
