//! The points of a fight, and what the rest of the board means for them.

use super::point_set::PointSet;
use crate::games::go::{Board, ByColour, Colour, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surroundings {
    /// In order.
    pub points: Vec<Point>,
    /// Where a stone of each colour cannot be captured, since it has a liberty or a friend outside.
    pub safe: ByColour<PointSet>,
    /// Where only this colour plays, and only to take one of the opponent's liberties.
    pub territory: ByColour<PointSet>,
}

impl Surroundings {
    /// A stone that reaches an empty point outside has escaped. `None` if there are too many `points`.
    pub fn open(board: &Board, points: Vec<Point>) -> Option<Surroundings> {
        let mut surroundings = Surroundings::of(points)?;
        surroundings.safe = ByColour::from_fn(|colour: Colour| {
            let helps = |next| surroundings.set_of(next).is_empty() && board.get(next) != Some(!colour);
            surroundings.select(|point| board.size().neighbours(point).any(helps))
        });
        Some(surroundings)
    }

    /// The empty points next to `inside` are the `territory` of one side, into which the other cannot escape.
    pub fn closed(board: &Board, inside: &[Point], territory: &ByColour<Vec<Point>>) -> Option<Surroundings> {
        let mut surroundings = Surroundings::of([inside, &territory.black, &territory.white].concat())?;
        for colour in Colour::BOTH {
            let is_territory = |point| territory[colour].contains(&point);
            let is_wall = |point| board.get(point) == Some(colour) && !inside.contains(&point);
            let helps = |point| is_territory(point) || is_wall(point);
            surroundings.territory[colour] = surroundings.select(is_territory);
            let is_helped = |point| inside.contains(&point) && board.size().neighbours(point).any(helps);
            surroundings.safe[colour] = surroundings.select(|point| is_territory(point) || is_helped(point));
        }
        Some(surroundings)
    }

    fn of(mut points: Vec<Point>) -> Option<Surroundings> {
        points.sort_unstable();
        points.dedup();
        let (safe, territory) = Default::default();
        (points.len() <= PointSet::CAPACITY).then_some(Surroundings { points, safe, territory })
    }

    /// Empty for a point outside.
    pub fn set_of(&self, point: Point) -> PointSet {
        self.points.binary_search(&point).map_or(PointSet::EMPTY, PointSet::of)
    }

    pub fn select(&self, test: impl Fn(Point) -> bool) -> PointSet {
        (0..self.points.len()).filter(|&index| test(self.points[index])).map(PointSet::of).collect()
    }
}
