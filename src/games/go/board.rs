//! The stones on the board, and what a new stone would capture.

use std::fmt;

use super::{Colour, Grid, Point, Size, split_mix};

/// A position with its Zobrist hash. Turns, ko and history are a [`Game`](super::Game)'s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    stones: Grid<Option<Colour>>,
    hash: u64,
}

/// The stones that a new stone would take off the board.
pub(super) enum Removal {
    /// The opponent's: often none.
    Capture(Vec<Point>),
    /// The player's own, the new stone among them.
    Suicide(Vec<Point>),
}

impl Board {
    pub fn new(size: Size) -> Board {
        Board { stones: Grid::filled(size, None), hash: 0 }
    }

    pub fn size(&self) -> Size {
        self.stones.size()
    }

    /// The stone on `point`: `None` if it is empty or off the board.
    pub fn get(&self, point: Point) -> Option<Colour> {
        self.stones.get(point).copied().flatten()
    }

    /// Every stone, in rows from the top.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.size().points().filter_map(|point| Some((point, self.get(point)?)))
    }

    pub fn is_empty(&self) -> bool {
        self.stones().next().is_none()
    }

    /// The stones joined along the lines to the one on `point`: none if there is no stone.
    pub fn group(&self, point: Point) -> Vec<Point> {
        match self.get(point) {
            Some(colour) => self.size().flood(point, |other| self.get(other) == Some(colour)),
            None => Vec::new(),
        }
    }

    /// Every group with its colour, in the order in which [`Board::stones`] first meets each.
    pub fn groups(&self) -> impl Iterator<Item = (Vec<Point>, Colour)> {
        let mut seen = Grid::filled(self.size(), false);
        self.stones().filter_map(move |(point, colour)| {
            let group = (!seen[point]).then(|| self.group(point))?;
            group.iter().for_each(|&stone| seen[stone] = true);
            Some((group, colour))
        })
    }

    /// The empty points next to `stones`, each once.
    pub fn liberties(&self, stones: &[Point]) -> Vec<Point> {
        let around = stones.iter().flat_map(|&stone| self.size().neighbours(stone));
        let mut liberties: Vec<_> = around.filter(|&point| self.get(point).is_none()).collect();
        liberties.sort_unstable();
        liberties.dedup();
        liberties
    }

    /// Those of the whole group on `point`.
    pub fn liberties_of(&self, point: Point) -> Vec<Point> {
        self.liberties(&self.group(point))
    }

    /// The rows from the top, of `X` for Black, `O` for White and `.`.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |x, y| match self.get(Point { x, y }) {
            Some(Colour::Black) => 'X',
            Some(Colour::White) => 'O',
            None => '.',
        };
        let size = self.size();
        (0..size.height()).map(|y| (0..size.width()).map(|x| symbol(x, y)).collect()).collect()
    }

    /// The position's Zobrist hash.
    pub(super) fn hash(&self) -> u64 {
        self.hash
    }

    /// Changes one point of the board, capturing nothing.
    pub(super) fn set(&mut self, point: Point, stone: Option<Colour>) {
        let before = std::mem::replace(&mut self.stones[point], stone);
        for colour in [before, stone].into_iter().flatten() {
            self.hash ^= zobrist(point, colour);
        }
    }

    /// What a stone of `colour` on the empty `point` would remove. Captures come before suicide.
    pub(super) fn removal(&self, colour: Colour, point: Point) -> Removal {
        let without_liberties = |start, colour| {
            let is_liberty = |other| other != point && self.get(other).is_none();
            // Most stones have one of their own, and then the rest of the chain need not be found.
            self.size().neighbours(start).all(|other| !is_liberty(other)).then_some(())?;
            self.size().flood_until(start, |other| self.get(other) == Some(colour), is_liberty)
        };
        let mut captured = Vec::new();
        for neighbour in self.size().neighbours(point) {
            if self.get(neighbour) == Some(!colour) && !captured.contains(&neighbour) {
                captured.extend(without_liberties(neighbour, !colour).unwrap_or_default());
            }
        }
        if captured.is_empty()
            && let Some(own) = without_liberties(point, colour)
        {
            return Removal::Suicide(own);
        }
        Removal::Capture(captured)
    }

    /// The hash that the board would have after that stone and its `removal`.
    pub(super) fn hash_after(&self, colour: Colour, point: Point, removal: &Removal) -> u64 {
        let (stones, loser) = match removal {
            Removal::Capture(stones) => (stones, !colour),
            Removal::Suicide(stones) => (stones, colour),
        };
        self.hash_toggling(stones.iter().map(|&stone| (stone, loser)).chain([(point, colour)]))
    }

    /// The hash that the board would have if each of these stones came or went.
    pub(super) fn hash_toggling(&self, stones: impl Iterator<Item = (Point, Colour)>) -> u64 {
        stones.fold(self.hash, |hash, (point, colour)| hash ^ zobrist(point, colour))
    }
}

/// A stone's key: the SplitMix64 generator's output at the stone's own index, so no table is needed.
fn zobrist(point: Point, colour: Colour) -> u64 {
    let index = u64::from(u32::from_be_bytes([1, colour as u8, point.y, point.x]));
    split_mix::mix(index.wrapping_mul(split_mix::STEP))
}

/// A diagram with coordinates on every side.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.size();
        let letters: String = size.column_letters().flat_map(|letter| [' ', letter]).collect();
        writeln!(f, "  {letters}")?;
        for (row, number) in self.rows().iter().zip(size.row_numbers()) {
            let spaced: String = row.chars().flat_map(|symbol| [' ', symbol]).collect();
            writeln!(f, "{number:2}{spaced} {number}")?;
        }
        write!(f, "  {letters}")
    }
}
