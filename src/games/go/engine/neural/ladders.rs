//! KataGo's ladder features: which chains can be captured by a series of ataris.
//!
//! A network was trained on one definition, which this has to keep: a ladder that hangs on a ko fails, unless the
//! chain is dead in a double ko.

use std::ops::Not;

use crate::games::go::Colour;
use crate::games::go::engine::board::{Cell, FastBoard, Vertex, VertexSet};

/// The moves that are tried for one ladder, before it is taken to fail.
const BUDGET: u32 = 25_000;
/// The most ways out of atari that are tried.
const MOST_ESCAPES: usize = 16;

/// Reads every ladder of a position.
#[derive(Default)]
pub struct Ladders {
    reader: Reader,
    captured: Vec<Vertex>,
    starts: Vec<Vertex>,
}

/// What comes of one atari.
#[derive(Clone, Copy)]
pub struct Chase {
    pub captures: bool,
    /// The ataris in the longest line that was read, this one included.
    pub ataris: usize,
}

impl Ladders {
    /// Reads the ladder that `atari` starts, on one of the two liberties of the chain of `prey`.
    pub fn chase(&mut self, board: &FastBoard, prey: Vertex, atari: Vertex) -> Chase {
        self.reader.deepest = 0;
        let captures = self.reader.is_captured(board, prey, board.colour(prey), Some(atari));
        Chase { captures, ataris: 1 + self.reader.deepest / 2 }
    }

    /// Whoever's turn it is, a chain in atari moves first, and one with two liberties is attacked first.
    pub fn read(&mut self, board: &FastBoard) {
        self.captured.clear();
        self.starts.clear();
        for prey in board.vertices().filter(|&vertex| board.head(vertex) == vertex) {
            let defender = if board.cell(prey) == Cell::Black { Colour::Black } else { Colour::White };
            let mut is_captured = false;
            match board.liberties(prey).count() {
                1 => is_captured = self.reader.is_captured(board, prey, defender, None),
                2 => {
                    for atari in promising_ataris(board, prey).filter(|&atari| atari != board.ko()) {
                        let works = self.reader.is_captured(board, prey, defender, Some(atari));
                        is_captured |= works;
                        self.starts.extend((works && defender != board.to_play()).then_some(atari));
                    }
                }
                _ => {}
            }
            if is_captured {
                self.captured.extend(board.chain(prey));
            }
        }
    }

    /// The stones, of either colour, that a ladder captures.
    pub fn captured(&self) -> &[Vertex] {
        &self.captured
    }

    /// The ataris with which the side to play starts a ladder that works.
    pub fn starts(&self) -> &[Vertex] {
        &self.starts
    }
}

/// Reads one ladder. A line is played out on one board, and only a fork takes a copy.
#[derive(Default)]
struct Reader {
    boards: Vec<FastBoard>,
    prey: Vertex,
    moves_left: u32,
    /// The moves of the longest line.
    deepest: usize,
}

/// How far a line has gone.
#[derive(Clone, Copy)]
struct Depth {
    /// The index of its board.
    forks: usize,
    moves: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Attacker,
    Defender,
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        if self == Side::Attacker { Side::Defender } else { Side::Attacker }
    }
}

impl Reader {
    /// Whether the chain of `prey` dies though it moves first, after any `atari`.
    fn is_captured(
        &mut self,
        board: &FastBoard,
        prey: Vertex,
        defender: Colour,
        atari: Option<Vertex>,
    ) -> bool {
        match self.boards.first_mut() {
            Some(first) if first.size() == board.size() => first.copy_from(board),
            _ => self.boards = vec![board.clone()],
        }
        let first = &mut self.boards[0];
        if let Some(atari) = atari {
            first.give_turn_to(!defender);
            if !first.is_legal(atari) {
                return false;
            }
            first.play(atari);
        }
        // The pass lifts any ko, since the defender is taken to win it.
        first.play(Vertex::PASS);
        first.give_turn_to(defender);
        (self.prey, self.moves_left) = (prey, BUDGET);
        self.winner(Side::Defender, Depth { forks: 0, moves: 0 }) == Some(Side::Attacker)
    }

    /// With `side` to play. `None` once the budget is spent.
    fn winner(&mut self, side: Side, depth: Depth) -> Option<Side> {
        self.deepest = self.deepest.max(depth.moves);
        let (board, prey) = (&self.boards[depth.forks], self.prey);
        let mut moves = VertexSet::<MOST_ESCAPES>::new();
        match (side, board.liberties(prey).count()) {
            // Only a cycle of captures lasts so long, and the chain never leaves atari in it.
            _ if depth.moves >= board.size().area() * 3 / 2 => return Some(Side::Attacker),
            (Side::Attacker, ..=1) => return Some(Side::Attacker),
            (Side::Attacker, 2) => {
                promising_ataris(board, prey).for_each(|atari| moves.add(atari));
                if self.is_dead_in_double_ko(depth.forks) {
                    return Some(Side::Attacker);
                }
            }
            (Side::Defender, 1) if board.ko() == Vertex::PASS => {
                let extension = board.liberties(prey).only();
                if space_around(board, extension).count() >= 3 {
                    return Some(Side::Defender);
                }
                captures_around(board, prey).chain([extension]).for_each(|escape| moves.add(escape));
            }
            _ => return Some(Side::Defender),
        }
        for (index, &vertex) in moves.iter().enumerate() {
            if self.boards[depth.forks].is_legal(vertex) {
                self.moves_left = self.moves_left.checked_sub(1)?;
                let forks = if index + 1 == moves.len() { depth.forks } else { self.fork(depth.forks) };
                self.boards[forks].play(vertex);
                if self.winner(!side, Depth { forks, moves: depth.moves + 1 })? == side {
                    return Some(side);
                }
            }
        }
        Some(!side)
    }

    /// Copies a board to the next index, which it returns.
    fn fork(&mut self, index: usize) -> usize {
        match &mut self.boards[index..] {
            [board, next, ..] => next.copy_from(board),
            _ => self.boards.push(self.boards[index].clone()),
        }
        index + 1
    }

    /// Whether both liberties are kos that the attacker can take, and neither filling nor capturing helps.
    fn is_dead_in_double_ko(&mut self, index: usize) -> bool {
        let (board, prey) = (&self.boards[index], self.prey);
        let liberties = board.liberties(prey).pair();
        liberties.iter().all(|&liberty| is_ko_mouth(board, liberty, board.cell(prey)))
            && captures_around(board, prey).next().is_none()
            && liberties.into_iter().all(|liberty| {
                let fork = self.fork(index);
                let filled = &mut self.boards[fork];
                filled.play(Vertex::PASS);
                filled.play(liberty);
                filled.liberties(prey).count() <= 2
            })
    }
}

/// The ataris after which the chain cannot simply extend to three liberties. The one on the more open side is first.
fn promising_ataris(board: &FastBoard, prey: Vertex) -> impl Iterator<Item = Vertex> {
    let [mut one, mut other] = board.liberties(prey).pair();
    if space_around(board, other).count() > space_around(board, one).count() {
        (one, other) = (other, one);
    }
    [(one, other), (other, one)]
        .into_iter()
        .filter(|&(atari, extension)| {
            space_around(board, extension).filter(|&next| next != atari).count() < 3
        })
        .map(|(atari, _)| atari)
}

fn space_around(board: &FastBoard, vertex: Vertex) -> impl Iterator<Item = Vertex> {
    vertex.neighbours().into_iter().filter(|&next| board.cell(next) == Cell::Empty)
}

/// The last liberties of the chains in atari that touch `prey`, with repeats.
fn captures_around(board: &FastBoard, prey: Vertex) -> impl Iterator<Item = Vertex> {
    let around = board.chain(prey).flat_map(Vertex::neighbours);
    around
        .filter(move |&next| board.cell(next) != board.cell(prey) && board.liberties(next).count() == 1)
        .map(|next| board.liberties(next).only())
}

/// Whether `owner` surrounds the point, and a stone there would take just one of its stones.
fn is_ko_mouth(board: &FastBoard, vertex: Vertex, owner: Cell) -> bool {
    let around = vertex.neighbours();
    let taken = around.iter().filter(|&&next| board.liberties(next).count() == 1);
    around.iter().all(|&next| [owner, Cell::Edge].contains(&board.cell(next)))
        && taken.map(|&next| board.length(next)).sum::<u16>() == 1
}
