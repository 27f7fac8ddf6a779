//! Reads out the small enclosed groups of a finished game, where nakade, seki and bent four look alike.

mod enclosure;
mod fate;
mod group;
#[cfg(test)]
mod tests;

use crate::games::go::{Board, Colour, DeadStones, Game, Grid};
use enclosure::Enclosure;
use fate::Reader;
use group::{Group, small_groups};

/// Corrects a guess at the `dead` stones, wherever a group can be read to the end.
///
/// `owners` says who is likely to own each point. The reading gives up early once `is_cancelled`.
pub fn read_enclosed_groups(
    game: &Game,
    dead: &DeadStones,
    owners: &Grid<Option<Colour>>,
    is_cancelled: &dyn Fn() -> bool,
) -> DeadStones {
    let board = game.board();
    let mut reader = Reader::new(game, is_cancelled);
    let mut fates = Grid::from_fn(board.size(), |point| dead.contains(point));
    let mut settle = |group: &Group, is_dead| group.stones.iter().for_each(|&stone| fates[stone] = is_dead);

    let mut weak = small_groups(board, owners);
    for group in weak.extract_if(.., |group| reader.lives_alone(group)) {
        settle(&group, false);
    }
    while let Some(first) = weak.pop() {
        let groups = neighbourhood(first, &mut weak, board);
        let Some(enclosure) = Enclosure::of(&groups, board) else { continue };
        // The search takes the stones around the fight to be safe.
        if enclosure.border.iter().any(|&point| dead.contains(point)) {
            continue;
        }
        for group in &groups {
            if let Some(is_dead) = reader.is_dead(group, &enclosure) {
                settle(group, is_dead);
            }
        }
    }
    board.size().points().filter(|&point| fates[point]).collect()
}

/// `first` with every group that it fights, directly or by way of others. They are taken out of `others`.
fn neighbourhood(first: Group, others: &mut Vec<Group>, board: &Board) -> Vec<Group> {
    let mut groups = vec![first];
    while let Some(index) =
        others.iter().position(|other| groups.iter().any(|group| group.touches(other, board)))
    {
        groups.push(others.remove(index));
    }
    groups
}
