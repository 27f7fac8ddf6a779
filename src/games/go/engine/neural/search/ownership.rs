//! Reading dead stones and settled points from a network's ownership.

use crate::games::go::reading::regions::regions;
use crate::games::go::{Colour, DeadStones, Game, Grid, Move};

/// A chain is dead if the opponent's ownership of it is above this. In doubt, and in seki, it lives.
pub const DEAD: f32 = 0.5;
/// A point is settled once one side's ownership of it is above this.
pub const SETTLED: f32 = 0.8;

/// The game before its closing passes. After a pass a network expects the board to be counted as it stands.
pub fn before_passes(game: &Game) -> Game {
    let mut earlier = game.clone();
    while let Some((_, Move::Pass)) = earlier.last_move() {
        earlier.undo();
    }
    earlier
}

/// The chains of which the opponent's mean ownership is above `threshold`.
pub fn dead_stones(game: &Game, ownership: &Grid<f32>, threshold: f32) -> DeadStones {
    let dead_chains = |colour: Colour| {
        regions(game.size(), |point| game.board().get(point) == Some(colour)).into_iter().filter(
            move |chain| {
                chain.iter().map(|&stone| (!colour).lead(ownership[stone])).sum::<f32>()
                    > threshold * chain.len() as f32
            },
        )
    };
    Colour::BOTH.into_iter().flat_map(dead_chains).flatten().collect()
}

/// Whether each chain is either surely dead or likely to live.
pub fn is_every_fate_settled(game: &Game, ownership: &Grid<f32>) -> bool {
    dead_stones(game, ownership, SETTLED) == dead_stones(game, ownership, -DEAD)
}
