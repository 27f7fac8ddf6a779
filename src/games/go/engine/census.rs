//! Adds up who ends with each point over many playouts.

use super::board::{FastBoard, Map, Vertex};
use crate::games::go::{Grid, Size};

pub struct Census {
    size: Size,
    vertices: Vec<Vertex>,
    /// The playouts in which Black had each point, less those in which White had.
    balance: Map<i32>,
    playouts: u32,
}

impl Census {
    pub fn new(size: Size) -> Census {
        Census {
            size,
            vertices: size.points().map(Vertex::from).collect(),
            balance: Map::filled(0),
            playouts: 0,
        }
    }

    /// Takes in a finished playout, and gives Black's lead in area.
    pub fn count(&mut self, board: &FastBoard) -> i32 {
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
    pub fn absorb(&mut self, other: &mut Census) {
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
