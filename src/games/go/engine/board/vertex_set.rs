//! A short list of vertices that needs no allocation.

use std::ops::Deref;

use super::Vertex;

/// Up to `N` different vertices.
#[derive(Clone, Copy)]
pub struct VertexSet<const N: usize> {
    items: [Vertex; N],
    len: usize,
}

impl<const N: usize> VertexSet<N> {
    pub fn new() -> VertexSet<N> {
        VertexSet { items: [Vertex::PASS; N], len: 0 }
    }

    /// Does nothing if the list is full or holds `vertex` already.
    pub fn add(&mut self, vertex: Vertex) {
        let known = self.items.iter().fold(false, |known, &item| known | (item == vertex));
        if !known && self.len < N {
            self.items[self.len] = vertex;
            self.len += 1;
        }
    }
}

impl<const N: usize> Deref for VertexSet<N> {
    type Target = [Vertex];

    fn deref(&self) -> &[Vertex] {
        &self.items[..self.len]
    }
}
