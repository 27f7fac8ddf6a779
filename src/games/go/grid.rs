//! One value for each point of a board.

use std::ops::{Index, IndexMut};

use super::{Point, Size};

/// A table indexed by [`Point`], stored in rows from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(size: Size, value: impl FnMut(Point) -> T) -> Grid<T> {
        Grid { size, values: size.points().map(value).collect() }
    }

    pub fn filled(size: Size, value: T) -> Grid<T>
    where
        T: Clone,
    {
        Grid { size, values: vec![value; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` off the board, where indexing would be a bug.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.size.contains(point).then(|| &self[point])
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.values[self.size.index_of(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.values[self.size.index_of(point)]
    }
}

impl Size {
    /// `start`, which is on the board, and every point that it reaches through points that are `inside`.
    pub fn flood(self, start: Point, inside: impl Fn(Point) -> bool) -> Vec<Point> {
        self.flood_until(start, inside, |_| false).unwrap_or_default()
    }

    /// Floods likewise, but gives up with `None` on touching an outside point that is an `exit`.
    pub(super) fn flood_until(
        self,
        start: Point,
        inside: impl Fn(Point) -> bool,
        exit: impl Fn(Point) -> bool,
    ) -> Option<Vec<Point>> {
        let mut seen = [[false; Size::MAX as usize]; Size::MAX as usize];
        let mut first_visit =
            |point: Point| !std::mem::replace(&mut seen[usize::from(point.y)][usize::from(point.x)], true);
        first_visit(start);
        let mut found = vec![start];
        let mut next = 0;
        while let Some(&point) = found.get(next) {
            next += 1;
            for neighbour in self.neighbours(point).filter(|&neighbour| first_visit(neighbour)) {
                if inside(neighbour) {
                    found.push(neighbour);
                } else if exit(neighbour) {
                    return None;
                }
            }
        }
        Some(found)
    }
}
