//! Finds the groups that are walled in closely enough to be searched.

use std::collections::BTreeSet;

use crate::games::go::engine::classic::ownership::OwnershipEstimate;
use crate::games::go::scoring::regions;
use crate::games::go::{Board, Colour, Grid, Point};

/// The most points of an eye space that the search reads out.
pub const LARGEST_EYE_SPACE: usize = 8;
/// The sizes of eye space, with any opposing stones in it, that are worth a search.
const EYE_SPACE: std::ops::RangeInclusive<usize> = 3..=LARGEST_EYE_SPACE;
/// The most points, other than the defender's stones, that an enclosure may have.
const MAX_CONTESTED: usize = 12;
/// A point outside the eye spaces is the attacker's if its ownership is above this.
const ATTACKERS: f32 = 0.3;

/// A life-and-death problem cut out of the board.
pub struct Enclosure {
    pub defender: Colour,
    /// A stone of the defender's largest chain, whose fate is that of the group.
    pub group: Point,
    /// The group with its eye spaces and dame.
    pub points: Vec<Point>,
    /// The attacker's chains round them.
    pub wall: BTreeSet<Point>,
    /// The empty points round them, which the attacker is sure of.
    pub outside_liberties: BTreeSet<Point>,
    /// The last liberties of the wall's weak chains.
    pub wall_liberties: BTreeSet<Point>,
}

/// Every small enclosure that has an eye space.
pub fn enclosures(board: &Board, estimate: &OwnershipEstimate) -> Vec<Enclosure> {
    let size = board.size();
    let mut found = Vec::new();
    for defender in Colour::BOTH {
        let is_defenders = |point| board.get(point) == Some(defender);
        let mut space = Grid::filled(size, 0);
        for region in regions(size, |point| !is_defenders(point)) {
            region.iter().for_each(|&point| space[point] = region.len());
        }
        let is_inside =
            |point| space[point] <= LARGEST_EYE_SPACE || estimate.for_colour(!defender, point) <= ATTACKERS;
        for points in regions(size, is_inside) {
            if points.iter().filter(|&&point| !is_defenders(point)).count() <= MAX_CONTESTED
                && points.iter().any(|&point| EYE_SPACE.contains(&space[point]))
            {
                found.extend(Enclosure::new(board, defender, points));
            }
        }
    }
    found
}

impl Enclosure {
    fn new(board: &Board, defender: Colour, points: Vec<Point>) -> Option<Enclosure> {
        let size = board.size();
        let inside: BTreeSet<_> = points.iter().copied().collect();
        let chains = regions(size, |point| inside.contains(&point) && board.get(point) == Some(defender));
        let group = chains.iter().max_by_key(|chain| chain.len())?[0];
        let around = points.iter().flat_map(|&point| size.neighbours(point));
        let (outside_liberties, touched): (BTreeSet<_>, BTreeSet<_>) =
            around.filter(|next| !inside.contains(next)).partition(|&next| board.get(next).is_none());
        let (mut wall, mut wall_liberties) = (BTreeSet::new(), BTreeSet::new());
        for stone in touched {
            if !wall.contains(&stone) {
                let chain = board.group(stone);
                let mut own = board.liberties(&chain);
                own.retain(|liberty| !inside.contains(liberty) && !outside_liberties.contains(liberty));
                if own.len() < 2 {
                    wall_liberties.extend(own);
                }
                wall.extend(chain);
            }
        }
        Some(Enclosure { defender, group, points, wall, outside_liberties, wall_liberties })
    }
}
