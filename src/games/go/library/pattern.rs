//! What a search looks for: some stones in a region, and every way that they could lie on another board.

use std::ops::RangeInclusive;

use super::trace::{Change, cell_of, point_in};
use crate::games::go::problems::View;
use crate::games::go::{Board, Colour, Point, Size, Symmetry};

/// A region with its stones and no others.
///
/// It keeps to the edges that it touches, and off those that it does not. Within that it may lie anywhere.
pub struct Pattern {
    pub(super) size: Size,
    to_play: Colour,
    /// All different. The first is the pattern as it was given.
    pub(super) variants: Vec<Variant>,
    /// The ways to turn it that leave it as it was.
    likenesses: Vec<Variant>,
}

/// The pattern turned one way, and perhaps with its colours swapped.
#[derive(Clone)]
pub(super) struct Variant {
    pub symmetry: Symmetry,
    pub swaps_colours: bool,
    /// Where turning took its top left corner.
    corner: u16,
    /// The columns and rows that this corner may lie on.
    reach: [RangeInclusive<u8>; 2],
    /// From that corner.
    pub stones: Vec<(u16, Colour)>,
    cells: Box<[Cell; Change::CELL as usize + 1]>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Outside,
    Empty,
    Stone(Colour),
}

impl Variant {
    fn new(board: &Board, region: View, symmetry: Symmetry, swaps_colours: bool) -> Variant {
        let corners = [region.top_left, region.bottom_right].map(|corner| symmetry.apply(corner));
        let View { top_left, bottom_right } = View::holding(&corners).unwrap_or(region);
        let reach = |first: u8, last: u8, lines: u8| {
            if first == 0 || last == lines - 1 { first..=first } else { 1..=lines - 2 - (last - first) }
        };
        let (size, corner) = (board.size(), cell_of(top_left));
        let (mut cells, mut stones) = (Box::new([Cell::Outside; _]), Vec::new());
        for point in region.points() {
            let cell = cell_of(symmetry.apply(point)) - corner;
            let stone = board.get(point).map(|colour| if swaps_colours { !colour } else { colour });
            cells[usize::from(cell)] = stone.map_or(Cell::Empty, Cell::Stone);
            stones.extend(stone.map(|colour| (cell, colour)));
        }
        let reach = [
            reach(top_left.x, bottom_right.x, size.width()),
            reach(top_left.y, bottom_right.y, size.height()),
        ];
        Variant { symmetry, swaps_colours, corner, reach, stones, cells }
    }

    fn is_like(&self, other: &Variant) -> bool {
        self.reach == other.reach
            && self.stones.iter().all(|&(cell, colour)| other.at(0, cell) == Cell::Stone(colour))
            && self.cells == other.cells
    }

    /// Every cell that its top left corner may lie on.
    pub fn anchors(&self) -> impl Iterator<Item = u16> {
        let [columns, rows] = self.reach.clone();
        rows.flat_map(move |y| columns.clone().map(move |x| cell_of(Point { x, y })))
    }

    /// What it wants on a cell, while it lies at `anchor`.
    ///
    /// A cell above or left of the anchor wraps round to lines that no board has.
    pub fn at(&self, anchor: u16, cell: u16) -> Cell {
        self.cells[usize::from(cell.wrapping_sub(anchor) & Change::CELL)]
    }

    /// A stone within it, while it lies at `anchor`, as it would be in the pattern that was given.
    pub fn as_given(&self, anchor: u16, cell: u16, colour: Colour) -> (Colour, Point) {
        let point = self.symmetry.undo(point_in(cell - anchor + self.corner));
        (if self.swaps_colours { !colour } else { colour }, point)
    }
}

impl Pattern {
    /// `region` is on the board. `to_play` only decides how moves that are as good as the same are named.
    pub fn new(board: &Board, region: View, to_play: Colour) -> Pattern {
        let (mut variants, mut likenesses) = (Vec::<Variant>::new(), Vec::new());
        for swaps_colours in [false, true] {
            for symmetry in Symmetry::all(board.size()) {
                let variant = Variant::new(board, region, symmetry, swaps_colours);
                match variants.iter().position(|known| known.is_like(&variant)) {
                    None => variants.push(variant),
                    Some(0) => likenesses.push(variant),
                    Some(_) => {}
                }
            }
        }
        Pattern { size: board.size(), to_play, variants, likenesses }
    }

    /// In a symmetrical pattern several moves come to the same. This is the one that stands for them all.
    pub fn usual_form(&self, colour: Colour, point: Point) -> (Colour, Point) {
        let (anchor, cell) = (self.variants[0].corner, cell_of(point));
        let is_inside = self.variants[0].at(anchor, cell) != Cell::Outside;
        let others =
            self.likenesses.iter().filter(|_| is_inside).map(|like| like.as_given(anchor, cell, colour));
        let rank = |&(colour, point): &(Colour, Point)| (colour != self.to_play, u8::MAX - point.x, point.y);
        others.chain([(colour, point)]).min_by_key(rank).unwrap_or((colour, point))
    }
}
