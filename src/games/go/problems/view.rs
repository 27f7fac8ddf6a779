//! The part of the board that a problem shows.

use crate::games::go::{Move, Point, Size};

/// An edge that is no further than this from the view is taken in, since a fight depends on it.
const NEAR_EDGE: u8 = 2;

/// A rectangle of points, with its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub top_left: Point,
    pub bottom_right: Point,
}

impl View {
    pub fn whole(size: Size) -> View {
        View {
            top_left: Point { x: 0, y: 0 },
            bottom_right: Point { x: size.width() - 1, y: size.height() - 1 },
        }
    }

    /// So many columns and rows, from the corner that is nearest to `near`.
    pub fn corner(size: Size, near: Point, [columns, rows]: [u8; 2]) -> View {
        let span = |line: u8, lines: u8, wanted: u8| {
            let wanted = wanted.clamp(1, lines);
            if 2 * line < lines { (0, wanted - 1) } else { (lines - wanted, lines - 1) }
        };
        let ((left, right), (top, bottom)) =
            (span(near.x, size.width(), columns), span(near.y, size.height(), rows));
        View { top_left: Point { x: left, y: top }, bottom_right: Point { x: right, y: bottom } }
    }

    /// That corner, short of the middle lines.
    pub fn quarter(size: Size, near: Point) -> View {
        View::corner(size, near, [size.width() / 2, size.height() / 2])
    }

    /// The smallest that holds `points`. `None` if there are none.
    pub fn holding(points: &[Point]) -> Option<View> {
        let corner = |pick: fn(u8, u8) -> u8| {
            points.iter().copied().reduce(|a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) })
        };
        Some(View { top_left: corner(u8::min)?, bottom_right: corner(u8::max)? })
    }

    /// `points` with a line around them and any edge nearby, or the whole board if there are none.
    pub fn around(size: Size, points: &[Point]) -> View {
        let last = View::whole(size).bottom_right;
        let Some(View { top_left, bottom_right }) = View::holding(points) else { return View::whole(size) };
        let low = |line: u8| if line <= 1 + NEAR_EDGE { 0 } else { line - 1 };
        let high = |line: u8, last: u8| last - low(last.saturating_sub(line));
        View {
            top_left: Point { x: low(top_left.x), y: low(top_left.y) },
            bottom_right: Point { x: high(bottom_right.x, last.x), y: high(bottom_right.y, last.y) },
        }
    }

    /// With so many more lines on each side, as far as the board goes.
    pub(super) fn widened(self, lines: u8, size: Size) -> View {
        View::holding(&Vec::from_iter(size.points().filter(|&point| self.lines_to(point) <= lines)))
            .unwrap_or(self)
    }

    /// With a line around any of `moves` that it lacks.
    pub fn grown_to(self, moves: &[Move], size: Size) -> View {
        let stones = moves.iter().filter_map(|play| play.point());
        let outside: Vec<_> = stones.filter(|&point| size.contains(point) && !self.contains(point)).collect();
        let other = if outside.is_empty() { self } else { View::around(size, &outside) };
        View::holding(&[self.top_left, self.bottom_right, other.top_left, other.bottom_right]).unwrap_or(self)
    }

    pub fn contains(self, point: Point) -> bool {
        self.lines_to(point) == 0
    }

    /// How many lines it would have to grow by, on every side, to hold `point`.
    pub(super) fn lines_to(self, point: Point) -> u8 {
        let View { top_left, bottom_right } = self;
        let beyond = |line: u8, low, high| line.abs_diff(line.clamp(low, high));
        beyond(point.x, top_left.x, bottom_right.x).max(beyond(point.y, top_left.y, bottom_right.y))
    }

    /// In rows from the top.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let View { top_left, bottom_right } = self;
        (top_left.y..=bottom_right.y)
            .flat_map(move |y| (top_left.x..=bottom_right.x).map(move |x| Point { x, y }))
    }
}
