//! A position as a network sees it: KataGo's input features, version 7.
//!
//! Our rules have no encore and no button, so the features for those stay 0.

mod area;
mod global;
mod history;
mod legality;
pub mod metadata;
#[cfg(test)]
mod tests;

use super::ladders::Ladders;
use super::tensors::{Inputs, Shape};
use crate::games::go::engine::board::{Cell, FastBoard, Vertex, VertexMap};
use crate::games::go::{Colour, Game, Point, Scoring, Symmetry};
use area::Areas;
use legality::Legality;

const ON_BOARD: usize = 0;
/// The side to play's, and then the opponent's.
const STONES: usize = 1;
/// Chains with one, two and three.
const LIBERTIES: usize = 3;
const KO_BAN: usize = 6;
/// One for each move, the latest first.
const LAST_MOVES: usize = 9;
/// Chains that a ladder captures: now, a move ago, and two moves ago.
const LADDERED: usize = 14;
/// The moves that start a working ladder.
const LADDER_STARTS: usize = 17;
/// The side to play's, and then the opponent's.
const AREAS: usize = 18;

/// Works out features, in memory that is kept from one position to the next.
#[derive(Default)]
pub struct Features {
    /// Whether areas are found as if suicide were legal, whatever the rules.
    assumes_suicide: bool,
    ladders: Ladders,
    areas: Areas,
    legal: Vec<bool>,
}

/// The spatial features, addressed by the points of the game's own board.
struct Planes<'a> {
    values: &'a mut [u32],
    symmetry: Symmetry,
}

impl Planes<'_> {
    fn set(&mut self, vertex: Vertex, plane: usize) {
        if let Some(point) = vertex.point() {
            self.values[self.symmetry.index(point)] |= 1 << plane;
        }
    }
}

impl Features {
    pub fn new(assumes_suicide: bool) -> Features {
        Features { assumes_suicide, ..Features::default() }
    }

    /// `advantage` is the playout doubling advantage of the side to play.
    pub fn fill(&mut self, game: &Game, symmetry: Symmetry, advantage: f32, inputs: &mut Inputs) {
        let (size, board, shown) = (game.size(), FastBoard::of(game), history::moves_shown(game));
        inputs.shape = Shape { width: size.width().into(), height: size.height().into() };
        inputs.global = global::features(game, shown, advantage);
        inputs.spatial.clear();
        inputs.spatial.resize(size.area(), 0);
        let planes = &mut Planes { values: &mut inputs.spatial, symmetry };

        self.mark_points(game, &board, planes);
        for (age, past) in game.past_moves().take(shown).enumerate() {
            planes.set(past.play.into(), LAST_MOVES + age);
        }
        self.mark_ladders(game, &board, shown, planes);
        if game.rules().scoring() == Scoring::Area {
            let owners = self.areas.owners(&board, self.assumes_suicide || game.rules().allows_suicide());
            for vertex in board.vertices().filter(|&vertex| owners[vertex] != Cell::Empty) {
                planes.set(vertex, AREAS + usize::from(owners[vertex] != game.to_play().into()));
            }
        }
    }

    /// Whether the side to play may put a stone on each point of the last position, in rows from the top.
    pub fn legal(&self) -> &[bool] {
        &self.legal
    }

    fn mark_points(&mut self, game: &Game, board: &FastBoard, planes: &mut Planes) {
        self.legal.clear();
        for point in game.size().points() {
            let (vertex, legality) = (point.into(), Legality::of(game, board, point));
            self.legal.push(legality == Legality::Legal);
            planes.set(vertex, ON_BOARD);
            if legality == Legality::Repeats {
                planes.set(vertex, KO_BAN);
            }
            if let Some(colour) = game.board().get(point) {
                planes.set(vertex, STONES + usize::from(colour != game.to_play()));
                if let count @ 1..=3 = board.liberties(vertex).count() {
                    planes.set(vertex, LIBERTIES + usize::from(count) - 1);
                }
            }
        }
    }

    /// Where too few moves are shown, the earliest board stands in for those before it.
    fn mark_ladders(&mut self, game: &Game, board: &FastBoard, shown: usize, planes: &mut Planes) {
        self.ladders.read(board);
        self.ladders.captured().iter().for_each(|&stone| planes.set(stone, LADDERED));
        self.ladders.starts().iter().for_each(|&start| planes.set(start, LADDER_STARTS));

        let mut stones = VertexMap::<Option<Colour>>::filled(None);
        game.board().stones().for_each(|(point, colour)| stones[point.into()] = Some(colour));
        let mut past_moves = game.past_moves().take(shown);
        for plane in [LADDERED + 1, LADDERED + 2] {
            if let Some(past) = past_moves.next() {
                past.reversal().for_each(|(point, stone)| stones[point.into()] = stone);
                let stone = |point: Point| Some((point, stones[point.into()]?));
                let stones = game.size().points().filter_map(stone);
                self.ladders.read(&FastBoard::new(game.size(), stones, past.colour, past.ko));
            }
            self.ladders.captured().iter().for_each(|&stone| planes.set(stone, plane));
        }
    }
}
