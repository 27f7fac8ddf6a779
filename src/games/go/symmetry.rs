//! The eight ways to turn and mirror a board, numbered as KataGo numbers them.

use super::{Point, Size};

/// One view of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    size: Size,
    number: u8,
}

impl Symmetry {
    /// In `number`, 1 flips the rows and 2 the columns. Then 4 transposes the board, if it is square.
    pub fn new(size: Size, number: u8) -> Symmetry {
        Symmetry { size, number: number & if size.width() == size.height() { 7 } else { 3 } }
    }

    /// The first leaves the board as it is. A board that is not square has four.
    pub fn all(size: Size) -> impl Iterator<Item = Symmetry> + Clone {
        (0..=Symmetry::new(size, 7).number).map(move |number| Symmetry { size, number })
    }

    /// Whether rows become columns.
    pub fn transposes(self) -> bool {
        self.number & 4 != 0
    }

    /// Where `point`, which is on the board, goes.
    pub fn apply(self, point: Point) -> Point {
        self.transpose(self.flip(point))
    }

    /// The reverse of [`Symmetry::apply`].
    pub fn undo(self, point: Point) -> Point {
        self.flip(self.transpose(point))
    }

    /// Where `point` comes in the network's rows.
    pub fn index(self, point: Point) -> usize {
        self.size.index_of(self.apply(point))
    }

    fn flip(self, Point { x, y }: Point) -> Point {
        Point {
            x: if self.number & 2 == 0 { x } else { self.size.width() - 1 - x },
            y: if self.number & 1 == 0 { y } else { self.size.height() - 1 - y },
        }
    }

    fn transpose(self, Point { x, y }: Point) -> Point {
        if self.transposes() { Point { x: y, y: x } } else { Point { x, y } }
    }
}
