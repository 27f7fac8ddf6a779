//! The editing tools, and what each does to a point.

use super::Session;
use crate::games::go::record::Mark;
use crate::games::go::{Colour, Point};

/// What choosing a point sets up or marks.
#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    Stone(Colour),
    /// Removes a point's mark or, if it has none, its stone.
    Erase,
    Mark(Mark),
    /// The next free letter.
    Letter,
    /// The next free number.
    Number,
}

impl Session {
    /// Used again on the same point, a tool takes away what it put there.
    pub fn use_tool(&mut self, tool: &Tool, point: Point) {
        match *tool {
            Tool::Erase if self.marks().contains_key(&point) => self.set_mark(point, None),
            Tool::Erase => self.set_stone(point, None),
            Tool::Stone(colour) if self.game().board().get(point) == Some(colour) => {
                self.set_stone(point, None)
            }
            Tool::Stone(colour) => self.set_stone(point, Some(colour)),
            Tool::Mark(ref mark) => self.toggle_mark(point, mark.clone()),
            Tool::Letter => self.toggle_mark(point, self.next_letter()),
            Tool::Number => self.toggle_mark(point, self.next_number()),
        }
    }
}
