//! Eyes, and nakade: the eye spaces that one stone on the vital point reduces to a single eye.

use super::{Cell, FastBoard, Vertex, VertexSet};

/// The largest eye space that can be killed.
const LARGEST_NAKADE: usize = 6;

type Shape = VertexSet<{ LARGEST_NAKADE + 1 }>;

impl FastBoard {
    /// Whether the empty `vertex` is an eye of the side to play, and not a false one.
    pub fn is_eye(&self, vertex: Vertex) -> bool {
        let around = self.surroundings(vertex);
        // One bit of a cell says "own or edge", and the other "opposing or edge".
        let own_bit = self.to_play() as u16;
        let (own, opposing) = (around >> own_bit & 0x5555, around >> (1 - own_bit) & 0x5555);
        own & 0x55 == 0x55 && {
            let on_edge = own & opposing != 0;
            ((opposing & !own) >> 8).count_ones() + u32::from(on_edge) < 2
        }
    }

    /// Whether a stone on `vertex` would fill an eye of its own side, and save nothing from atari.
    pub fn spoils_eye(&self, vertex: Vertex) -> bool {
        self.is_eye(vertex) && vertex.neighbours().into_iter().all(|next| self.liberties(next).count() != 1)
    }

    /// The vital point of the space round the empty `start`, if it is a nakade that the waiting side walls in.
    pub fn vital_point(&self, start: Vertex) -> Option<Vertex> {
        let mut space = Shape::new();
        space.add(start);
        let mut visited = 0;
        while let Some(&vertex) = space.get(visited) {
            visited += 1;
            for next in vertex.neighbours() {
                match self.cell(next) {
                    Cell::Empty => space.add(next),
                    cell if cell == self.to_play().into() => return None,
                    _ => {}
                }
            }
            if space.len() > LARGEST_NAKADE {
                return None;
            }
        }
        centre(&space)
    }

    /// Whether a self-atari on `vertex` gives up stones in a shape that leaves their captor only one eye.
    pub fn is_killing_sacrifice(&self, vertex: Vertex) -> bool {
        let mut stones = Shape::new();
        stones.add(vertex);
        for &head in self.chains_beside(vertex, self.to_play()).iter() {
            if usize::from(self.length(head)) >= LARGEST_NAKADE {
                return false;
            }
            self.chain(head).for_each(|stone| stones.add(stone));
        }
        let is_square = || stones.len() == 4 && stones.iter().all(|&stone| degree(&stones, stone) == 2);
        stones.len() <= 3 || is_square() || centre(&stones).is_some()
    }
}

fn degree(shape: &Shape, vertex: Vertex) -> usize {
    shape.iter().filter(|other| other.touches(vertex)).count()
}

/// The vital point of three in a row or bent, the pyramid, the bulky or crossed five, or the flower six.
fn centre(shape: &Shape) -> Option<Vertex> {
    let hub = shape.iter().copied().max_by_key(|&vertex| degree(shape, vertex))?;
    let links = shape.iter().map(|&vertex| degree(shape, vertex)).sum::<usize>() / 2;
    matches!(
        (shape.len(), degree(shape, hub), links),
        (3, 2, _) | (4, 3, _) | (5, 4, _) | (5, 3, 5) | (6, 4, 6)
    )
    .then_some(hub)
}
