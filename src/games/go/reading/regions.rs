//! Connected regions of the board, and the empty ones that one side encloses.

use crate::games::go::{Board, Colour, Grid, Point, Size};

/// Whose territory each point is.
pub type Territory = Grid<Option<Colour>>;

/// This many neutral points clear of the opponent's stones are more than dame.
const OPEN_GROUND: usize = 4;

/// The points that are `inside`, split into connected regions.
pub fn regions(size: Size, inside: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
    let mut taken = Grid::filled(size, false);
    let mut regions = Vec::new();
    for start in size.points().filter(|&point| inside(point)) {
        if !taken[start] {
            let region = size.flood(start, &inside);
            region.iter().for_each(|&point| taken[point] = true);
            regions.push(region);
        }
    }
    regions
}

pub fn empty_regions(board: &Board) -> Vec<Vec<Point>> {
    regions(board.size(), |point| board.get(point).is_none())
}

/// Whether a stone of `colour` is next to `point`.
pub fn touches(board: &Board, point: Point, colour: Colour) -> bool {
    board.size().neighbours(point).any(|next| board.get(next) == Some(colour))
}

/// The side whose stones alone border `region`.
pub fn encloser(board: &Board, region: &[Point]) -> Option<Colour> {
    match Colour::BOTH.map(|colour| region.iter().any(|&point| touches(board, point, colour))) {
        [true, false] => Some(Colour::Black),
        [false, true] => Some(Colour::White),
        _ => None,
    }
}

/// Whether the `neutral` points leave `colour` room for territory or eyes.
pub fn is_open_ground(board: &Board, neutral: &[Point], colour: Colour) -> bool {
    neutral.iter().filter(|&&point| !touches(board, point, !colour)).count() >= OPEN_GROUND
}

/// Every empty region that one side alone borders.
pub fn enclosed(board: &Board) -> Territory {
    let mut territory = Grid::filled(board.size(), None);
    for region in empty_regions(board) {
        let owner = encloser(board, &region);
        region.into_iter().for_each(|point| territory[point] = owner);
    }
    territory
}
