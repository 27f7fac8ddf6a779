//! Groups in seki, whose eyes territory scoring leaves out.
//!
//! The Japanese rules call any group that touches a neutral point seki, and so expect every neutral
//! point to be filled. Players rarely bother. So each side is judged as if it got all the neutral
//! points that it can reach: if even then it lacks two eyes, beside an opponent who does too, it is in seki.

use super::eyes;
use super::regions::{Territory, is_open_ground, regions};
use crate::games::go::{Board, ByColour, Colour, Grid, Point};

/// The stones, eyes and liberties of the groups in seki. `living` is `board` without its dead stones.
pub fn points_in_seki(board: &Board, living: &Board, enclosed: &Territory) -> Vec<Point> {
    let weak =
        ByColour::from_fn(|colour| Side::new(colour, board, living, enclosed).groups_without_two_eyes());
    let mut points = Vec::new();
    for colour in Colour::BOTH {
        let mut beside_weak_opponent = Grid::filled(board.size(), false);
        for &point in weak[!colour].iter().flatten() {
            board.size().neighbours(point).for_each(|next| beside_weak_opponent[next] = true);
        }
        let in_seki =
            weak[colour].iter().filter(|group| group.iter().any(|&point| beside_weak_opponent[point]));
        points.extend(in_seki.flatten());
    }
    points
}

/// The board as one colour sees it. A group here is a whole region that the opponent's living stones wall off.
struct Side<'a> {
    colour: Colour,
    board: &'a Board,
    living: &'a Board,
    enclosed: &'a Territory,
    real_eye: Grid<bool>,
}

impl<'a> Side<'a> {
    fn new(colour: Colour, board: &'a Board, living: &'a Board, enclosed: &'a Territory) -> Side<'a> {
        let size = board.size();
        let mut real_eye = Grid::from_fn(size, |point| enclosed[point] == Some(colour));
        let is_tip = |&point: &Point| {
            real_eye[point] && size.neighbours(point).filter(|&next| real_eye[next]).count() <= 1
        };
        let false_eyes: Vec<_> =
            size.points().filter(is_tip).filter(|&point| splits_group(point, colour, living)).collect();
        false_eyes.into_iter().for_each(|point| real_eye[point] = false);
        Side { colour, board, living, enclosed, real_eye }
    }

    fn groups_without_two_eyes(&self) -> Vec<Vec<Point>> {
        let size = self.board.size();
        let mut eyes_at = Grid::filled(size, 0);
        for space in regions(size, |point| self.real_eye[point]) {
            eyes_at[space[0]] = eyes::worth(&space, |point| self.board.get(point) == Some(!self.colour));
        }
        let mut groups = regions(size, |point| self.living.get(point) != Some(!self.colour));
        groups.retain(|group| {
            group.iter().map(|&point| eyes_at[point]).sum::<u32>() < 2 && !self.is_open(group)
        });
        groups
    }

    fn is_open(&self, points: &[Point]) -> bool {
        let is_neutral = |&point: &Point| self.living.get(point).is_none() && self.enclosed[point].is_none();
        is_open_ground(self.living, &Vec::from_iter(points.iter().copied().filter(is_neutral)), self.colour)
    }
}

/// Whether the group around `point` falls apart without it.
fn splits_group(point: Point, colour: Colour, living: &Board) -> bool {
    let size = living.size();
    size.neighbours(point).next().is_some_and(|first| {
        let part = size.flood(first, |other| other != point && living.get(other) != Some(!colour));
        size.neighbours(point).any(|next| !part.contains(&next))
    })
}
