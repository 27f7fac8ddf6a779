//! Who owns what, and which stones are dead, judged by playouts that each side starts in turn.

use super::Stop;
use super::board::{FastBoard, Map, Vertex};
use super::census::Census;
use super::dice::Dice;
use super::goal::Goal;
use super::playout::Playout;
use crate::games::go::{ByColour, Colour, DeadStones, Game, Grid, Point};

/// The playouts that even a hurried survey makes.
const FEWEST: u32 = 16;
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
        let mut survey = Survey::within(game, playouts, dice, stop, |_, _| true);
        // Playouts often lose a seki by filling a liberty that should be left alone. So the chains that died
        // get a second trial, in which their owners sit still.
        let dead = survey.dead_stones(game);
        let mut barred = ByColour::from_fn(|_| Map::filled(false));
        for (stone, colour) in game.board().stones().filter(|&(stone, _)| dead.contains(stone)) {
            Vertex::from(stone).neighbours().into_iter().for_each(|next| barred[colour][next] = true);
        }
        if dead.points().next().is_some() {
            let allows =
                |board: &FastBoard, vertex| !barred[board.to_play()][vertex] || board.captures(vertex);
            let retrial = Survey::within(game, playouts / 4, dice, stop, allows);
            let still_dead = retrial.dead_stones(game);
            for stone in dead.points().filter(|&stone| !still_dead.contains(stone)) {
                for point in game.size().neighbours(stone).chain([stone]) {
                    survey.ownership[point] = retrial.ownership[point];
                }
            }
        }
        survey
    }

    fn within(
        game: &Game,
        playouts: u32,
        dice: &mut Dice,
        stop: &Stop,
        allows: impl Fn(&FastBoard, Vertex) -> bool,
    ) -> Survey {
        let (start, goal) = (FastBoard::of(game), Goal::of(game));
        let (mut board, mut playout) = (start.clone(), Playout::new(&start, dice.fork()));
        let (mut census, mut half_wins) = (Census::new(game.size()), 0);
        while census.playouts() < playouts && (census.playouts() < FEWEST || !stop.is_set()) {
            for first in Colour::BOTH {
                board.copy_from(&start);
                board.hand_to(first);
                playout.run_within(&mut board, &allows, |_| {});
                half_wins += goal.half_wins(census.count(&board));
            }
        }
        let playouts = census.playouts();
        Survey { ownership: census.ownership(), playouts, win_rate: half_wins as f32 / (2 * playouts) as f32 }
    }

    /// From -1, if `point` always goes to the opponent, to 1, if always to `colour`.
    pub fn hold(&self, colour: Colour, point: Point) -> f32 {
        colour.lead(self.ownership[point])
    }

    pub fn dead_stones(&self, game: &Game) -> DeadStones {
        let board = game.board();
        let mut dead = Vec::new();
        let mut judged = Grid::filled(game.size(), false);
        for (point, colour) in board.stones() {
            if !judged[point] {
                let chain = board.group(point);
                chain.iter().for_each(|&stone| judged[stone] = true);
                let hold: f32 = chain.iter().map(|&stone| self.hold(colour, stone)).sum();
                if hold < DEAD * chain.len() as f32 {
                    dead.extend(chain);
                }
            }
        }
        dead.into_iter().collect()
    }
}
