//! Points as offsets into a padded grid, and tables indexed by them.

use std::ops::{Index, IndexMut};

use crate::games::go::{Move, Point, Size};

const STRIDE: u16 = 32;
/// Room for the largest board, with a rim of off-board cells all round it.
const CELLS: usize = (STRIDE * STRIDE) as usize;

/// A point of the padded grid. The first, which is off the board, stands for a pass or for no point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vertex(pub(super) u16);

impl Vertex {
    pub const PASS: Vertex = Vertex(0);

    pub fn neighbours(self) -> [Vertex; 4] {
        let Vertex(at) = self;
        [at.wrapping_sub(STRIDE), at.wrapping_sub(1), at.wrapping_add(1), at.wrapping_add(STRIDE)].map(Vertex)
    }

    /// `None` for a pass.
    pub fn point(self) -> Option<Point> {
        let (x, y) = ((self.0 % STRIDE) as u8, (self.0 / STRIDE) as u8);
        Some(Point { x: x.checked_sub(1)?, y: y.checked_sub(1)? })
    }
}

impl From<Point> for Vertex {
    fn from(point: Point) -> Vertex {
        Vertex((u16::from(point.y) + 1) * STRIDE + u16::from(point.x) + 1)
    }
}

impl From<Move> for Vertex {
    fn from(play: Move) -> Vertex {
        match play {
            Move::Place(point) => point.into(),
            Move::Pass => Vertex::PASS,
        }
    }
}

impl From<Vertex> for Move {
    fn from(vertex: Vertex) -> Move {
        vertex.point().map_or(Move::Pass, Move::Place)
    }
}

/// One value for each vertex. Indices wrap round, which spares the bounds checks.
#[derive(Clone, PartialEq, Eq)]
pub struct VertexMap<T>(pub(super) [T; CELLS]);

impl<T: Copy> VertexMap<T> {
    pub fn filled(value: T) -> VertexMap<T> {
        VertexMap([value; CELLS])
    }

    /// Copies only the rows that a board of `size` and its rim take up.
    pub fn copy_from(&mut self, other: &VertexMap<T>, size: Size) {
        let used = (usize::from(size.height()) + 2) * usize::from(STRIDE);
        self.0[..used].copy_from_slice(&other.0[..used]);
    }
}

impl<T> Index<Vertex> for VertexMap<T> {
    type Output = T;

    fn index(&self, vertex: Vertex) -> &T {
        &self.0[usize::from(vertex.0) % CELLS]
    }
}

impl<T> IndexMut<Vertex> for VertexMap<T> {
    fn index_mut(&mut self, vertex: Vertex) -> &mut T {
        &mut self.0[usize::from(vertex.0) % CELLS]
    }
}
