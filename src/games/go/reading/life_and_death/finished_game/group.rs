//! Finds the groups that have little enough room to be read out.

use crate::games::go::reading::eyes::LARGEST_EYE_SPACE;
use crate::games::go::reading::regions::regions;
use crate::games::go::{Board, Colour, Grid, Point};

/// A group with more empty points than this is too large to read.
pub const MOST_EMPTY_POINTS: usize = 12;

/// Stones of one colour, with the empty points that join them and in which they might make eyes.
pub struct Group {
    pub colour: Colour,
    /// A stone of its largest chain, whose fate is taken for that of the whole group.
    pub target: Point,
    pub stones: Vec<Point>,
    pub empty: Vec<Point>,
}

impl Group {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.stones.iter().chain(&self.empty).copied()
    }

    /// The points next to it, with repeats.
    pub fn border(&self, board: &Board) -> impl Iterator<Item = Point> {
        let around = self.points().flat_map(|point| board.size().neighbours(point));
        around.filter(|next| !self.stones.contains(next) && !self.empty.contains(next))
    }

    /// Whether they are opponents, and one borders on a stone of the other.
    pub fn touches(&self, other: &Group, board: &Board) -> bool {
        let borders = |one: &Group, two: &Group| one.border(board).any(|next| two.stones.contains(&next));
        self.colour != other.colour && (borders(self, other) || borders(other, self))
    }
}

/// A group ends at the opponent's stones, and at the empty points that `owners` gives to the opponent. Its eye
/// spaces are always part of it.
pub fn small_groups(board: &Board, owners: &Grid<Option<Colour>>) -> Vec<Group> {
    let (size, mut groups) = (board.size(), Vec::new());
    for colour in Colour::BOTH {
        let mut is_room = Grid::from_fn(size, |point| owners[point] != Some(!colour));
        let spaces = regions(size, |point| board.get(point) != Some(colour));
        for point in spaces.into_iter().filter(|space| space.len() <= LARGEST_EYE_SPACE).flatten() {
            is_room[point] = true;
        }
        for points in regions(size, |point| board.get(point).map_or(is_room[point], |stone| stone == colour))
        {
            let (empty, stones): (Vec<_>, Vec<_>) = points.iter().partition(|&&at| board.get(at).is_none());
            if empty.len() <= MOST_EMPTY_POINTS
                && let Some(&target) = stones.iter().max_by_key(|&&stone| board.group(stone).len())
            {
                groups.push(Group { colour, target, stones, empty });
            }
        }
    }
    groups
}
