//! Buttons as elements: drawing them, and taking their clicks and shortcuts.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, vec2};

use super::button::{Attributes, Button};
use super::element::{Children, Element, row_of};
use super::flex::Node;
use super::pane::Pane;
use super::theme::{
    self, BODY, DISABLED, FAINT, GOLD, HOVERED, INK, MAIN, MUTED, PANEL, RADIUS, RAISED, TEXT, Tone,
};
use super::typeset::{Flow, Run};
use crate::app::shell::input::{Direction, Hint, Intent, Role, Widget};

const ROW_HEIGHT: f32 = 46.0;

/// Buttons side by side, at their usual height.
pub fn buttons<'a, A: 'a>(buttons: impl IntoIterator<Item = Button<A>>) -> Element<'a, A> {
    row_of(buttons).height(ROW_HEIGHT)
}

impl<'a, A: 'a> Children<'a, A> for Button<A> {
    fn add_to(self, elements: &mut Vec<Element<'a, A>>) {
        elements.push(self.element());
    }
}

impl<'a, A: 'a> Button<A> {
    pub fn element(self) -> Element<'a, A> {
        let Attributes { icon, weight, .. } = self.attributes;
        let run = Run { font: theme::strong(BODY), ..Run::new(self.words(), Flow::Line) };
        let node = Node {
            run: icon.is_none().then_some(run),
            weight: weight.unwrap_or(1.0),
            padding: vec2(if weight == Some(0.0) { 18.0 } else { 7.0 }, 6.0),
            ..Node::default()
        };
        Element::new(node, move |pane, node| pane.button(self, node))
    }

    /// The button with `face` on it in place of its label.
    pub fn with_face(self, face: Element<'a, A>) -> Element<'a, A> {
        face.over(move |pane, node| pane.button(self, node))
    }
}

impl Pane<'_> {
    /// Takes a button's shortcuts, whether it is drawn or not.
    pub(super) fn shortcut<A>(&mut self, button: Button<A>) -> Option<A> {
        let Attributes { shortcuts, is_disabled, is_unhinted, repeats, .. } = button.attributes;
        if is_disabled || shortcuts.is_empty() {
            return None;
        }
        if !is_unhinted {
            self.controls.hint(Hint { intents: shortcuts, verb: button.words().in_language(self.text) });
        }
        (self.controls.take(shortcuts) && (repeats || !self.controls.is_repeat)).then_some(button.action)
    }

    fn button<A>(&mut self, button: Button<A>, node: &Node) -> Option<A> {
        let attributes @ &Attributes { name, index, on, .. } = &button.attributes;
        let (id, enabled) = (self.id_of((name, index)), !attributes.is_disabled);
        let role = match on {
            _ if attributes.is_tab => Role::Tab,
            Some(_) => Role::Switch,
            None => Role::Button,
        };
        let widget = Widget::new(role, button.words().in_language(self.text), node.rect);
        let is_focused = self.add(Widget { id, name, index, enabled, on, ..widget });
        if attributes.is_home {
            self.controls.set_home(id);
        }
        if attributes.is_main {
            self.controls.set_main(id);
        }
        let response = self.ui.interact(node.rect, id, Sense::CLICK);
        let ink = self.draw_button(node.rect, attributes, response.hovered());
        if is_focused {
            theme::focus_ring(self.painter(), node.rect.shrink(1.0), RADIUS - 1.0);
        }
        self.draw_face(node, attributes, ink);

        let is_slip = attributes.is_irreversible && self.is_left_over_click(&response, id);
        let is_clicked = enabled && !is_slip && self.clicked(&response, id);
        let presses = &[Intent::Confirm, Intent::Move(Direction::Right)][..=usize::from(attributes.opens)];
        if is_clicked || enabled && is_focused && self.controls.take(presses) {
            return Some(button.action);
        }
        self.shortcut(button)
    }

    /// The chosen option has gold lines, and the main action is filled with gold. Gives the colour for its label.
    fn draw_button(&self, rect: Rect, button: &Attributes, is_hovered: bool) -> Color32 {
        let is_on = button.on == Some(true);
        let (fill, ink) = match (button.is_disabled, button.is_main) {
            (true, _) if button.is_quiet => (Color32::TRANSPARENT.into(), FAINT),
            (true, _) => (DISABLED, FAINT),
            (_, true) if is_hovered => (MAIN.dark.lerp_to_gamma(Color32::WHITE, 0.2).into(), INK.into()),
            (_, true) => (MAIN, INK.into()),
            _ if is_hovered && button.is_quiet => (RAISED, TEXT),
            _ if is_hovered => (HOVERED, TEXT),
            _ if button.is_quiet => (Color32::TRANSPARENT.into(), TEXT),
            _ if button.is_tab && !is_on => (PANEL, MUTED),
            _ => (RAISED, TEXT),
        };
        let painter = self.painter();
        let outline = match (button.is_tab || button.is_quiet, is_on, button.is_disabled) {
            (false, true, _) => Stroke::new(1.5, lit(button).on(painter)),
            (false, _, true) => Stroke::new(1.0, RAISED.on(painter)),
            _ => Stroke::NONE,
        };
        painter.rect(rect, RADIUS, fill.on(painter), outline, StrokeKind::Inside);
        ink.on(painter)
    }

    fn draw_face(&self, node: &Node, button: &Attributes, ink: Color32) {
        let Some(run) = &node.run else {
            return button.icon.map_or((), |icon| icon(self.painter(), node.rect.center(), ink));
        };
        // A switch that is on has a bar under its label.
        let bar = match (button.on, button.is_tab) {
            (Some(true), true) => Some((1.5, node.rect.width() * 0.56, lit(button))),
            (Some(true), false) => Some((6.5, 28.0, lit(button))),
            _ => None,
        };
        let mut room = node.rect.shrink2(vec2(4.0, 0.0));
        if let Some((height, width, colour)) = bar {
            let bar = Rect::from_center_size(node.rect.center_bottom() - vec2(0.0, height), vec2(width, 3.0));
            self.painter().rect_filled(bar, 1.5, colour.on(self.painter()));
            // A larger label keeps clear of the bar.
            if !button.is_tab {
                room.max.y -= (run.scaled_font.size - BODY).max(0.0);
            }
        }
        self.draw_line(room, Align2::CENTER_CENTER, &run.string, run.scaled_font.clone(), ink);
    }
}

fn lit(button: &Attributes) -> Tone {
    if button.is_disabled { FAINT } else { GOLD }
}
