//! Who owns what, and which stones are dead, judged by playouts that each side starts in turn.

use super::Stop;
use super::board::FastBoard;
use super::census::Census;
use super::dice::Dice;
use super::goal::Goal;
use super::playout::Playout;
use crate::games::go::{Colour, DeadStones, Game, Grid, Point};

/// The playouts that even a hurried survey makes.
const FEWEST: u32 = 24;
/// A chain is dead if its owner's hold on it is below this. In doubt, and in seki, it lives.
const DEAD: f32 = -0.3;

pub struct Survey {
    ownership: Grid<f32>,
    pub playouts: u32,
    /// Black's.
    pub win_rate: f32,
}

impl Survey {
    pub fn of(game: &Game, playouts: u32, dice: &mut Dice, stop: &Stop) -> Survey {
        let (start, goal) = (FastBoard::of(game), Goal::of(game));
        let (mut board, mut playout) = (start.clone(), Playout::new(&start, dice.fork()));
        let (mut census, mut half_wins) = (Census::new(game.size()), 0);
        while census.playouts() < playouts && (census.playouts() < FEWEST || !stop.is_set()) {
            for first in Colour::BOTH {
                board.copy_from(&start);
                board.hand_to(first);
                playout.run(&mut board, |_| {});
                half_wins += goal.half_wins(census.count(&board));
            }
        }
        let playouts = census.playouts();
        Survey { ownership: census.ownership(), playouts, win_rate: half_wins as f32 / (2 * playouts) as f32 }
    }

    /// From -1, if `point` always goes to the opponent, to 1, if always to `colour`.
    pub fn hold(&self, colour: Colour, point: Point) -> f32 {
        match colour {
            Colour::Black => self.ownership[point],
            Colour::White => -self.ownership[point],
        }
    }

    pub fn dead_stones(&self, game: &Game) -> DeadStones {
        let board = game.board();
        let mut dead = Vec::new();
        let mut judged = Grid::filled(game.size(), false);
        for (point, colour) in board.stones() {
            if !judged[point] {
                let chain = board.group(point);
                chain.iter().for_each(|&stone| judged[stone] = true);
                if chain.iter().map(|&stone| self.hold(colour, stone)).sum::<f32>()
                    < DEAD * chain.len() as f32
                {
                    dead.extend(chain);
                }
            }
        }
        dead.into_iter().collect()
    }
}
