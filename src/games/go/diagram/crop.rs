//! The part of a board that a diagram shows.

use std::ops::Range;

use crate::games::go::{Point, Size};

/// The lines shown on each side of the place. An edge that is as near again is shown too.
const MARGIN: u8 = 2;
const FEWEST_LINES: u8 = 8;

/// Neither range is empty.
#[derive(Debug, PartialEq, Eq)]
pub struct Crop {
    pub columns: Range<u8>,
    pub rows: Range<u8>,
}

impl Crop {
    pub fn whole(size: Size) -> Crop {
        Crop { columns: 0..size.width(), rows: 0..size.height() }
    }

    /// The whole board, if there are no points.
    pub fn around(size: Size, points: &[Point]) -> Crop {
        Crop {
            columns: lines_around(points.iter().map(|point| point.x), size.width()),
            rows: lines_around(points.iter().map(|point| point.y), size.height()),
        }
    }

    pub fn contains(&self, point: Point) -> bool {
        self.columns.contains(&point.x) && self.rows.contains(&point.y)
    }
}

fn lines_around(lines: impl Iterator<Item = u8> + Clone, all: u8) -> Range<u8> {
    let Some((first, last)) = lines.clone().min().zip(lines.max()) else { return 0..all };
    let (mut start, mut end) = (first.saturating_sub(MARGIN), all.min(last + 1 + MARGIN));
    while end - start < FEWEST_LINES.min(all) {
        (start, end) = (start.saturating_sub(1), all.min(end + 1));
    }
    let start = if start <= MARGIN { 0 } else { start };
    start..if all - end <= MARGIN { all } else { end }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crop_has_room_around_its_points_and_reaches_an_edge_that_is_near() {
        let around = |x, y| Crop::around(Size::FULL, &[Point { x, y }]);
        assert_eq!(around(0, 9), Crop { columns: 0..8, rows: 5..14 });
        assert_eq!(around(13, 18), Crop { columns: 9..19, rows: 11..19 });
        let small = Size::new(9, 2).unwrap();
        assert_eq!(Crop::around(small, &[Point { x: 8, y: 1 }]), Crop::whole(small));
        assert_eq!(Crop::around(Size::FULL, &[]), Crop::whole(Size::FULL));
    }
}
