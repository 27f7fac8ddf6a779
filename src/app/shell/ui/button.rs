//! A button: one action, with its label, its shortcuts and whether the rules allow it now.

use bevy_egui::egui::{self, Color32, Rect, Sense, Stroke, StrokeKind, vec2};

use super::pane::{Pane, columns};
use super::theme::{self, BODY, CREAM, FAINT, GAP, GOLD, HOVERED, INK, PANEL, RADIUS, RAISED};
use crate::app::shell::input::{Control, Hint, Intent, Kind};

const ROW_HEIGHT: f32 = 46.0;

/// Declared once a frame. Its drawing, its focus, its shortcuts and its hint all follow from that.
#[derive(Clone)]
pub struct Button<A> {
    pub action: A,
    attributes: Attributes,
}

/// All of a button but its action.
#[derive(Clone, Default)]
struct Attributes {
    /// Tells it from the other controls, and names its message.
    name: &'static str,
    index: usize,
    label: Option<String>,
    is_disabled: bool,
    on: Option<bool>,
    is_home: bool,
    shortcuts: &'static [Intent],
    is_unhinted: bool,
    repeats: bool,
}

impl<A> Button<A> {
    pub fn new(name: &'static str, action: A) -> Button<A> {
        Button { action, attributes: Attributes { name, ..Attributes::default() } }
    }

    /// The same button with another action.
    pub fn map<B>(self, change: impl FnOnce(A) -> B) -> Button<B> {
        Button { action: change(self.action), attributes: self.attributes }
    }

    /// A label in place of the message that it is named after.
    pub fn label(self, label: String) -> Self {
        Button { attributes: Attributes { label: Some(label), ..self.attributes }, ..self }
    }

    /// Tells apart buttons of one name.
    pub fn index(self, index: usize) -> Self {
        Button { attributes: Attributes { index, ..self.attributes }, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Button { attributes: Attributes { is_disabled: !enabled, ..self.attributes }, ..self }
    }

    /// Makes it a switch.
    pub fn on(self, on: bool) -> Self {
        Button { attributes: Attributes { on: Some(on), ..self.attributes }, ..self }
    }

    /// The focus jumps here when this becomes true.
    pub fn home(self, is_home: bool) -> Self {
        Button { attributes: Attributes { is_home, ..self.attributes }, ..self }
    }

    pub fn shortcuts(self, shortcuts: &'static [Intent]) -> Self {
        Button { attributes: Attributes { shortcuts, ..self.attributes }, ..self }
    }

    /// Lets a shortcut act again and again while it is held.
    pub fn repeating(self) -> Self {
        Button { attributes: Attributes { repeats: true, ..self.attributes }, ..self }
    }

    /// Keeps its shortcuts out of the hint bar.
    pub fn unhinted(self) -> Self {
        Button { attributes: Attributes { is_unhinted: true, ..self.attributes }, ..self }
    }
}

impl Pane<'_> {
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

    /// Offers a button's shortcuts without drawing it.
    pub fn shortcut<A>(&mut self, button: Button<A>) -> Option<A> {
        if button.attributes.is_disabled || button.attributes.shortcuts.is_empty() {
            return None;
        }
        if !button.attributes.is_unhinted {
            let verb = self.label_of(&button);
            self.controls.hint(Hint { intents: button.attributes.shortcuts, verb });
        }
        (self.controls.take(button.attributes.shortcuts)
            && (button.attributes.repeats || !self.controls.is_repeat))
            .then_some(button.action)
    }

    /// Draws a button, and gives its action if any device chose it.
    pub fn button_at<A>(&mut self, rect: Rect, button: Button<A>) -> Option<A> {
        let id = self.control_id((button.attributes.name, button.attributes.index));
        let label = self.label_of(&button);
        let enabled = !button.attributes.is_disabled;
        let is_focused =
            self.controls.add(Control { id, label: label.clone(), rect, kind: Kind::Button, enabled });
        if button.attributes.is_home {
            self.controls.set_home(id);
        }
        let response = self.ui.interact(rect, id, Sense::CLICK);

        let (fill, ink) = match (enabled, is_focused) {
            (false, _) => (PANEL, FAINT),
            (_, true) if response.hovered() => (GOLD.lerp_to_gamma(CREAM, 0.25), INK),
            (_, true) => (GOLD, INK),
            _ if response.hovered() => (HOVERED, CREAM),
            _ => (RAISED, CREAM),
        };
        let painter = self.ui.painter();
        // A button that is disabled is only an outline.
        painter.rect(
            rect,
            RADIUS,
            fill,
            Stroke::new(1.0, if enabled { fill } else { RAISED }),
            StrokeKind::Inside,
        );
        if is_focused {
            theme::focus_ring(painter, rect, RADIUS);
        }
        if let Some(on) = button.attributes.on {
            draw_lamp(painter, rect, on, if is_focused || !enabled { ink } else { GOLD });
        }
        // A larger label keeps clear of the lamp.
        let lift =
            if button.attributes.on.is_some() { (self.zoomed(BODY) - BODY).max(0.0) / 2.0 } else { 0.0 };
        self.write_centred(
            rect.shrink2(vec2(4.0, 0.0)).translate(vec2(0.0, -lift)),
            &label,
            theme::strong(BODY),
            ink,
        );

        if enabled && (self.clicked(&response, id) || is_focused && self.controls.take(&[Intent::Confirm])) {
            return Some(button.action);
        }
        self.shortcut(button)
    }

    /// By what factor its label could grow, and still leave a margin.
    fn room_to_grow<A>(&self, rect: Rect, button: &Button<A>) -> f32 {
        (rect.width() - 16.0) / self.width_of(&self.label_of(button), &theme::strong(BODY))
    }

    fn label_of<A>(&self, button: &Button<A>) -> String {
        button.attributes.label.clone().unwrap_or_else(|| self.text.get(button.attributes.name))
    }
}

/// A switch has a bar under its label, short and dim when off. When on, it is outlined too.
fn draw_lamp(painter: &egui::Painter, rect: Rect, on: bool, lit: Color32) {
    let (width, colour) = if on { (28.0, lit) } else { (12.0, FAINT) };
    painter.rect_filled(
        Rect::from_center_size(rect.center_bottom() - vec2(0.0, 6.5), vec2(width, 3.0)),
        1.5,
        colour,
    );
    if on {
        painter.rect_stroke(rect, RADIUS, Stroke::new(1.5, lit), StrokeKind::Inside);
    }
}
