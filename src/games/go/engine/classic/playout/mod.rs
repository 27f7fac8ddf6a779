//! Plays a position to the end at speed: an answer to the last move if one is called for, else at random.

mod answers;
mod patterns;
mod replies;

use super::board::{FastBoard, Vertex};
use super::rng::Rng;
use super::tactics::Ladders;
use replies::Replies;

/// How often a lone stone is thrown in where it can be taken, when other moves are open.
const THROW_IN: f32 = 0.5;
/// How often several stones are given up in a killing shape, when other moves are open.
const SACRIFICE: f32 = 0.03;

/// The playout policy, with what it keeps from one playout to the next.
pub struct Playout {
    pub rng: Rng,
    pub ladders: Ladders,
    pub replies: Replies,
}

impl Playout {
    /// For boards of the same size as `board`.
    pub fn new(board: &FastBoard, rng: Rng) -> Playout {
        Playout { rng, ladders: Ladders::new(board), replies: Replies::new() }
    }

    /// Plays until both sides pass, and tells `on_move` of each move or pass.
    pub fn run(&mut self, board: &mut FastBoard, on_move: impl FnMut(Vertex)) {
        self.run_within(board, |_, _| true, on_move);
    }

    /// The same, with only the stones that `allows` lets through.
    pub fn run_within(
        &mut self,
        board: &mut FastBoard,
        allows: impl Fn(&FastBoard, Vertex) -> bool,
        mut on_move: impl FnMut(Vertex),
    ) {
        let mut passes = 0;
        // Only a long cycle reaches this limit.
        for _ in 0..3 * board.size().area() {
            let answer = self.answer(board).filter(|&vertex| allows(board, vertex));
            let vertex = answer.unwrap_or_else(|| self.random_move(board, &allows));
            board.play(vertex);
            on_move(vertex);
            passes = if vertex == Vertex::PASS { passes + 1 } else { 0 };
            if passes == 2 {
                break;
            }
        }
    }

    /// Any move that neither fills an eye nor throws stones away, which leaves a seki standing.
    fn random_move(&mut self, board: &FastBoard, allows: impl Fn(&FastBoard, Vertex) -> bool) -> Vertex {
        let (before, after) = board.vacant().split_at(self.rng.below(board.vacant().len()));
        let mut last_resort = Vertex::PASS;
        for &vertex in after.iter().chain(before) {
            if board.is_eye(vertex) || vertex == board.ko() || !allows(board, vertex) {
                continue;
            }
            if !board.is_self_atari(vertex) {
                return vertex;
            }
            if board.is_legal(vertex) && board.is_killing_sacrifice(vertex) {
                let is_alone = board.chains_beside(vertex, board.to_play()).is_empty();
                if self.rng.chance(if is_alone { THROW_IN } else { SACRIFICE }) {
                    return vertex;
                }
                last_resort = vertex;
            }
        }
        last_resort
    }
}
