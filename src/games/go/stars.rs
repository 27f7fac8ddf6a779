//! Star points, and where handicap stones go.

use super::{Grid, Point, Size};

/// The lines of one direction that can carry a star.
struct Lines {
    near: u8,
    middle: u8,
    far: u8,
}

impl Lines {
    /// Corner stars are on the fourth line from 13 lines up, else on the third.
    fn among(count: u8) -> Lines {
        let near = if count >= 13 { 3 } else { 2 };
        Lines { near, middle: count / 2, far: count.saturating_sub(near + 1) }
    }
}

impl Size {
    /// The dots printed on the board: nine on 19×19, five on 13×13 and 9×9.
    pub fn star_points(self) -> Vec<Point> {
        let stars = match self.max_fixed_handicap() {
            9 if self.shorter_side() < 15 => 5,
            0 if self.has_centre() && self.shorter_side() >= 5 => {
                return vec![Point { x: self.width() / 2, y: self.height() / 2 }];
            }
            most => most,
        };
        self.fixed_handicap(stars).unwrap_or_default()
    }

    /// The most handicap stones that have fixed points: 9, 4 or 0.
    pub fn max_fixed_handicap(self) -> u16 {
        match self.shorter_side() {
            ..7 => 0,
            9.. if self.has_centre() => 9,
            _ => 4,
        }
    }

    /// The points for two or more handicap stones, in the order of the GTP specification.
    pub fn fixed_handicap(self, stones: u16) -> Option<Vec<Point>> {
        if !(2..=self.max_fixed_handicap()).contains(&stones) {
            return None;
        }
        let (x, y) = (Lines::among(self.width()), Lines::among(self.height()));
        let corners = [(x.near, y.far), (x.far, y.near), (x.near, y.near), (x.far, y.far)];
        let sides = [(x.near, y.middle), (x.far, y.middle), (x.middle, y.far), (x.middle, y.near)];
        let centre = (stones >= 5 && stones % 2 == 1).then_some((x.middle, y.middle));
        let outer = corners.into_iter().chain(sides).take(usize::from(stones) - centre.iter().len());
        Some(outer.chain(centre).map(|(x, y)| Point { x, y }).collect())
    }

    /// The points for any handicap that leaves a liberty: the fixed ones, then the widest gaps.
    pub fn free_handicap(self, stones: u16) -> Option<Vec<Point>> {
        if !(2..self.area()).contains(&stones.into()) {
            return None;
        }
        let mut fixed = self.fixed_handicap(stones.min(self.max_fixed_handicap())).into_iter().flatten();
        // A point's room is its squared distance to the nearest stone, or to its own mirror image in the edge.
        let mut room = Grid::from_fn(self, |Point { x, y }| {
            let from_edge = x.min(y).min(self.width() - 1 - x).min(self.height() - 1 - y);
            (u32::from(from_edge) * 2 + 1).pow(2)
        });
        let place = |_| {
            let stone = fixed.next().or_else(|| self.points().max_by_key(|&point| room[point]))?;
            for point in self.points() {
                let (dx, dy) = (u32::from(point.x.abs_diff(stone.x)), u32::from(point.y.abs_diff(stone.y)));
                room[point] = room[point].min(dx * dx + dy * dy);
            }
            Some(stone)
        };
        (0..stones).map(place).collect()
    }

    fn shorter_side(self) -> u8 {
        self.width().min(self.height())
    }

    fn has_centre(self) -> bool {
        self.area() % 2 == 1
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn handicap(lines: u8, stones: u16) -> Option<String> {
        let size = Size::square(lines)?;
        let names: Vec<_> = size.fixed_handicap(stones)?.into_iter().map(|p| size.point_name(p)).collect();
        Some(names.join(" "))
    }

    #[test]
    fn handicap_stones_follow_the_gtp_table() {
        assert_eq!(handicap(19, 3).unwrap(), "D4 Q16 D16");
        assert_eq!(handicap(19, 5).unwrap(), "D4 Q16 D16 Q4 K10");
        assert_eq!(handicap(19, 6).unwrap(), "D4 Q16 D16 Q4 D10 Q10");
        assert_eq!(handicap(19, 9).unwrap(), "D4 Q16 D16 Q4 D10 Q10 K4 K16 K10");
        assert_eq!(handicap(9, 2).unwrap(), "C3 G7");
        for (lines, stones) in [(19, 1), (19, 10), (10, 5), (7, 5), (6, 2)] {
            assert_eq!(handicap(lines, stones), None);
        }
    }

    #[test]
    fn a_free_handicap_extends_the_fixed_one_and_keeps_off_the_edge() {
        let points = Size::FULL.free_handicap(17).unwrap();
        assert_eq!(points[..9], Size::FULL.fixed_handicap(9).unwrap());
        assert!(points.iter().all(|point| (2..17).contains(&point.x) && (2..17).contains(&point.y)));
        let small = Size::square(5).unwrap();
        assert_eq!(HashSet::<_>::from_iter(small.free_handicap(24).unwrap()).len(), 24);
        assert_eq!(small.free_handicap(25), None);
    }

    #[test]
    fn the_usual_boards_have_their_usual_stars() {
        let stars = |lines| Size::square(lines).unwrap().star_points().len();
        assert_eq!([2, 5, 7, 9, 13, 19].map(stars), [0, 1, 4, 5, 5, 9]);
    }

    #[test]
    fn stars_are_distinct_points_of_every_board() {
        for size in (2..=25).flat_map(|width| (2..=25).filter_map(move |height| Size::new(width, height))) {
            let handicap = size.fixed_handicap(size.max_fixed_handicap()).unwrap_or_default();
            for points in [size.star_points(), handicap] {
                let distinct: HashSet<_> = points.iter().filter(|&&point| size.contains(point)).collect();
                assert_eq!(distinct.len(), points.len(), "{size:?}");
            }
        }
    }
}
