//! Controls that scroll: a list to choose from, and a text to read.

use std::ops::Range;
use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, Galley, Id, Rect, Sense, pos2, vec2};

use super::pane::Pane;
use super::theme::{self, BODY, CREAM, FAINT, HOVERED, NIGHT, RADIUS, RAISED};
use crate::app::shell::input::{Control, Direction, Intent, Kind, PadButton};

const ROW: f32 = 34.0;
const BAR_WIDTH: f32 = 14.0;
/// Laying out more would stall the frame. The rest is still in the record.
const LONGEST_TEXT: usize = 20_000;

/// Where a list stands.
#[derive(Clone, Copy, Default)]
pub struct ListPlace {
    pub selected: usize,
    top: usize,
}

impl ListPlace {
    pub fn at(row: usize) -> ListPlace {
        ListPlace { selected: row, top: row }
    }
}

impl Pane<'_> {
    /// Shows `shown` of `count` rows, and gives the one that any device chose.
    pub fn list(
        &mut self,
        name: &str,
        place: &mut ListPlace,
        (shown, count): (usize, usize),
        describe: impl Fn(usize) -> String,
    ) -> Option<usize> {
        let (id, rect) = (self.control_id(name), self.strip(ROW * shown as f32 + 8.0));
        let is_focused = self.controls.add(Control {
            id,
            label: self.text.get(name),
            rect,
            kind: Kind::List,
            enabled: count > 0,
        });
        self.controls.set_home(id);
        let pitch = ROW * self.stretch;
        self.ui.painter().rect_filled(rect, RADIUS, NIGHT);
        if is_focused {
            theme::focus_ring(self.ui.painter(), rect.shrink(2.0), RADIUS - 2.0);
            let selected = self.step_by_keys(place.selected, count.saturating_sub(1), shown);
            if selected != place.selected {
                *place = ListPlace {
                    selected,
                    top: place.top.clamp((selected + 1).saturating_sub(shown), selected),
                };
            }
        }
        place.top = self.scroll_by_mouse(id, rect, place.top..place.top + shown, count);

        let mut chosen = None;
        for row in (place.top..count).take(shown) {
            let corner = rect.min + vec2(4.0, 4.0 + pitch * (row - place.top) as f32);
            let line = Rect::from_min_size(corner, vec2(rect.width() - 8.0 - BAR_WIDTH, pitch));
            let response = self.ui.interact(line, id.with(row), Sense::CLICK);
            let fill = match row == place.selected {
                true if is_focused => HOVERED,
                _ if response.hovered() => HOVERED,
                true => RAISED,
                false => Color32::TRANSPARENT,
            };
            self.ui.painter().rect_filled(line, RADIUS - 3.0, fill);
            self.write_fitted(
                line.shrink2(vec2(10.0, 0.0)),
                Align2::LEFT_CENTER,
                &describe(row),
                theme::plain(BODY),
                CREAM,
            );
            if self.clicked(&response, id) && !response.double_clicked() {
                (place.selected, chosen) = (row, Some(row));
            }
        }
        chosen
            .or((is_focused && count > 0 && self.controls.take(&[Intent::Confirm])).then_some(place.selected))
    }

    /// Text in `rect`. If there is more than fits, it takes the focus and scrolls.
    pub fn reader(&mut self, name: &str, rect: Rect, text: &str, colour: Color32) {
        let galley = self.lay_out(text, colour, rect.width());
        let line = galley.size().y / galley.rows.len().max(1) as f32;
        let (id, count, shown) = (self.control_id(name), galley.rows.len(), (rect.height() / line) as usize);
        let mut top = 0;
        if count > shown {
            let key = Id::new(galley.text());
            top = self
                .ui
                .data(|data| data.get_temp(id))
                .filter(|&(of, _): &(Id, usize)| of == key)
                .map_or(0, |kept| kept.1);
            if self.controls.add(Control {
                id,
                label: self.text.get(name),
                rect,
                kind: Kind::List,
                enabled: true,
            }) {
                theme::focus_ring(self.ui.painter(), rect.expand(3.0), RADIUS - 4.0);
                top = self.step_by_keys(top, count - shown, shown);
            }
            top = self.scroll_by_mouse(id, rect, top..top + shown, count);
            self.ui.data_mut(|data| data.insert_temp(id, (key, top)));
        }
        let clip = Rect::from_min_size(rect.min, vec2(rect.width(), line * shown as f32));
        self.ui.painter().with_clip_rect(clip).galley(
            rect.min - vec2(0.0, line * top as f32),
            galley,
            colour,
        );
    }

    /// The strip in which `reader` would show all of a text.
    pub fn height_of(&self, text: &str) -> f32 {
        (self.lay_out(text, CREAM, self.ui.available_width()).size().y + 4.0) / self.stretch
    }

    fn lay_out(&self, text: &str, colour: Color32, width: f32) -> Arc<Galley> {
        let text = &text[..text.floor_char_boundary(LONGEST_TEXT)];
        self.wrap(text.into(), self.zoomed(BODY), colour, width - BAR_WIDTH)
    }

    /// An arrow at either end is left for the focus, which then moves on.
    fn step_by_keys(&mut self, at: usize, last: usize, page: usize) -> usize {
        let page = page as isize;
        let step = match self.controls.intent() {
            Some(Intent::Move(Direction::Up)) if at > 0 => -1,
            Some(Intent::Move(Direction::Down)) if at < last => 1,
            Some(Intent::PageUp | Intent::Pad(PadButton::LeftBumper)) => -page,
            Some(Intent::PageDown | Intent::Pad(PadButton::RightBumper)) => page,
            Some(Intent::Home | Intent::Pad(PadButton::LeftTrigger)) => isize::MIN,
            Some(Intent::End | Intent::Pad(PadButton::RightTrigger)) => isize::MAX,
            _ => return at,
        };
        self.controls.take(self.controls.intent().as_slice());
        at.saturating_add_signed(step).min(last)
    }

    /// Draws the scroll bar, and gives the top row after the wheel or a drag.
    fn scroll_by_mouse(&mut self, id: Id, rect: Rect, rows: Range<usize>, count: usize) -> usize {
        let Some(last) = count.checked_sub(rows.len()).filter(|&last| last > 0) else { return 0 };
        let mut top = rows.start;
        for direction in [Direction::Up, Direction::Down] {
            if self.ui.rect_contains_pointer(rect) && self.controls.take(&[Intent::Wheel(direction)]) {
                top = top.saturating_add_signed(3 * direction.step().y as isize);
            }
        }
        let track =
            Rect::from_min_max(pos2(rect.right() - BAR_WIDTH, rect.top()), rect.max).shrink2(vec2(0.0, 6.0));
        let length = (track.height() * rows.len() as f32 / count as f32).max(24.0);
        let travel = track.height() - length;
        if let Some(pointer) =
            self.ui.interact(track, id.with("bar"), Sense::CLICK | Sense::DRAG).interact_pointer_pos()
        {
            top = ((pointer.y - track.top() - length / 2.0) / travel * last as f32).round() as usize;
        }
        let top = top.min(last);
        let thumb =
            Rect::from_min_size(track.min + vec2(4.0, travel * top as f32 / last as f32), vec2(6.0, length));
        self.ui.painter().rect_filled(thumb, 3.0, FAINT);
        top
    }
}
