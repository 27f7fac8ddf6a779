//! The rules' verdict on each point, found on the fast board, where it takes no allocation.

use crate::games::go::engine::board::{Cell, FastBoard, Vertex};
use crate::games::go::{Colour, Game, Point};

/// Whether the side to play may put a stone on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legality {
    Legal,
    /// Banned by ko or superko.
    Repeats,
    /// Occupied, or a suicide that the rules forbid.
    Impossible,
}

impl Legality {
    /// `board` holds the position of `game`.
    pub fn of(game: &Game, board: &FastBoard, point: Point) -> Legality {
        let (vertex, own) = (Vertex::from(point), game.to_play());
        let would_repeat = if board.cell(vertex) != Cell::Empty {
            return Legality::Impossible;
        } else if vertex == board.ko() {
            true
        } else if board.is_legal(vertex) {
            game.would_repeat(point, in_atari_beside(board, vertex, !own))
        } else if game.rules().allows_suicide() && in_atari_beside(board, vertex, own).next().is_some() {
            game.would_repeat(point, in_atari_beside(board, vertex, own).chain([(point, own)]))
        } else {
            return Legality::Impossible;
        };
        if would_repeat { Legality::Repeats } else { Legality::Legal }
    }
}

/// The stones of `colour` whose last liberty is `vertex`.
fn in_atari_beside(
    board: &FastBoard,
    vertex: Vertex,
    colour: Colour,
) -> impl Iterator<Item = (Point, Colour)> {
    let heads = vertex.neighbours().map(|next| board.head(next));
    let is_taken = move |&side: &usize| {
        let head = heads[side];
        board.cell(head) == colour.into()
            && board.liberties(head).count() == 1
            && !heads[..side].contains(&head)
    };
    let stones = (0..heads.len()).filter(is_taken).flat_map(move |side| board.chain(heads[side]));
    stones.filter_map(move |stone| Some((stone.point()?, colour)))
}
