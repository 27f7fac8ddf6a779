//! Adds up who ends with each point over many playouts.

use super::board::{FastBoard, Vertex, VertexMap};
use crate::games::go::{Grid, Size};

/// A running total of the playouts' final owners.
pub struct OwnershipCounts {
    size: Size,
    vertices: Vec<Vertex>,
    /// The playouts in which Black had each point, less those in which White had.
    balance: VertexMap<i32>,
    playouts: u32,
}

impl OwnershipCounts {
    pub fn new(size: Size) -> OwnershipCounts {
        OwnershipCounts {
            size,
            vertices: size.points().map(Vertex::from).collect(),
            balance: VertexMap::filled(0),
            playouts: 0,
        }
    }

    /// Takes in a finished playout, and gives Black's lead in area.
    pub fn add_playout(&mut self, board: &FastBoard) -> i32 {
        self.playouts += 1;
        let mut lead = 0;
        for &vertex in &self.vertices {
            let owner = board.owner(vertex);
            self.balance[vertex] += owner;
            lead += owner;
        }
        lead
    }

    /// Takes over all that `other` has counted, and leaves it empty.
    pub fn merge(&mut self, other: &mut OwnershipCounts) {
        self.playouts += std::mem::take(&mut other.playouts);
        for &vertex in &self.vertices {
            self.balance[vertex] += std::mem::take(&mut other.balance[vertex]);
        }
    }

    pub fn playouts(&self) -> u32 {
        self.playouts
    }

    /// From -1, always White's, to 1, always Black's.
    pub fn ownership(&self) -> Grid<f32> {
        Grid::from_fn(self.size, |point| self.balance[point.into()] as f32 / self.playouts.max(1) as f32)
    }
}
