//! Local reading: what a stone would do for its chain, ladders, eyes and the shapes that kill.

mod ladder;
mod shapes;
#[cfg(test)]
mod tests;

pub use ladder::Ladders;

use super::board::{Cell, FastBoard, Vertex, VertexSet};
use crate::games::go::Colour;

impl FastBoard {
    /// The liberties, up to three, that a stone of `colour` on the empty `vertex` would have.
    pub fn liberties_after(&self, vertex: Vertex, colour: Colour) -> usize {
        self.liberties_despite(vertex, colour, Vertex::PASS)
    }

    /// The same, were the opponent to take the liberty `lost` first.
    fn liberties_despite(&self, vertex: Vertex, colour: Colour, lost: Vertex) -> usize {
        let mut found = VertexSet::<4>::new();
        found.add(lost);
        let ignored = found.len();
        let mut freed = 0;
        for next in vertex.neighbours() {
            let (cell, liberties) = (self.cell(next), self.liberties(next));
            if cell == Cell::Empty {
                found.add(next);
            } else if cell == colour.into() {
                match liberties.count() {
                    ..=1 => {}
                    2 => found.add(liberties.without(vertex).only()),
                    3 => liberties.without(vertex).pair().into_iter().for_each(|other| found.add(other)),
                    _ => return 3,
                }
            } else if liberties.count() == 1 {
                // Taking several stones nearly always frees a second point.
                freed += usize::from(self.length(next).min(2));
            }
        }
        (found.len() - ignored + freed).min(3)
    }

    /// Whether a stone of the side to play on the empty `vertex` could be taken at once.
    pub fn is_self_atari(&self, vertex: Vertex) -> bool {
        let around = self.surroundings(vertex);
        let empty = !(around | around >> 1) & 0b0101_0101;
        let own = Cell::from(self.to_play());
        let is_roomy = |next| (self.cell(next) == own) & (self.liberties(next).count() > 2);
        // Most points are settled by this, which has no branch to mispredict.
        let is_safe = vertex
            .neighbours()
            .into_iter()
            .fold(empty & empty.wrapping_sub(1) != 0, |safe, next| safe | is_roomy(next));
        !is_safe && self.liberties_after(vertex, self.to_play()) < 2
    }

    /// Whether a stone of the side to play on the empty `vertex` would take any.
    pub fn captures(&self, vertex: Vertex) -> bool {
        self.chains_beside(vertex, !self.to_play()).iter().any(|&head| self.liberties(head).count() == 1)
    }

    /// The heads of the chains of `colour` beside `vertex`.
    pub fn chains_beside(&self, vertex: Vertex, colour: Colour) -> VertexSet<4> {
        let mut heads = VertexSet::new();
        for next in vertex.neighbours() {
            if self.cell(next) == colour.into() {
                heads.add(self.head(next));
            }
        }
        heads
    }

    /// The opposing stones that touch the chain of `stone` and have just `liberties`. Some come up twice.
    pub fn weak_attackers(&self, stone: Vertex, liberties: u16) -> impl Iterator<Item = Vertex> {
        let own = self.cell(stone);
        let beside = self.chain(stone).flat_map(Vertex::neighbours);
        beside.filter(move |&next| (self.liberties(next).count() == liberties) & (self.cell(next) != own))
    }
}
