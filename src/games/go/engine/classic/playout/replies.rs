//! Remembers the reply to each move that last won a playout, after Baier and Drake.

use crate::games::go::engine::classic::board::{FastBoard, Vertex, VertexMap};
use crate::games::go::{ByColour, Colour};

/// The table of the last-good-reply policy, with forgetting.
pub struct Replies(ByColour<VertexMap<Vertex>>);

impl Replies {
    pub fn new() -> Replies {
        Replies(ByColour::from_fn(|_| VertexMap::filled(Vertex::PASS)))
    }

    /// The remembered reply to the last move, if it can still be played.
    pub fn recall(&self, board: &FastBoard) -> Option<Vertex> {
        let reply = self.0[board.to_play()][board.recent()[0]];
        (board.is_legal(reply) && !board.is_eye(reply) && !board.is_self_atari(reply)).then_some(reply)
    }

    /// Keeps the winner's replies among `moves`, the first of which was by `first`, and forgets the loser's.
    pub fn learn(&mut self, moves: &[Vertex], first: Colour, winner: Colour) {
        let mut replier = first;
        for &[previous, reply] in moves.array_windows() {
            replier = !replier;
            let known = &mut self.0[replier][previous];
            if replier == winner {
                *known = reply;
            } else if *known == reply {
                *known = Vertex::PASS;
            }
        }
    }
}
