//! A chain's liberties in one word.

use super::Vertex;

/// The count, sum and sum of squares of the liberties, from which the last two can be recovered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Liberties(u64);

impl Liberties {
    fn term(vertex: Vertex) -> u64 {
        let offset = u64::from(vertex.0);
        1 | offset << 16 | (offset * offset) << 32
    }

    /// `vertex` must not be among them yet.
    pub fn with(self, vertex: Vertex) -> Liberties {
        Liberties(self.0.wrapping_add(Liberties::term(vertex)))
    }

    /// `vertex` must be among them.
    pub fn without(self, vertex: Vertex) -> Liberties {
        Liberties(self.0.wrapping_sub(Liberties::term(vertex)))
    }

    pub fn count(self) -> u16 {
        self.0 as u16
    }

    /// The liberty, if there is just one.
    pub fn only(self) -> Vertex {
        Vertex((self.0 >> 16) as u16)
    }

    /// The liberties, if there are just two.
    pub fn pair(self) -> [Vertex; 2] {
        let (sum, squares) = (u32::from((self.0 >> 16) as u16), (self.0 >> 32) as u32);
        let gap = ((2 * squares - sum * sum) as f32).sqrt() as u32;
        [Vertex(((sum - gap) / 2) as u16), Vertex(((sum + gap) / 2) as u16)]
    }
}
