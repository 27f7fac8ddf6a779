//! The points on which neighbouring groups are read out together.

use std::collections::BTreeSet;

use super::super::surroundings::Surroundings;
use super::group::{Group, MOST_EMPTY_POINTS};
use crate::games::go::{Board, ByColour, Point};

pub struct Enclosure<'a> {
    pub groups: &'a [Group],
    /// The stones and the territory next to the groups.
    pub border: Vec<Point>,
    pub surroundings: Surroundings,
}

impl<'a> Enclosure<'a> {
    /// `None` if it is too large to read.
    pub fn of(groups: &'a [Group], board: &Board) -> Option<Enclosure<'a>> {
        let inside = Vec::from_iter(BTreeSet::from_iter(groups.iter().flat_map(Group::points)));
        let is_empty = |point: &&Point| board.get(**point).is_none();
        if inside.iter().filter(is_empty).count() > MOST_EMPTY_POINTS {
            return None;
        }
        let (mut border, mut territory) = (Vec::new(), ByColour::<Vec<Point>>::default());
        for group in groups {
            let outside: Vec<_> = group.border(board).filter(|point| !inside.contains(point)).collect();
            territory[!group.colour].extend(outside.iter().filter(is_empty));
            border.extend(outside);
        }
        Some(Enclosure { groups, border, surroundings: Surroundings::closed(board, &inside, &territory)? })
    }
}
