//! Describes a candidate move by the features that it has, each a row of the table of weights.

use std::sync::LazyLock;

use crate::games::go::engine::classic::board::{Cell, FastBoard, Vertex, VertexMap};
use crate::games::go::engine::classic::tactics::Ladders;

/// The steps to the points round a move whose contents are features.
static WINDOW: LazyLock<Vec<(i8, i8)>> = LazyLock::new(|| {
    let square = (-4..=4).flat_map(|dy| (-4..=4).map(move |dx| (dx, dy)));
    square.filter(|(dx, dy)| (1..=18).contains(&(dx * dx + dy * dy))).collect()
});
const WINDOW_POINTS: usize = 60;
/// What a point can hold: nothing, the edge, or a stone of either side in one of seven states.
const CONTENTS: usize = 16;
/// The farthest that an earlier move is placed exactly, along each axis.
const REACH: i8 = 5;
const OFFSETS: usize = (2 * REACH as usize + 1).pow(2) + 1;

/// The number of values of each trait of a move, in the order of [`FeatureExtractor::traits`].
const TRAITS: [usize; 11] = [OFFSETS, OFFSETS, 50, 8, 12, 12, 24, 24, 25, 12, 2];

pub const FEATURES: usize = {
    let (mut total, mut index) = (WINDOW_POINTS * CONTENTS, 0);
    while index < TRAITS.len() {
        total += TRAITS[index];
        index += 1;
    }
    total
};

/// Room for the features of one move.
pub type Features = [u16; WINDOW_POINTS + TRAITS.len()];

/// A position from the side to play, with its ladders read.
pub struct FeatureExtractor<'a> {
    board: &'a FastBoard,
    contents: VertexMap<u8>,
    /// The ataris that start a working ladder.
    ladder_starts: VertexMap<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum ChainStatus {
    Caught,
    InAtari,
    OpenToLadder,
    TwoLiberties,
    ThreeLiberties,
    FourLiberties,
    Strong,
}

const EMPTY: u8 = 0;
const EDGE: u8 = 1;
const OWN: u8 = 2;
const OPPOSING: u8 = 9;

impl FeatureExtractor<'_> {
    pub fn new<'a>(board: &'a FastBoard, ladders: &mut Ladders) -> FeatureExtractor<'a> {
        let mut extractor = FeatureExtractor {
            board,
            contents: VertexMap::filled(EDGE),
            ladder_starts: VertexMap::filled(false),
        };
        for vertex in board.size().points().map(Vertex::from) {
            if board.cell(vertex) == Cell::Empty {
                extractor.contents[vertex] = EMPTY;
            } else if board.head(vertex) == vertex {
                let side = if board.cell(vertex) == board.to_play().into() { OWN } else { OPPOSING };
                let content = side + extractor.examine(vertex, ladders) as u8;
                board.chain(vertex).for_each(|stone| extractor.contents[stone] = content);
            }
        }
        extractor
    }

    fn examine(&mut self, head: Vertex, ladders: &mut Ladders) -> ChainStatus {
        let board = self.board;
        match board.liberties(head).count() {
            1 if board.weak_attackers(head, 1).next().is_some() || ladders.escapes(board, head) => {
                ChainStatus::InAtari
            }
            ..=1 => ChainStatus::Caught,
            2 => {
                let mut status = ChainStatus::TwoLiberties;
                for atari in board.liberties(head).pair() {
                    if ladders.catches(board, head, atari) {
                        self.ladder_starts[atari] |= board.cell(head) != board.to_play().into();
                        status = ChainStatus::OpenToLadder;
                    }
                }
                status
            }
            3 => ChainStatus::ThreeLiberties,
            4 => ChainStatus::FourLiberties,
            _ => ChainStatus::Strong,
        }
    }

    /// The features of a legal move on `vertex`.
    pub fn features<'a>(&self, vertex: Vertex, buffer: &'a mut Features) -> &'a [u16] {
        let mut count = 0;
        for (index, &step) in WINDOW.iter().enumerate() {
            let content = self.contents[vertex.step(step)];
            buffer[count] = (index * CONTENTS) as u16 + u16::from(content);
            count += usize::from(content != EMPTY);
        }
        let mut first = WINDOW_POINTS * CONTENTS;
        for (value, values) in self.traits(vertex).into_iter().zip(TRAITS) {
            debug_assert!(value < values);
            buffer[count] = (first + value) as u16;
            count += 1;
            first += values;
        }
        &buffer[..count]
    }

    fn traits(&self, vertex: Vertex) -> [usize; TRAITS.len()] {
        let (board, colour) = (self.board, self.board.to_play());
        let (friends, foes) = (board.chains_beside(vertex, colour), board.chains_beside(vertex, !colour));
        let stones = |heads: &[Vertex], liberties: std::ops::RangeInclusive<u16>| {
            let chosen = heads.iter().filter(|&&head| liberties.contains(&board.liberties(head).count()));
            magnitude(chosen.map(|&head| board.length(head)).sum())
        };
        let is_ko = usize::from(board.ko() != Vertex::PASS);
        let rescues = foes
            .iter()
            .any(|&foe| board.liberties(foe).count() == 1 && board.weak_attackers(foe, 1).next().is_some());
        [
            offset(vertex, board.recent()[0]),
            offset(vertex, board.recent()[1]),
            self.lines(vertex),
            (board.size().area() - board.vacant().len()) * 8 / board.size().area(),
            stones(&foes, 1..=1) * 2 + usize::from(rescues),
            stones(&friends, 1..=1) * 2 + is_ko,
            stones(&foes, 2..=2) * 4 + usize::from(self.ladder_starts[vertex]) * 2 + is_ko,
            stones(&friends, 0..=u16::MAX) * 4 + board.liberties_after(vertex, colour),
            friends.len() * 5 + foes.len(),
            stones(&friends, 2..=2) * 2 + usize::from(stones(&foes, 3..=3) > 1),
            usize::from(board.is_eye(vertex)),
        ]
    }

    /// The distances to the nearest two edges.
    fn lines(&self, vertex: Vertex) -> usize {
        let size = self.board.size();
        let Some(point) = vertex.point() else { return 0 };
        let across = usize::from(point.x.min(size.width() - 1 - point.x));
        let down = usize::from(point.y.min(size.height() - 1 - point.y));
        across.min(down).min(4) * 10 + across.max(down).min(9)
    }
}

/// Sorts a number of stones into six classes.
fn magnitude(stones: u16) -> usize {
    match stones {
        0..=3 => stones.into(),
        4..=6 => 4,
        _ => 5,
    }
}

fn offset(vertex: Vertex, earlier: Vertex) -> usize {
    if earlier == Vertex::PASS {
        return OFFSETS - 1;
    }
    let (dx, dy) = vertex.offset_to(earlier);
    // Every distant move shares the middle value.
    let (dx, dy) = if dx.abs().max(dy.abs()) > REACH { (0, 0) } else { (dx, dy) };
    (dy + REACH) as usize * (2 * REACH as usize + 1) + (dx + REACH) as usize
}
