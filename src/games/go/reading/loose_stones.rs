//! Finds the few stones that were left in the other side's territory when the game ended.
//!
//! They may have room to live, but their owner has passed, and so has declined to try.

use std::collections::BTreeSet;

use super::DeadStones;
use super::eyes::LARGEST_EYE_SPACE;
use super::regions::regions;
use crate::games::go::{Board, Colour, Point};

/// More stones than this may be a group. So few cannot have two eyes.
const MOST_STONES: usize = 3;
/// With fewer empty points than this for each stone, they may be in seki.
const ROOM_PER_STONE: usize = 4;

/// The stones that are almost alone in a roomy area, which a wall with no `dead` stone closes off.
pub fn loose_stones(board: &Board, dead: &DeadStones) -> Vec<Point> {
    let (size, mut found) = (board.size(), Vec::new());
    for owner in Colour::BOTH {
        let opposing_stones = board.stones().filter(|&(_, colour)| colour != owner).count();
        for area in regions(size, |point| board.get(point) != Some(owner)) {
            let loose: Vec<_> = area.iter().copied().filter(|&point| board.get(point).is_some()).collect();
            let around = area.iter().flat_map(|&point| size.neighbours(point));
            let wall: BTreeSet<_> = around.filter(|&next| board.get(next) == Some(owner)).collect();
            // In a mere eye space, one stone can kill.
            let is_roomy = area.len() > LARGEST_EYE_SPACE && area.len() >= (ROOM_PER_STONE + 1) * loose.len();
            // The first stones of a game are alone in a large area too.
            let is_territory = 2 * area.len() < size.area() && opposing_stones > loose.len();
            let is_walled = wall.len() > 2 * loose.len() && wall.iter().all(|&stone| !dead.contains(stone));
            if loose.len() <= MOST_STONES && is_roomy && is_territory && is_walled {
                found.extend(loose);
            }
        }
    }
    found
}
