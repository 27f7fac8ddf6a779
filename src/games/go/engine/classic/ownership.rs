//! Who owns what, and which stones are dead, judged by playouts that each side starts in turn.

use super::board::{FastBoard, Vertex, VertexMap};
use super::ownership_counts::OwnershipCounts;
use super::playout::Playout;
use super::rng::Rng;
use super::utility::Utility;
use crate::games::go::engine::Stop;
use crate::games::go::{ByColour, Colour, DeadStones, Game, Grid, Point};

/// The playouts that even a hurried estimate makes.
const MIN_PLAYOUTS: u32 = 16;
/// A chain is dead if its ownership, from its own side, is below this. In doubt, and in seki, it lives.
const DEAD: f32 = -0.3;

/// The mean owner of each point at the end of a number of playouts.
pub struct OwnershipEstimate {
    ownership: Grid<f32>,
    pub playouts: u32,
    /// Black's.
    pub win_rate: f32,
}

impl OwnershipEstimate {
    /// Runs about so many `playouts` from the position of `game`.
    pub fn of(game: &Game, playouts: u32, rng: &mut Rng, stop: &Stop) -> OwnershipEstimate {
        let mut estimate = OwnershipEstimate::restricted(game, playouts, rng, stop, |_, _| true);
        // Playouts often lose a seki by filling a liberty that should be left alone. So the chains that died
        // are played out again, with their owners barred from filling their liberties.
        let dead = estimate.dead_stones(game);
        let mut barred = ByColour::from_fn(|_| VertexMap::filled(false));
        for (stone, colour) in game.board().stones().filter(|&(stone, _)| dead.contains(stone)) {
            Vertex::from(stone).neighbours().into_iter().for_each(|next| barred[colour][next] = true);
        }
        if dead.points().next().is_some() {
            let allows =
                |board: &FastBoard, vertex| !barred[board.to_play()][vertex] || board.captures(vertex);
            let second = OwnershipEstimate::restricted(game, playouts / 4, rng, stop, allows);
            let still_dead = second.dead_stones(game);
            for stone in dead.points().filter(|&stone| !still_dead.contains(stone)) {
                for point in game.size().neighbours(stone).chain([stone]) {
                    estimate.ownership[point] = second.ownership[point];
                }
            }
        }
        estimate
    }

    fn restricted(
        game: &Game,
        playouts: u32,
        rng: &mut Rng,
        stop: &Stop,
        allows: impl Fn(&FastBoard, Vertex) -> bool,
    ) -> OwnershipEstimate {
        let (start, utility) = (FastBoard::of(game), Utility::of(game));
        let (mut board, mut playout) = (start.clone(), Playout::new(&start, rng.fork()));
        let (mut counts, mut half_wins) = (OwnershipCounts::new(game.size()), 0);
        while counts.playouts() < playouts && (counts.playouts() < MIN_PLAYOUTS || !stop.is_set()) {
            for first in Colour::BOTH {
                board.copy_from(&start);
                board.give_turn_to(first);
                playout.run_within(&mut board, &allows, |_| {});
                half_wins += utility.half_wins(counts.add_playout(&board));
            }
        }
        let playouts = counts.playouts();
        OwnershipEstimate {
            ownership: counts.ownership(),
            playouts,
            win_rate: half_wins as f32 / (2 * playouts) as f32,
        }
    }

    /// From -1, if `point` always goes to the opponent, to 1, if always to `colour`.
    pub fn for_colour(&self, colour: Colour, point: Point) -> f32 {
        colour.lead(self.ownership[point])
    }

    /// Gives `point` to `owner` for certain, or with `None` to either side evenly.
    pub fn set_owner(&mut self, point: Point, owner: Option<Colour>) {
        self.ownership[point] = owner.map_or(0.0, |owner| owner.lead(1.0));
    }

    /// The chains that mostly go to the opponent.
    pub fn dead_stones(&self, game: &Game) -> DeadStones {
        let is_dead = |(chain, colour): &(Vec<Point>, Colour)| {
            let total: f32 = chain.iter().map(|&stone| self.for_colour(*colour, stone)).sum();
            total < DEAD * chain.len() as f32
        };
        game.board().groups().filter(is_dead).flat_map(|(chain, _)| chain).collect()
    }
}
