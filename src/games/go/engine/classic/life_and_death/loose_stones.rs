//! Finds the few stones that were left in the other side's territory when the game ended.
//!
//! Playouts often make them live, since there is room. But their owner has passed, and so has declined to try.

use std::collections::BTreeSet;

use super::enclosure::LARGEST_EYE_SPACE;
use crate::games::go::scoring::regions;
use crate::games::go::{Board, Colour, DeadStones, Point};

/// More stones than this may be a group. So few cannot have two eyes.
const MOST_STONES: usize = 3;
/// With fewer empty points than this for each stone, they may be in seki.
const ROOM_PER_STONE: usize = 4;
/// A smaller area is an eye space, where one stone can kill.
const LEAST_AREA: usize = LARGEST_EYE_SPACE + 1;

/// Each area that a living wall closes off with only loose stones in it, and the wall's colour.
pub fn territories(board: &Board, dead: &DeadStones) -> Vec<(Vec<Point>, Colour)> {
    let size = board.size();
    let is_territory = |(area, owner): &(Vec<Point>, Colour)| {
        let loose: Vec<_> = area.iter().copied().filter(|&point| board.get(point).is_some()).collect();
        let around = area.iter().flat_map(|&point| size.neighbours(point));
        let wall: BTreeSet<_> = around.filter(|&next| board.get(next) == Some(*owner)).collect();
        let has_stones_elsewhere =
            board.stones().filter(|&(_, colour)| colour != *owner).count() > loose.len();
        (1..=MOST_STONES).contains(&loose.len())
            && has_stones_elsewhere
            && wall.len() > 2 * loose.len()
            && area.len() >= LEAST_AREA.max((ROOM_PER_STONE + 1) * loose.len())
            && 2 * area.len() < size.area()
            && wall.iter().all(|&stone| !dead.contains(stone))
    };
    let areas = |owner| {
        regions(size, |point| board.get(point) != Some(owner)).into_iter().map(move |area| (area, owner))
    };
    Colour::BOTH.into_iter().flat_map(areas).filter(is_territory).collect()
}
