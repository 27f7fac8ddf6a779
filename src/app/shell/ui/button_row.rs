//! Buttons in a pane: laying them out in rows, drawing them, and taking their clicks and shortcuts.

use bevy_egui::egui::{Rect, Sense, Stroke, StrokeKind, vec2};

use super::button::{Attributes, Button};
use super::pane::Pane;
use super::theme::{self, BODY, CREAM, FAINT, GAP, GOLD, HOVERED, INK, MUTED, PANEL, RADIUS, RAISED};
use crate::app::shell::input::{Control, Hint, Intent, Kind};

const ROW_HEIGHT: f32 = 46.0;

impl Pane<'_> {
    /// Buttons side by side.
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
            place_in(rect, row)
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
        if button.attributes.is_main {
            self.controls.set_main(id);
        }
        let response = self.ui.interact(rect, id, Sense::CLICK);
        self.draw_button(rect, &button.attributes, &label, (is_focused, response.hovered()));

        let is_slip = button.attributes.is_irreversible && self.is_left_over_click(&response, id);
        let is_clicked = enabled && !is_slip && self.clicked(&response, id);
        if is_clicked || enabled && is_focused && self.controls.take(&[Intent::Confirm]) {
            return Some(button.action);
        }
        self.shortcut(button)
    }

    /// The focus is a pale ring, the chosen option has gold lines, and the main action is filled with gold.
    fn draw_button(
        &self,
        rect: Rect,
        button: &Attributes,
        label: &str,
        (is_focused, is_hovered): (bool, bool),
    ) {
        let is_on = button.on == Some(true);
        let (fill, ink) = match (button.is_disabled, button.is_main) {
            (true, _) => (PANEL, FAINT),
            (_, true) if is_hovered => (GOLD.lerp_to_gamma(CREAM, 0.25), INK),
            (_, true) => (GOLD, INK),
            _ if is_hovered => (HOVERED, CREAM),
            _ if button.is_tab && !is_on => (PANEL, MUTED),
            _ => (RAISED, CREAM),
        };
        let lit = if button.is_disabled { FAINT } else { GOLD };
        let outline = match (button.is_tab, is_on, button.is_disabled) {
            (false, true, _) => Stroke::new(1.5, lit),
            (false, _, true) => Stroke::new(1.0, RAISED),
            _ => Stroke::NONE,
        };
        let painter = self.ui.painter();
        painter.rect(rect, RADIUS, fill, outline, StrokeKind::Inside);
        if is_focused {
            theme::focus_ring(painter, rect.shrink(1.0), RADIUS - 1.0);
        }
        if let Some(icon) = button.icon {
            return icon(painter, rect.center(), ink);
        }
        // A switch has a bar under its label, which is short and dim while it is off.
        let bar = match (button.on, button.is_tab) {
            (Some(true), true) => Some((1.5, rect.width() * 0.56, lit)),
            (Some(true), false) => Some((6.5, 28.0, lit)),
            (Some(false), false) => Some((6.5, 12.0, FAINT)),
            _ => None,
        };
        if let Some((height, width, colour)) = bar {
            painter.rect_filled(
                Rect::from_center_size(rect.center_bottom() - vec2(0.0, height), vec2(width, 3.0)),
                1.5,
                colour,
            );
        }
        // A larger label keeps clear of the bar.
        let lift = if bar.is_some() { (self.zoomed(BODY) - BODY).max(0.0) / 2.0 } else { 0.0 };
        self.write_centred(
            rect.shrink2(vec2(4.0, 0.0)).translate(vec2(0.0, -lift)),
            label,
            theme::strong(BODY),
            ink,
        );
    }

    /// By what factor its label could grow, and still leave a margin.
    fn room_to_grow<A>(&self, rect: Rect, button: &Button<A>) -> f32 {
        (rect.width() - 16.0) / self.width_of(&self.label_of(button), &theme::strong(BODY))
    }

    fn label_of<A>(&self, button: &Button<A>) -> String {
        button.attributes.label.clone().unwrap_or_else(|| self.text.get(button.attributes.name))
    }
}

/// Shares a row's width out by weight.
fn place_in<A>(rect: Rect, row: Vec<Button<A>>) -> impl Iterator<Item = (Rect, Button<A>)> {
    let weight = |button: &Button<A>| button.attributes.weight.unwrap_or(1.0);
    let unit = (rect.width() + GAP - GAP * row.len() as f32) / row.iter().map(weight).sum::<f32>();
    let mut left = rect.left();
    row.into_iter().map(move |button| {
        let cell = rect.with_min_x(left).with_max_x(left + unit * weight(&button));
        left = cell.right() + GAP;
        (cell, button)
    })
}
