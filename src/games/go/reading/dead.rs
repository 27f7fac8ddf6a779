//! The stones that the players agree are dead.

use std::collections::BTreeSet;

use crate::games::go::{Board, Point};

/// A marking of dead stones, by point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeadStones(BTreeSet<Point>);

impl DeadStones {
    pub fn contains(&self, point: Point) -> bool {
        self.0.contains(&point)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0.iter().copied()
    }

    /// Marks the whole group on `point` as dead, or as alive again. An empty point changes nothing.
    pub fn toggle(&mut self, board: &Board, point: Point) {
        let group = board.group(point);
        if self.contains(point) {
            self.0.retain(|stone| !group.contains(stone));
        } else {
            self.0.extend(group);
        }
    }

    /// The board without them.
    pub fn removed_from(&self, board: &Board) -> Board {
        let mut living = board.clone();
        for point in self.points().filter(|&point| board.get(point).is_some()) {
            living.set(point, None);
        }
        living
    }
}

impl FromIterator<Point> for DeadStones {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> DeadStones {
        DeadStones(points.into_iter().collect())
    }
}
