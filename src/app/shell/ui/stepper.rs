//! A stepper: a setting that goes up and down through its values.

use bevy_egui::egui::{Align2, Rect, Sense, Stroke, StrokeKind, vec2};

use super::pane::Pane;
use super::theme::{self, BODY, CREAM, FAINT, GOLD, HOVERED, PANEL, RADIUS, RAISED};
use crate::app::shell::input::{Control, Direction, Hint, Intent, Kind};

impl Pane<'_> {
    /// A stepper over values that each have a message.
    pub fn choice<T: Copy + PartialEq>(&mut self, name: &str, value: &mut T, named: &[(T, &str)]) {
        let (text, values): (_, Vec<T>) = (self.text, named.iter().map(|choice| choice.0).collect());
        let describe = |value| named.iter().find(|choice| choice.0 == value).map(|choice| text.get(choice.1));
        self.stepper(name, value, &values, |value| describe(value).unwrap_or_default());
    }

    /// A row that moves `value` through `values`, which may be empty to disable it. Says whether it moved.
    pub fn stepper<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        value: &mut T,
        values: &[T],
        describe: impl Fn(T) -> String,
    ) -> bool {
        let (enabled, at) = (values.len() > 1, values.iter().position(|other| other == value).unwrap_or(0));
        let next = |step| at.checked_add_signed(step).and_then(|next| values.get(next));
        let rect = self.labelled_row(name, enabled);
        let (is_focused, stepped) =
            self.arrows_at(rect, name, &describe(*value), enabled, [-1, 1].map(|step| next(step).is_some()));
        let mut chosen = stepped.and_then(|direction| next(direction.step().x as isize));
        if enabled && is_focused && self.controls.take(&[Intent::Confirm]) {
            chosen = values.get((at + 1) % values.len());
        }
        chosen.map(|&chosen| *value = chosen).is_some()
    }

    /// A value between two arrows, each of which may lead somewhere. Gives whether it has the focus, and any step.
    pub(super) fn arrows_at(
        &mut self,
        rect: Rect,
        name: &str,
        shown: &str,
        enabled: bool,
        [left, right]: [bool; 2],
    ) -> (bool, Option<Direction>) {
        let id = self.control_id(name);
        let is_focused =
            self.controls.add(Control { id, label: self.text.get(name), rect, kind: Kind::Stepper, enabled });
        let painter = self.ui.painter().clone();
        painter.rect(
            rect,
            RADIUS,
            if enabled { RAISED } else { PANEL },
            Stroke::new(1.0, RAISED),
            StrokeKind::Inside,
        );
        if is_focused {
            theme::focus_ring(&painter, rect.shrink(2.0), RADIUS - 2.0);
            self.controls
                .hint(Hint { intents: &[Intent::Move(Direction::Left)], verb: self.text.get("hint-change") });
        }
        let ink = if enabled { CREAM } else { FAINT };
        self.write_fitted(
            rect.shrink2(vec2(44.0, 0.0)),
            Align2::CENTER_CENTER,
            shown,
            theme::strong(BODY),
            ink,
        );

        let mut stepped = None;
        for (direction, align, is_open) in
            [(Direction::Left, Align2::LEFT_CENTER, left), (Direction::Right, Align2::RIGHT_CENTER, right)]
        {
            let step = direction.step().x;
            let arrow: Rect = align.align_size_within_rect(vec2(44.0, rect.height()), rect);
            let response = self.ui.interact(arrow, id.with(direction), Sense::CLICK);
            if response.hovered() && is_open {
                painter.rect_filled(arrow.shrink(2.0), RADIUS - 2.0, HOVERED);
            }
            let tip = vec2(3.0 * step as f32, 0.0);
            let chevron =
                [vec2(0.0, -6.0) - tip, tip, vec2(0.0, 6.0) - tip].map(|point| arrow.center() + point);
            painter.line(chevron.into(), Stroke::new(2.0, if is_open { GOLD } else { FAINT }));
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
