//! Territory that is not yet sealed, by Bouzy's method: influence spreads from the stones, then wears away.

use crate::games::go::reading::regions::{Territory, empty_regions, encloser, touches};
use crate::games::go::{Board, Colour, Grid};

const STONE: i32 = 128;
const DILATIONS: usize = 5;
/// Just enough to wear away all that a lone stone spreads.
const EROSIONS: usize = 1 + DILATIONS * (DILATIONS - 1);

/// Adds to `territory` the open ground that one side dominates.
pub fn judge_open_ground(living: &Board, territory: &mut Territory) {
    let contested = Colour::BOTH.into_iter().all(|colour| living.stones().any(|(_, stone)| stone == colour));
    let influence = influence(living);
    for region in empty_regions(living) {
        if !contested && region.len() * 2 > living.size().area() {
            // The first stones border the whole board only because the opponent has yet to play.
            region.into_iter().for_each(|point| territory[point] = None);
        } else if encloser(living, &region).is_none() {
            for point in region {
                let stronger =
                    Colour::BOTH.into_iter().find(|&colour| influence[point].signum() == sign(colour));
                territory[point] = stronger.filter(|&colour| !touches(living, point, !colour));
            }
        }
    }
}

fn sign(colour: Colour) -> i32 {
    match colour {
        Colour::Black => 1,
        Colour::White => -1,
    }
}

fn influence(board: &Board) -> Grid<i32> {
    let stones = Grid::from_fn(board.size(), |point| board.get(point).map_or(0, sign) * STONE);
    let spread = (0..DILATIONS).fold(stones, |field, _| dilate(&field));
    (0..EROSIONS).fold(spread, |field, _| erode(&field))
}

/// A point that only one side reaches gains one for each neighbour of that side.
fn dilate(field: &Grid<i32>) -> Grid<i32> {
    Grid::from_fn(field.size(), |point| {
        let signs = || field.size().neighbours(point).map(|next| field[next].signum());
        let reached_by = |side| field[point].signum() == side || signs().any(|sign| sign == side);
        if reached_by(1) && reached_by(-1) { field[point] } else { field[point] + signs().sum::<i32>() }
    })
}

/// A point loses one for each neighbour that is not of its side, down to zero.
fn erode(field: &Grid<i32>) -> Grid<i32> {
    Grid::from_fn(field.size(), |point| {
        let side = field[point].signum();
        let foreign = field.size().neighbours(point).map(|next| i32::from(field[next].signum() != side));
        side * (field[point].abs() - foreign.sum::<i32>()).max(0)
    })
}
