//! The eight ways to turn and mirror a board, numbered as KataGo numbers them.

use crate::games::go::{Point, Size};

/// One view of a board.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    size: Size,
    number: u8,
}

impl Symmetry {
    /// In `number`, 1 flips the rows and 2 the columns. Then 4 transposes the board, if it is square.
    pub fn new(size: Size, number: u8) -> Symmetry {
        Symmetry { size, number }
    }

    /// Where `point` comes in the network's rows.
    pub fn index(self, Point { x, y }: Point) -> usize {
        let (width, height) = (self.size.width(), self.size.height());
        let y = if self.number & 1 == 0 { y } else { height - 1 - y };
        let x = if self.number & 2 == 0 { x } else { width - 1 - x };
        let (x, y) = if self.number & 4 != 0 && width == height { (y, x) } else { (x, y) };
        usize::from(y) * usize::from(width) + usize::from(x)
    }
}
