//! A button: one action, with its label, its shortcuts and whether the rules allow it now.

use bevy_egui::egui::{self, Color32, Id, Rect, Sense, Stroke, StrokeKind, vec2};

use super::focus::{Control, Kind};
use super::hints::Hint;
use super::pane::Pane;
use super::theme::{self, BODY, CREAM, FAINT, GOLD, HOVERED, INK, PANEL, RADIUS, RAISED};
use crate::app::shell::input::Intent;

pub struct Button<A> {
    action: A,
    /// Tells it from the other controls, and names its message.
    name: &'static str,
    index: usize,
    label: Option<String>,
    enabled: bool,
    on: Option<bool>,
    is_home: bool,
    shortcuts: &'static [Intent],
    is_hinted: bool,
    repeats: bool,
}

impl<A> Button<A> {
    pub fn new(name: &'static str, action: A) -> Button<A> {
        Button {
            action,
            name,
            index: 0,
            label: None,
            enabled: true,
            on: None,
            is_home: false,
            shortcuts: &[],
            is_hinted: true,
            repeats: false,
        }
    }

    /// A label in place of the message that it is named after.
    pub fn label(self, label: String) -> Self {
        Button { label: Some(label), ..self }
    }

    /// Tells apart buttons of one name.
    pub fn index(self, index: usize) -> Self {
        Button { index, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Button { enabled, ..self }
    }

    /// Makes it a switch.
    pub fn on(self, on: bool) -> Self {
        Button { on: Some(on), ..self }
    }

    /// The focus jumps here when this becomes true.
    pub fn home(self, is_home: bool) -> Self {
        Button { is_home, ..self }
    }

    pub fn shortcuts(self, shortcuts: &'static [Intent]) -> Self {
        Button { shortcuts, ..self }
    }

    /// Lets a shortcut act again and again while it is held.
    pub fn repeating(self) -> Self {
        Button { repeats: true, ..self }
    }

    /// Keeps its shortcuts out of the hint bar.
    pub fn unhinted(self) -> Self {
        Button { is_hinted: false, ..self }
    }
}

impl Pane<'_> {
    /// Offers a button's shortcuts without drawing it.
    pub fn shortcut<A>(&mut self, button: Button<A>) -> Option<A> {
        if !button.enabled || button.shortcuts.is_empty() {
            return None;
        }
        if button.is_hinted {
            let verb = self.label_of(&button);
            self.controls.hint(Hint { intents: button.shortcuts, verb });
        }
        (self.controls.take(button.shortcuts) && (button.repeats || !self.controls.is_repeat))
            .then_some(button.action)
    }

    /// Draws a button, and gives its action if any device chose it.
    pub fn button_at<A>(&mut self, rect: Rect, button: Button<A>) -> Option<A> {
        let id = self.control_id((button.name, button.index));
        let label = self.label_of(&button);
        let enabled = button.enabled;
        let is_focused =
            self.controls.add(Control { id, label: label.clone(), rect, kind: Kind::Button, enabled });
        if button.is_home {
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
        if let Some(on) = button.on {
            draw_lamp(painter, rect, on, if is_focused || !enabled { ink } else { GOLD });
        }
        // A larger label keeps clear of the lamp.
        let lift = if button.on.is_some() { (self.zoomed(BODY) - BODY).max(0.0) / 2.0 } else { 0.0 };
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
    pub(super) fn room_to_grow<A>(&self, rect: Rect, button: &Button<A>) -> f32 {
        (rect.width() - 16.0) / self.width_of(&self.label_of(button), &theme::strong(BODY))
    }

    fn label_of<A>(&self, button: &Button<A>) -> String {
        button.label.clone().unwrap_or_else(|| self.text.get(button.name))
    }

    /// In a dialog the focus follows a click. In a scene it stays, so that Enter keeps its meaning.
    pub(super) fn clicked(&mut self, response: &egui::Response, id: Id) -> bool {
        if !response.clicked() {
            return false;
        }
        // The second half of a double click is not meant for whatever the first half put in its place.
        let is_another = self.controls.last_clicked.replace(id) != Some(id);
        if is_another && (response.double_clicked() || response.triple_clicked()) {
            return false;
        }
        self.controls.stir();
        if self.controls.is_in_dialog() {
            self.controls.give_focus(id);
        }
        true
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
