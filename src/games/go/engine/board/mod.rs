//! The board that the engines read ahead on. It never allocates, and knows simple ko but not superko or suicide.

mod liberties;
mod play;
#[cfg(test)]
mod tests;
mod vertex;
mod vertex_set;

pub use liberties::Liberties;
pub use vertex::{Vertex, VertexMap};
pub use vertex_set::VertexSet;

use crate::games::go::{Colour, Game, Point, Size};

/// What a vertex holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Black,
    White,
    Edge,
}

impl From<Colour> for Cell {
    fn from(colour: Colour) -> Cell {
        match colour {
            Colour::Black => Cell::Black,
            Colour::White => Cell::White,
        }
    }
}

/// A position with its chains and their liberties, kept up to date move by move.
#[derive(Clone)]
pub struct FastBoard {
    size: Size,
    cells: VertexMap<Cell>,
    /// The eight cells round each vertex, two bits each, in the order of [`Vertex::AROUND`].
    surroundings: VertexMap<u16>,
    /// The stone that stands for each stone's chain, or `PASS` where there is no stone.
    heads: VertexMap<Vertex>,
    /// Links each chain's stones in a ring.
    next: VertexMap<Vertex>,
    /// By head.
    liberties: VertexMap<Liberties>,
    /// By head.
    lengths: VertexMap<u16>,
    vacant: VertexMap<Vertex>,
    /// Where each empty vertex is in `vacant`.
    slots: VertexMap<u16>,
    turn: Turn,
}

#[derive(Clone, Copy)]
struct Turn {
    to_play: Colour,
    vacancies: u16,
    ko: Vertex,
    /// By the last move.
    captured: u16,
    /// The latest first.
    recent: [Vertex; 2],
}

impl FastBoard {
    pub fn of(game: &Game) -> FastBoard {
        let mut board = FastBoard::new(game.size(), game.board().stones(), game.to_play(), game.ko());
        for (recent, past) in board.turn.recent.iter_mut().zip(game.past_moves()) {
            *recent = past.play.into();
        }
        board
    }

    /// A position with no moves behind it, in which `to_play` may not retake at `ko`.
    pub fn new(
        size: Size,
        stones: impl Iterator<Item = (Point, Colour)>,
        to_play: Colour,
        ko: Option<Point>,
    ) -> FastBoard {
        let mut board = FastBoard {
            size,
            cells: VertexMap::filled(Cell::Edge),
            surroundings: VertexMap::filled(u16::MAX),
            heads: VertexMap::filled(Vertex::PASS),
            next: VertexMap::filled(Vertex::PASS),
            liberties: VertexMap::filled(Liberties::default()),
            lengths: VertexMap::filled(0),
            vacant: VertexMap::filled(Vertex::PASS),
            slots: VertexMap::filled(0),
            turn: Turn {
                to_play,
                vacancies: 0,
                captured: 0,
                ko: ko.map_or(Vertex::PASS, Vertex::from),
                recent: [Vertex::PASS; 2],
            },
        };
        size.points().for_each(|point| board.vacate(point.into()));
        stones.for_each(|(point, colour)| board.put(point.into(), colour));
        board
    }

    /// Becomes a copy of `other`, which has the same size.
    pub fn copy_from(&mut self, other: &FastBoard) {
        let (size, vacancies) = (other.size, other.vacant().len());
        self.cells.copy_from(&other.cells, size);
        self.surroundings.copy_from(&other.surroundings, size);
        self.heads.copy_from(&other.heads, size);
        self.next.copy_from(&other.next, size);
        self.liberties.copy_from(&other.liberties, size);
        self.lengths.copy_from(&other.lengths, size);
        self.slots.copy_from(&other.slots, size);
        self.vacant.0[..vacancies].copy_from_slice(other.vacant());
        self.turn = other.turn;
    }

    /// Whether the same moves are open to the same player on both.
    pub fn is_same_position(&self, other: &FastBoard) -> bool {
        self.cells == other.cells && (self.to_play(), self.ko()) == (other.to_play(), other.ko())
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn to_play(&self) -> Colour {
        self.turn.to_play
    }

    /// The point that may not be retaken now, or `PASS`.
    pub fn ko(&self) -> Vertex {
        self.turn.ko
    }

    /// The stones that the last move took, if it was played on this board.
    pub fn captured(&self) -> u16 {
        self.turn.captured
    }

    /// The last move and the one before it.
    pub fn recent(&self) -> [Vertex; 2] {
        self.turn.recent
    }

    pub fn cell(&self, vertex: Vertex) -> Cell {
        self.cells[vertex]
    }

    /// `stone` must hold one.
    pub fn colour(&self, stone: Vertex) -> Colour {
        if self.cell(stone) == Cell::Black { Colour::Black } else { Colour::White }
    }

    /// The eight cells round `vertex`, two bits each, in the order of [`Vertex::AROUND`].
    pub fn surroundings(&self, vertex: Vertex) -> u16 {
        self.surroundings[vertex]
    }

    /// Every vertex of the board, in rows from the top.
    pub fn vertices(&self) -> impl Iterator<Item = Vertex> + use<> {
        self.size.points().map(Vertex::from)
    }

    /// The empty points, in no particular order.
    pub fn vacant(&self) -> &[Vertex] {
        &self.vacant.0[..usize::from(self.turn.vacancies)]
    }

    /// The stone that stands for the chain of `stone`.
    pub fn head(&self, stone: Vertex) -> Vertex {
        self.heads[stone]
    }

    /// Those of the chain of `stone`: none where there is no stone.
    pub fn liberties(&self, stone: Vertex) -> Liberties {
        self.liberties[self.heads[stone]]
    }

    /// The number of stones in the chain of `stone`.
    pub fn length(&self, stone: Vertex) -> u16 {
        self.lengths[self.heads[stone]]
    }

    /// The stones of the chain of `stone`.
    pub fn chain(&self, stone: Vertex) -> impl Iterator<Item = Vertex> {
        std::iter::successors(Some(stone), move |&at| Some(self.next[at]).filter(|&next| next != stone))
    }

    /// Whether the side to play may put a stone on `vertex`.
    pub fn is_legal(&self, vertex: Vertex) -> bool {
        let own = Cell::from(self.to_play());
        let gives_liberty = |next| match self.cell(next) {
            Cell::Empty => true,
            Cell::Edge => false,
            stone => (stone == own) == (self.liberties(next).count() > 1),
        };
        self.cell(vertex) == Cell::Empty
            && vertex != self.ko()
            && vertex.neighbours().into_iter().any(gives_liberty)
    }

    /// Who has a stone on `vertex`, or stones on every side of it: 1 for Black, -1 for White, else 0.
    pub fn owner(&self, vertex: Vertex) -> i32 {
        const LOW_BITS: u16 = 0b0101_0101;
        let around = self.surroundings[vertex];
        let has_all = |bits: u16| i32::from(bits & LOW_BITS == LOW_BITS);
        let enclosed = has_all(around) - has_all(around >> 1);
        [enclosed, 1, -1, 0][self.cell(vertex) as usize]
    }
}
