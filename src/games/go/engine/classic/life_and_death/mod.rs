//! Settles small enclosed groups by exhaustive search, since playouts confuse nakade, seki and bent four.

mod enclosure;
mod loose_stones;
mod solver;

use std::collections::BTreeSet;

use super::board::FastBoard;
use super::ownership::OwnershipEstimate;
use crate::games::go::engine::Stop;
use crate::games::go::{Colour, Game, Point};
pub use enclosure::LARGEST_EYE_SPACE;
use enclosure::{Enclosure, enclosures};
use solver::{Solver, Status};

// The positions that the search may expand, which bounds its time on a contrived board.
const POSITIONS_PER_ENCLOSURE: usize = 30_000;
const POSITIONS_PER_BOARD: usize = 120_000;

/// Points with their owners, or `None` where the next move decides.
type Owners = Vec<(Point, Option<Colour>)>;

/// Corrects `estimate` for a game that is ending, wherever it can be told whether a group is dead.
pub fn settle(game: &Game, estimate: &mut OwnershipEstimate, stop: &Stop) {
    for (area, owner) in loose_stones::territories(game.board(), &estimate.dead_stones(game)) {
        area.into_iter().for_each(|point| estimate.set_owner(point, Some(owner)));
    }
    let board = FastBoard::of(game);
    let enclosures = enclosures(game.board(), estimate);
    let positions = POSITIONS_PER_ENCLOSURE.min(POSITIONS_PER_BOARD / enclosures.len().max(1));
    let solve = |enclosure: Enclosure| {
        let solver = Solver::new(&board, &enclosure, game.rules(), positions, stop);
        (owners(solver, game, &enclosure, estimate), enclosure.wall)
    };
    let solved: Vec<_> = enclosures.into_iter().map(solve).collect();
    // Each search takes the wall for granted. Two groups that would each die inside the other are in a race.
    let is_captured = |&(point, owner): &(Point, Option<Colour>)| {
        owner.is_some_and(|owner| game.board().get(point) == Some(!owner))
    };
    let captured: BTreeSet<_> = solved
        .iter()
        .flat_map(|(owners, _)| owners)
        .copied()
        .filter(is_captured)
        .map(|(point, _)| point)
        .collect();
    for (owners, _) in solved.iter().filter(|(_, wall)| wall.is_disjoint(&captured)) {
        owners.iter().for_each(|&(point, owner)| estimate.set_owner(point, owner));
    }
}

/// What the search has to say about the points of `enclosure`.
fn owners(mut solver: Solver, game: &Game, enclosure: &Enclosure, estimate: &OwnershipEstimate) -> Owners {
    let defender = enclosure.defender;
    let points = enclosure.points.iter().copied();
    let seemed_dead = estimate.for_colour(defender, enclosure.group) < 0.0;
    match solver.status(enclosure.group) {
        Status::Dead => points.map(|point| (point, Some(!defender))).collect(),
        Status::Unsettled if seemed_dead => points.map(|point| (point, None)).collect(),
        Status::Unsettled | Status::Unknown => Vec::new(),
        Status::Alive => {
            let owner = |point| match game.board().get(point)? {
                colour if colour == defender => seemed_dead.then_some(defender),
                attacker => match solver.status(point) {
                    Status::Dead => Some(defender),
                    Status::Alive => Some(attacker),
                    Status::Unsettled | Status::Unknown => None,
                },
            };
            points.clone().zip(points.map(owner)).filter(|(_, owner)| owner.is_some()).collect()
        }
    }
}
