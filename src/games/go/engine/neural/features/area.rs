//! Who would own each point if the game ended now. Only stones in a pass-alive territory count as dead.

use std::ops::Range;

use crate::games::go::engine::board::{Cell, FastBoard, Vertex, VertexMap};

/// Finds pass-alive territory by Benson's algorithm.
#[derive(Default)]
pub struct Areas {
    regions: Vec<Region>,
    /// The points of each region in turn.
    points: Vec<Vertex>,
}

/// Connected points without a stone of the colour in hand.
struct Region {
    points: Range<usize>,
    /// The heads of the chains that it is an eye of, and `PASS` for the rest.
    vital_to: [Vertex; 4],
    /// Whether every chain around it may still be pass-alive.
    is_secure: bool,
}

impl Areas {
    /// `Cell::Empty` for a point that is nobody's.
    pub fn owners(&mut self, board: &FastBoard, allows_suicide: bool) -> VertexMap<Cell> {
        let mut owners = VertexMap::filled(Cell::Empty);
        board.vertices().for_each(|vertex| owners[vertex] = board.cell(vertex));
        for own in [Cell::Black, Cell::White] {
            if board.vertices().all(|vertex| board.cell(vertex) != own) {
                continue;
            }
            self.find_regions(board, own, allows_suicide);
            while self.drop_insecure_regions(board, own) {}
            for region in &self.regions {
                let points = &self.points[region.points.clone()];
                let is_empty = points.iter().all(|&point| board.cell(point) == Cell::Empty);
                // The opponent needs two points away from the wall to make two eyes.
                let mut inner =
                    points.iter().filter(|&&point| chains_beside(board, point, own).next().is_none());
                let is_pass_alive = region.is_secure && (is_empty || inner.nth(1).is_none());
                for &point in points {
                    if is_pass_alive || is_empty && owners[point] == Cell::Empty {
                        owners[point] = own;
                    }
                }
            }
        }
        owners
    }

    fn find_regions(&mut self, board: &FastBoard, own: Cell, allows_suicide: bool) {
        self.regions.clear();
        self.points.clear();
        let mut seen = VertexMap::filled(false);
        for &start in board.vacant() {
            if std::mem::replace(&mut seen[start], true) {
                continue;
            }
            let heads = |point: Vertex| point.neighbours().map(|next| board.head(next));
            let mut vital_to = [Vertex::PASS; 4];
            for (side, head) in chains_beside(board, start, own).enumerate() {
                if !vital_to.contains(&head) {
                    vital_to[side] = head;
                }
            }
            let (first, mut done) = (self.points.len(), self.points.len());
            self.points.push(start);
            while let Some(&point) = self.points.get(done) {
                done += 1;
                // By suicide the opponent can clear its own stones away, so their points count as well.
                if vital_to != [Vertex::PASS; 4] && (allows_suicide || board.cell(point) == Cell::Empty) {
                    vital_to =
                        vital_to.map(|head| if heads(point).contains(&head) { head } else { Vertex::PASS });
                }
                for next in point.neighbours() {
                    if ![own, Cell::Edge].contains(&board.cell(next))
                        && !std::mem::replace(&mut seen[next], true)
                    {
                        self.points.push(next);
                    }
                }
            }
            self.regions.push(Region { points: first..done, vital_to, is_secure: true });
        }
    }

    /// Gives up the regions beside any chain with fewer than two secure eyes. Says whether there were any.
    fn drop_insecure_regions(&mut self, board: &FastBoard, own: Cell) -> bool {
        let mut eyes = VertexMap::filled(0_u16);
        for region in self.regions.iter().filter(|region| region.is_secure) {
            region.vital_to.iter().for_each(|&head| eyes[head] += 1);
        }
        let mut dropped = false;
        for region in self.regions.iter_mut().filter(|region| region.is_secure) {
            let points = self.points[region.points.clone()].iter();
            region.is_secure =
                points.flat_map(|&point| chains_beside(board, point, own)).all(|head| eyes[head] >= 2);
            dropped |= !region.is_secure;
        }
        dropped
    }
}

/// Their heads, with repeats.
fn chains_beside(board: &FastBoard, point: Vertex, own: Cell) -> impl Iterator<Item = Vertex> {
    point.neighbours().into_iter().filter(move |&next| board.cell(next) == own).map(|next| board.head(next))
}
