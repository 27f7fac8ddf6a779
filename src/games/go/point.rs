//! The board's geometry.

/// An intersection, counted from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl Point {
    /// The steps along the lines to `other`, both being on a board.
    pub fn distance(self, other: Point) -> u8 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The same where a diagonal step counts as one.
    pub fn lines_to(self, other: Point) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

/// A stone or a pass, for either side. Resigning is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Point),
    Pass,
}

impl Move {
    /// `None` for a pass.
    pub fn point(self) -> Option<Point> {
        if let Move::Place(point) = self { Some(point) } else { None }
    }
}

/// The number of lines across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub const MIN: u8 = 2;
    /// Coordinates run from A to Z without I.
    pub const MAX: u8 = 25;
    pub const SMALL: Size = Size { width: 9, height: 9 };
    pub const FULL: Size = Size { width: 19, height: 19 };

    /// `None` unless both are from [`Size::MIN`] to [`Size::MAX`].
    pub fn new(width: u8, height: u8) -> Option<Size> {
        let allowed = Size::MIN..=Size::MAX;
        (allowed.contains(&width) && allowed.contains(&height)).then_some(Size { width, height })
    }

    pub fn square(lines: u8) -> Option<Size> {
        Size::new(lines, lines)
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// Every point, in rows from the top.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point { x, y }))
    }

    /// The place of `point`, which is on the board, among [`Size::points`].
    pub fn index_of(self, point: Point) -> usize {
        debug_assert!(self.contains(point));
        usize::from(point.y) * usize::from(self.width) + usize::from(point.x)
    }

    /// The number of points.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The points on the board that a line joins to `point`.
    pub fn neighbours(self, point: Point) -> impl Iterator<Item = Point> {
        let Point { x, y } = point;
        [(0, -1), (-1, 0), (1, 0), (0, 1)]
            .into_iter()
            .map(move |(dx, dy)| Point { x: x.wrapping_add_signed(dx), y: y.wrapping_add_signed(dy) })
            .filter(move |&point| self.contains(point))
    }
}
