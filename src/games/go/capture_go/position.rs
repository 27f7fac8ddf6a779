//! A position that is quick to play on. The first capture ends the game, so no stone ever leaves it.

use std::ops::{Add, Sub};

use crate::games::go::{ByColour, Colour, Game, Grid, Point, Size};

#[derive(Clone)]
pub struct Position {
    stones: Grid<Option<Colour>>,
    /// For each stone, another of its chain. They lead to the chain's head, which names itself.
    links: Grid<Point>,
    /// Each chain's, kept at its head.
    liberties: Grid<Liberties>,
    /// The last liberties of each side's chains.
    ataris: ByColour<Vec<Point>>,
    to_play: Colour,
}

impl Position {
    pub fn of(game: &Game) -> Position {
        let size = game.size();
        let mut position = Position {
            stones: Grid::filled(size, None),
            links: Grid::from_fn(size, |point| point),
            liberties: Grid::filled(size, Liberties::default()),
            ataris: ByColour::default(),
            to_play: game.to_play(),
        };
        game.board().stones().for_each(|(point, colour)| position.place(colour, point));
        position
    }

    pub fn size(&self) -> Size {
        self.stones.size()
    }

    pub fn to_play(&self) -> Colour {
        self.to_play
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.size().points().filter(|&point| self.stones[point].is_none())
    }

    /// Where the side to play can capture.
    pub fn capture(&self) -> Option<Point> {
        self.ataris[!self.to_play].first().copied()
    }

    /// Where the side to play must extend, or be captured.
    pub fn threat(&self) -> Option<Point> {
        self.ataris[self.to_play].first().copied()
    }

    /// The moves that leave no chain of the side to play in atari.
    pub fn safe_moves(&self) -> impl Iterator<Item = Point> {
        self.empty_points().filter(|&point| self.is_safe(point))
    }

    pub fn is_safe(&self, point: Point) -> bool {
        self.ataris[self.to_play].iter().all(|&last| last == point) && self.has_room(point)
    }

    /// Whether a stone on this empty point would have two liberties or more.
    pub fn has_room(&self, point: Point) -> bool {
        let liberties = self.liberties_after(self.to_play, point);
        liberties.count > 0 && liberties.last().is_none()
    }

    pub fn gives_atari(&self, point: Point) -> bool {
        self.chains_beside(point, !self.to_play).any(|(_, left)| left.last().is_some())
    }

    /// Whether the side to play has a stone on every side of `point`.
    pub fn is_own_eye(&self, point: Point) -> bool {
        self.size().neighbours(point).all(|next| self.stones[next] == Some(self.to_play))
    }

    /// Plays on an empty point, where nothing is captured.
    pub fn play(&mut self, point: Point) {
        self.place(self.to_play, point);
        self.to_play = !self.to_play;
    }

    pub fn after(&self, point: Point) -> Position {
        let mut next = self.clone();
        next.play(point);
        next
    }

    fn place(&mut self, colour: Colour, point: Point) {
        let joined = self.liberties_after(colour, point);
        let head = self.heads_beside(point, colour).into_iter().flatten().next().unwrap_or(point);
        for side in Colour::BOTH {
            self.ataris[side].retain(|&last| last != point);
        }
        for (other, left) in self.chains_beside(point, !colour) {
            self.liberties[other] = left;
            self.ataris[!colour].extend(left.last());
        }
        for own in self.heads_beside(point, colour).into_iter().flatten() {
            self.links[own] = head;
        }
        (self.stones[point], self.links[point], self.liberties[head]) = (Some(colour), head, joined);
        self.ataris[colour].extend(joined.last());
    }

    fn liberties_after(&self, colour: Colour, point: Point) -> Liberties {
        let empty = self.size().neighbours(point).filter(|&next| self.stones[next].is_none());
        let inherited = self.chains_beside(point, colour).map(|(_, left)| left);
        empty.map(Liberties::of).chain(inherited).fold(Liberties::default(), Add::add)
    }

    /// The head of each chain of `colour` that touches `point`, with its other liberties.
    fn chains_beside(
        &self,
        point: Point,
        colour: Colour,
    ) -> impl Iterator<Item = (Point, Liberties)> + use<> {
        let mut chains: [Option<(Point, Liberties)>; 4] = [None; 4];
        for head in self.heads_beside(point, colour).into_iter().flatten() {
            if let Some(slot) = chains.iter_mut().find(|slot| slot.is_none_or(|(known, _)| known == head)) {
                let (_, left) = slot.get_or_insert((head, self.liberties[head]));
                *left = *left - Liberties::of(point);
            }
        }
        chains.into_iter().flatten()
    }

    /// For each neighbour of this colour, its chain's head.
    fn heads_beside(&self, point: Point, colour: Colour) -> [Option<Point>; 4] {
        let mut heads = [None; 4];
        for (slot, next) in heads.iter_mut().zip(self.size().neighbours(point)) {
            *slot = (self.stones[next] == Some(colour)).then(|| self.head_of(next));
        }
        heads
    }

    fn head_of(&self, mut stone: Point) -> Point {
        while self.links[stone] != stone {
            stone = self.links[stone];
        }
        stone
    }
}

/// A chain's liberties, each counted once for every stone that it touches.
///
/// The sums of their numbers and of those numbers' squares tell whether they are all the same point.
#[derive(Clone, Copy, Default)]
struct Liberties {
    count: u32,
    sum: u32,
    squares: u32,
}

impl Liberties {
    const ROW: u32 = 32;

    fn of(point: Point) -> Liberties {
        let number = u32::from(point.y) * Liberties::ROW + u32::from(point.x);
        Liberties { count: 1, sum: number, squares: number * number }
    }

    /// The liberty of a chain that has just one.
    fn last(self) -> Option<Point> {
        let are_alike = u64::from(self.count) * u64::from(self.squares) == u64::from(self.sum).pow(2);
        let number = are_alike.then(|| self.sum.checked_div(self.count))??;
        Some(Point { x: (number % Liberties::ROW) as u8, y: (number / Liberties::ROW) as u8 })
    }
}

impl Add for Liberties {
    type Output = Liberties;

    fn add(self, other: Liberties) -> Liberties {
        Liberties {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }
}

impl Sub for Liberties {
    type Output = Liberties;

    fn sub(self, other: Liberties) -> Liberties {
        Liberties {
            count: self.count - other.count,
            sum: self.sum - other.sum,
            squares: self.squares - other.squares,
        }
    }
}
