//! Tries every move in an enclosure to see whether a chain can be captured.

use std::collections::{HashMap, HashSet};

use super::enclosure::Enclosure;
use crate::games::go::engine::Stop;
use crate::games::go::engine::classic::board::{Cell, FastBoard, Vertex};
use crate::games::go::{Colour, Point, Rules, Scoring, split_mix};

/// The longest line that is followed, each move of which takes a board.
const MAX_DEPTH: usize = 150;

/// The fate of a chain.
#[derive(Clone, Copy)]
pub enum Status {
    /// It is captured even if its owner plays first.
    Dead,
    /// It survives, if only in seki, even if the opponent plays first.
    Alive,
    /// Whoever plays first decides.
    Unsettled,
    /// It depends on ko threats, or there was too much to read.
    Unknown,
}

/// A chain to capture.
#[derive(Clone, Copy)]
struct Target {
    stone: Vertex,
    owner: Colour,
    /// Whether its owner has a threat for every ko. Otherwise neither side has any.
    wins_kos: bool,
}

/// A depth-first search of one enclosure, with a transposition table.
pub struct Solver<'a> {
    start: &'a FastBoard,
    defender: Colour,
    group: Vertex,
    /// Where both sides may play, once the point is empty.
    points: Vec<Vertex>,
    /// Where only the attacker plays, in this order.
    outside_liberties: Vec<Vertex>,
    /// Under Japanese and Korean rules ko threats cannot save a group once play has stopped, which kills bent four.
    counts_ko_threats: bool,
    /// Whether the target is captured, by the hash of the position and the target.
    solved: HashMap<u64, bool>,
    positions_left: usize,
    stop: &'a Stop,
    depth: usize,
    /// Boxed, since a deep search would overflow the stack with them.
    spare_boards: Vec<Box<FastBoard>>,
}

impl<'a> Solver<'a> {
    /// It gives up after expanding so many `positions`, or once `stop` is set.
    pub fn new(
        start: &'a FastBoard,
        enclosure: &Enclosure,
        rules: Rules,
        positions: usize,
        stop: &'a Stop,
    ) -> Solver<'a> {
        let points = enclosure.points.iter().chain(&enclosure.wall_liberties).chain(&enclosure.wall);
        Solver {
            start,
            defender: enclosure.defender,
            group: enclosure.group.into(),
            points: points.map(|&point| point.into()).collect(),
            outside_liberties: enclosure.outside_liberties.iter().map(|&point| point.into()).collect(),
            counts_ko_threats: rules.scoring() == Scoring::Area,
            solved: HashMap::new(),
            positions_left: positions,
            stop,
            depth: 0,
            spare_boards: Vec::new(),
        }
    }

    /// The status of the chain of `stone`, which is the defender's group or lies inside it.
    pub fn status(&mut self, stone: Point) -> Status {
        let stone = self.start.head(stone.into());
        let owner = self.start.colour(stone);
        let counts_ko_threats = self.counts_ko_threats;
        let mut is_captured = |first, wins_kos| {
            let mut board = self.start.clone();
            lift_ko(&mut board);
            board.give_turn_to(first);
            self.solve(&board, Target { stone, owner, wins_kos })
        };
        if is_captured(!owner, false) == Some(false) {
            return Status::Alive;
        }
        match is_captured(owner, false) {
            Some(false) => Status::Unsettled,
            Some(true) if !counts_ko_threats || is_captured(owner, true) == Some(true) => Status::Dead,
            _ => Status::Unknown,
        }
    }

    /// Whether `target` is captured, or `None` beyond the limits.
    ///
    /// A position that comes up again counts as no capture, which may prove wrong later in the same pass.
    /// So the search is repeated until it finds no new capture.
    fn solve(&mut self, board: &FastBoard, target: Target) -> Option<bool> {
        loop {
            let (known, mut seen) = (self.solved.len(), HashSet::new());
            if self.search(board, target, &mut seen)? {
                return Some(true);
            }
            if self.solved.len() == known {
                self.solved.extend(seen.into_iter().map(|key| (key, false)));
                return Some(false);
            }
        }
    }

    fn search(&mut self, board: &FastBoard, target: Target, seen: &mut HashSet<u64>) -> Option<bool> {
        if board.cell(self.group) == Cell::Empty {
            return Some(target.owner == self.defender);
        }
        if board.cell(target.stone) == Cell::Empty {
            // Taking the stones inside is no gain if the group then dies.
            let group = Target { stone: self.start.head(self.group), owner: self.defender, wins_kos: false };
            return self.solve(board, group).map(|dies| !dies);
        }
        let key = self.key(board, target);
        if let Some(&is_captured) = self.solved.get(&key) {
            return Some(is_captured);
        }
        if !seen.insert(key) {
            return Some(false);
        }
        if self.positions_left == 0 || self.depth == MAX_DEPTH || self.stop.is_set() {
            return None;
        }
        self.positions_left -= 1;
        let is_hunting = board.to_play() != target.owner;
        let mut next = self.spare_boards.pop().unwrap_or_else(|| self.new_board());
        let mut is_captured = Some(!is_hunting);
        self.depth += 1;
        for vertex in self.moves(board, target) {
            next.copy_from(board);
            next.play(vertex);
            if is_hunting && target.wins_kos {
                lift_ko(&mut next);
            }
            is_captured = self.search(&next, target, seen);
            if is_captured != Some(!is_hunting) {
                break;
            }
        }
        self.depth -= 1;
        self.spare_boards.push(next);
        if is_captured? {
            self.solved.insert(key, true);
        }
        is_captured
    }

    /// Not inlined, which keeps the board out of the frames of the search.
    #[inline(never)]
    fn new_board(&self) -> Box<FastBoard> {
        Box::new(self.start.clone())
    }

    /// The legal moves and a pass, with captures first and self-ataris last.
    fn moves(&self, board: &FastBoard, target: Target) -> Vec<Vertex> {
        let is_legal = |vertex: &&Vertex| board.is_legal(**vertex);
        let outside =
            self.outside_liberties.iter().find(is_legal).filter(|_| board.to_play() != self.defender);
        let mut moves: Vec<_> =
            outside.into_iter().chain(self.points.iter().filter(is_legal)).copied().collect();
        moves.insert(if board.to_play() == target.owner { 0 } else { moves.len() }, Vertex::PASS);
        moves.sort_by_cached_key(|&vertex| match vertex {
            Vertex::PASS => (true, board.to_play() != target.owner),
            _ => (!board.captures(vertex), board.is_self_atari(vertex)),
        });
        moves
    }

    fn key(&self, board: &FastBoard, target: Target) -> u64 {
        let marks = |vertex| u64::from(vertex == board.ko()) << 2 | u64::from(vertex == target.stone) << 3;
        let vertices = self.points.iter().chain(&self.outside_liberties);
        vertices.fold(board.to_play() as u64 * 32 + u64::from(target.wins_kos) * 16, |key, &vertex| {
            split_mix::mix((key ^ board.cell(vertex) as u64 ^ marks(vertex)).wrapping_add(split_mix::STEP))
        })
    }
}

/// As a ko threat and its answer would.
fn lift_ko(board: &mut FastBoard) {
    board.play(Vertex::PASS);
    board.play(Vertex::PASS);
}
