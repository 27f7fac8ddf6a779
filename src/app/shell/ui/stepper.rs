//! Settings: a name beside a control, and the stepper that goes up and down through a setting's values.

use bevy_egui::egui::{Align2, Rect, Sense, Stroke, StrokeKind, vec2};

use super::element::{Element, row};
use super::flex::Node;
use super::label::line;
use super::pane::Pane;
use super::theme::{self, BODY, DISABLED, FAINT, GOLD, HOVERED, MUTED, RADIUS, RAISED, TEXT};
use super::typeset::{Words, type_size};
use crate::app::shell::input::{Direction, Hint, Intent, Role, Widget};

const SETTING_HEIGHT: f32 = 36.0;
const ARROW_WIDTH: f32 = 44.0;

/// A row with the message `name` beside its control.
pub fn labelled<'a, A: 'a>(name: &'static str, control: Element<'a, A>) -> Element<'a, A> {
    setting_row(name, true, control)
}

fn setting_row<'a, A: 'a>(name: &'static str, enabled: bool, control: Element<'a, A>) -> Element<'a, A> {
    // In a row of its own a long name shrinks, and so the controls stay in line.
    let name = row![line(name).colour(if enabled { MUTED } else { FAINT })];
    row![name, control.weight(1.6)].height(SETTING_HEIGHT)
}

/// Gives the value that the player has stepped to. With fewer than two `values` it is disabled.
pub fn stepper<'a, T: Copy + PartialEq + 'a, W: Into<Words>>(
    name: &'static str,
    value: T,
    values: impl IntoIterator<Item = T>,
    describe: impl FnOnce(T) -> W,
) -> Element<'a, T> {
    let (values, shown) = (Vec::from_iter(values), describe(value).into());
    let (enabled, at) = (values.len() > 1, values.iter().position(|other| *other == value).unwrap_or(0));
    let control = Element::new(Node::default(), move |pane, node| {
        let next = |step| at.checked_add_signed(step).and_then(|next| values.get(next)).copied();
        let value = Some(shown.in_language(pane.text));
        let widget = Widget { value, enabled, ..pane.control(name, Role::Stepper, node.rect) };
        let (is_focused, stepped) = pane.arrows(widget, [-1, 1].map(|step| next(step).is_some()));
        if enabled && is_focused && pane.controls.take(&[Intent::Confirm]) {
            return Some(values[(at + 1) % values.len()]);
        }
        next(stepped?.step().x as isize)
    });
    setting_row(name, enabled, control)
}

/// A stepper that changes `value` itself.
pub fn setting<'a, A: 'a, T: Copy + PartialEq + 'a, W: Into<Words>>(
    name: &'static str,
    value: &'a mut T,
    values: impl IntoIterator<Item = T>,
    describe: impl FnOnce(T) -> W,
) -> Element<'a, A> {
    stepper(name, *value, values, describe).store(value)
}

/// The same, over values that each have a message.
pub fn choice<'a, A: 'a, T: Copy + PartialEq + 'a>(
    name: &'static str,
    value: &'a mut T,
    named: &[(T, &'static str)],
) -> Element<'a, A> {
    let describe = |value| {
        named.iter().find(|one| one.0 == value).map_or(String::new().into(), |one| Words::from(one.1))
    };
    setting(name, value, named.iter().map(|one| one.0), describe)
}

/// A setting that does not apply. It keeps its row, so that the dialog does not jump under the pointer.
pub fn unused<'a, A: 'a>(name: &'static str) -> Element<'a, A> {
    let control = Element::new(Node::default(), move |pane, node| {
        pane.arrows(Widget { enabled: false, ..pane.control(name, Role::Stepper, node.rect) }, [false; 2]);
        None
    });
    setting_row(name, false, control)
}

impl Pane<'_> {
    /// A value between two arrows, each of which may lead somewhere. Gives whether it has the focus, and any step.
    pub(super) fn arrows(&mut self, widget: Widget, leads_on: [bool; 2]) -> (bool, Option<Direction>) {
        let Widget { id, rect, enabled, .. } = widget;
        let shown = widget.value.clone().unwrap_or_default();
        let (is_focused, painter) = (self.add(widget), self.painter().clone());
        let [fill, ink] =
            if enabled { [RAISED, TEXT] } else { [DISABLED, FAINT] }.map(|tone| tone.on(&painter));
        painter.rect(rect, RADIUS, fill, Stroke::new(1.0, RAISED.on(&painter)), StrokeKind::Inside);
        if is_focused {
            theme::focus_ring(&painter, rect.shrink(2.0), RADIUS - 2.0);
            self.controls
                .hint(Hint { intents: &[Intent::Move(Direction::Left)], verb: self.text.get("hint-change") });
        }
        let font = theme::strong(type_size(BODY, self.zoom));
        self.draw_line(rect.shrink2(vec2(ARROW_WIDTH, 0.0)), Align2::CENTER_CENTER, &shown, font, ink);

        let mut stepped = None;
        let ends = [(Direction::Left, Align2::LEFT_CENTER), (Direction::Right, Align2::RIGHT_CENTER)];
        for ((direction, align), is_open) in ends.into_iter().zip(leads_on) {
            let arrow: Rect = align.align_size_within_rect(vec2(ARROW_WIDTH, rect.height()), rect);
            let response = self.ui.interact(arrow, id.with(direction), Sense::CLICK);
            if response.hovered() && is_open {
                painter.rect_filled(arrow.shrink(2.0), RADIUS - 2.0, HOVERED.on(&painter));
            }
            let tip = vec2(3.0 * direction.step().x as f32, 0.0);
            let chevron =
                [vec2(0.0, -6.0) - tip, tip, vec2(0.0, 6.0) - tip].map(|point| arrow.center() + point);
            painter.line(
                chevron.into(),
                Stroke::new(2.0, if is_open { GOLD.on(&painter) } else { FAINT.on(&painter) }),
            );
            if enabled
                && (self.clicked(&response, id)
                    || is_focused && self.controls.take(&[Intent::Move(direction)]))
            {
                stepped = Some(direction);
            }
        }
        (is_focused, stepped)
    }
}
