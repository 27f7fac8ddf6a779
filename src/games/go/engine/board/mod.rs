//! The board on which a network's features are found. It never allocates, and knows simple ko but not superko or suicide.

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
    /// The stone that stands for each stone's chain, or `PASS` where there is no stone.
    heads: VertexMap<Vertex>,
    /// Links each chain's stones in a ring.
    next: VertexMap<Vertex>,
    /// Of each chain, kept at its head.
    liberties: VertexMap<Liberties>,
    /// The stones of each chain, kept at its head.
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
    /// The stones that the last move took.
    captured: u16,
}

impl FastBoard {
    pub fn of(game: &Game) -> FastBoard {
        FastBoard::new(game.size(), game.board().stones(), game.to_play(), game.ko())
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
            heads: VertexMap::filled(Vertex::PASS),
            next: VertexMap::filled(Vertex::PASS),
            liberties: VertexMap::filled(Liberties::default()),
            lengths: VertexMap::filled(0),
            vacant: VertexMap::filled(Vertex::PASS),
            slots: VertexMap::filled(0),
            turn: Turn { to_play, vacancies: 0, captured: 0, ko: ko.map_or(Vertex::PASS, Vertex::from) },
        };
        size.points().for_each(|point| board.vacate(point.into()));
        stones.for_each(|(point, colour)| board.put(point.into(), colour));
        board
    }

    /// Becomes a copy of `other`, which has the same size.
    pub fn copy_from(&mut self, other: &FastBoard) {
        let (size, vacancies) = (other.size, other.vacant().len());
        self.cells.copy_from(&other.cells, size);
        self.heads.copy_from(&other.heads, size);
        self.next.copy_from(&other.next, size);
        self.liberties.copy_from(&other.liberties, size);
        self.lengths.copy_from(&other.lengths, size);
        self.slots.copy_from(&other.slots, size);
        self.vacant.0[..vacancies].copy_from_slice(other.vacant());
        self.turn = other.turn;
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

    pub fn cell(&self, vertex: Vertex) -> Cell {
        self.cells[vertex]
    }

    /// Only meaningful where there is a stone.
    pub fn colour(&self, stone: Vertex) -> Colour {
        if self.cell(stone) == Cell::Black { Colour::Black } else { Colour::White }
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

    /// The liberties of the chain of `stone`. An empty point has none.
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
}
