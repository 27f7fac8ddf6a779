//! A board as a control: a grid with a cursor, for the mouse and the arrows alike.

use bevy::math::IVec2;
use bevy_egui::egui::{Pos2, Rect, Sense, vec2};

use super::pane::Pane;
use crate::app::shell::input::{Device, Direction, Hint, Intent, Role, Widget};

/// Equal cells that fill a rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub rect: Rect,
    pub cells: IVec2,
}

impl Grid {
    pub fn cell(&self, at: IVec2) -> Rect {
        let size = self.rect.size() / vec2(self.cells.x as f32, self.cells.y as f32);
        Rect::from_min_size(self.rect.min + size * vec2(at.x as f32, at.y as f32), size)
    }

    fn cell_under(&self, pointer: Pos2) -> IVec2 {
        let part = (pointer - self.rect.min) / self.rect.size();
        self.keep_inside(IVec2::new(
            (part.x * self.cells.x as f32) as i32,
            (part.y * self.cells.y as f32) as i32,
        ))
    }

    fn keep_inside(&self, at: IVec2) -> IVec2 {
        at.clamp(IVec2::ZERO, self.cells - 1)
    }
}

/// The cell that the arrows or the pointer are on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cursor {
    /// `None` stands for the centre of whatever board it is on.
    at: Option<IVec2>,
    /// The board has the focus, and the mouse is not in use, so the cursor is drawn.
    pub is_shown: bool,
    /// The next press would land here, so a ghost piece is drawn.
    pub is_aiming: bool,
    /// The arrows are wanted elsewhere, so the board gets the focus only when it is asked for.
    pub keeps_aside: bool,
}

impl Cursor {
    pub fn on(&self, grid: &Grid) -> IVec2 {
        grid.keep_inside(self.at.unwrap_or(grid.cells / 2))
    }
}

impl Pane<'_> {
    /// Moves the cursor, and gives the cell that any device chose. `verb` names that choice in the hint bar.
    /// Without one, the board is disabled.
    pub fn board(&mut self, grid: Grid, cursor: &mut Cursor, verb: Option<&str>) -> Option<IVec2> {
        let widget = Widget { enabled: verb.is_some(), ..self.control("board", Role::Board, grid.rect) };
        let Widget { id, enabled, .. } = widget;
        let is_focused = self.add(widget);
        if enabled && !cursor.keeps_aside {
            self.controls.set_home(id);
        }
        let response = self.ui.interact(grid.rect, id, Sense::CLICK);
        let by_mouse = self.controls.device == Device::Mouse;
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let pointer =
            pointer.filter(|&pointer| (by_mouse || response.clicked()) && grid.rect.contains(pointer));
        cursor.is_shown = enabled && is_focused && !by_mouse;
        cursor.is_aiming = cursor.is_shown || enabled && pointer.is_some();
        let verb = self.text.get(verb?);
        if is_focused || by_mouse {
            self.controls.hint(Hint { intents: &[Intent::Confirm], verb });
        }

        if let Some(pointer) = pointer {
            cursor.at = Some(grid.cell_under(pointer));
        }
        for direction in Direction::ALL {
            if is_focused && self.controls.take(&[Intent::Move(direction)]) {
                cursor.at = Some(grid.keep_inside(cursor.on(&grid) + direction.step()));
            }
        }
        if self.clicked(&response, id) {
            if !cursor.keeps_aside {
                self.controls.give_focus(id);
            }
            return Some(cursor.on(&grid));
        }
        (is_focused && self.controls.take(&[Intent::Confirm])).then(|| cursor.on(&grid))
    }
}
