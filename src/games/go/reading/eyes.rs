//! Whether an enclosed space is worth one eye or two.

use crate::games::go::Point;

/// An enclosed space with more points than this is territory, in which a few opposing stones kill nothing.
pub const LARGEST_EYE_SPACE: usize = 8;
/// The largest shape whose capture leaves only one eye is the rabbity six.
const LARGEST_NAKADE: usize = 6;

/// The eyes in a connected `space`, in which the opponent has the stones that are `dead`.
/// A shape that depends on who plays first counts as two: the players have agreed that it lives.
pub fn worth(space: &[Point], dead: impl Fn(Point) -> bool) -> u32 {
    if space.len() <= 2 {
        return 1;
    }
    if space.len() > LARGEST_NAKADE + 1 {
        return 2;
    }
    let without = |vacant: &Point| space.iter().copied().filter(|point| point != vacant).collect::<Vec<_>>();
    let remainders: Vec<_> = space.iter().filter(|&&point| !dead(point)).map(without).collect();
    let roomy = space.len() >= 6 && space.len() - remainders.len() < 2;
    let can_be_split = remainders.iter().any(|rest| !is_connected(rest));
    let can_be_filled = remainders.iter().any(|rest| is_nakade(rest));
    if can_be_filled && !can_be_split && !roomy { 1 } else { 2 }
}

fn are_adjacent(a: Point, b: Point) -> bool {
    a.distance(b) == 1
}

fn is_connected(shape: &[Point]) -> bool {
    let mut unreached = shape.to_vec();
    let mut frontier = Vec::from_iter(unreached.pop());
    while let Some(point) = frontier.pop() {
        frontier.extend(unreached.extract_if(.., |other| are_adjacent(point, *other)));
    }
    unreached.is_empty()
}

/// A killing shape has a vital point next to all the others, save perhaps one that completes a square.
fn is_nakade(shape: &[Point]) -> bool {
    shape.iter().any(|&vital| {
        let (arms, rest): (Vec<Point>, Vec<Point>) =
            shape.iter().filter(|&&point| point != vital).partition(|&&point| are_adjacent(vital, point));
        match rest[..] {
            [] => true,
            [corner] => arms.iter().filter(|&&arm| are_adjacent(arm, corner)).count() == 2,
            _ => false,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::testing::symbols;

    /// Rows are split by `/`. The space is `.` and the dead stones `o`.
    fn eyes(rows: &str) -> u32 {
        let (_, symbols) = symbols(&rows.replace('/', "\n"));
        let space: Vec<_> =
            symbols.iter().filter(|(_, symbol)| *symbol != 'X').map(|&(point, _)| point).collect();
        worth(&space, |point| symbols.contains(&(point, 'o')))
    }

    #[test]
    fn small_spaces_and_killing_shapes_are_one_eye() {
        for rows in ["../XX", "../..", ".o./XXX", ".o./X.X", ".o./..X", "oo./ooo/XoX"] {
            assert_eq!(eyes(rows), 1, "{rows}");
        }
    }

    #[test]
    fn spaces_that_can_be_divided_are_two() {
        for rows in [".../XXX", "..../XXXX", ".../...", "o../XXX", "oooo./XXXXX", "..../...."] {
            assert_eq!(eyes(rows), 2, "{rows}");
        }
    }
}
