//! Enclosed points that territory scoring leaves out: eyes in seki, and false eyes that must be filled.
//!
//! The Japanese rules call any group that touches a neutral point seki, and so expect every neutral
//! point to be filled. Players rarely bother. So each side is judged as if it got all the neutral
//! points that it can reach: if even then it lacks two eyes, beside an opponent who does too, it is in seki.

use super::regions::{is_open_ground, regions};
use super::{Board, ByColour, Colour, Grid, Point, Territory, eyes};

/// `enclosed`, less what does not score. `living` is `board` without its dead stones.
pub fn scorable(board: &Board, living: &Board, enclosed: &Territory) -> Territory {
    let sides = ByColour::from_fn(|colour| Side::new(colour, board, living, enclosed));
    let weak = ByColour::from_fn(|colour| sides[colour].camps_without_two_eyes());
    let mut territory = enclosed.clone();
    for colour in Colour::BOTH {
        let mut beside_weak_opponent = Grid::filled(board.size(), false);
        for &point in weak[!colour].iter().flatten() {
            board.size().neighbours(point).for_each(|next| beside_weak_opponent[next] = true);
        }
        let in_seki =
            weak[colour].iter().filter(|camp| camp.iter().any(|&point| beside_weak_opponent[point]));
        for point in in_seki.flatten().copied().chain(sides[colour].points_to_fill()) {
            territory[point] = None;
        }
    }
    territory
}

/// The board as one colour sees it. A camp is a region that the opponent's living stones wall off.
struct Side<'a> {
    colour: Colour,
    board: &'a Board,
    living: &'a Board,
    enclosed: &'a Territory,
    /// Each false eye, with the parts of its camp that only it joins.
    false_eyes: Vec<(Point, Vec<Vec<Point>>)>,
    real_eye: Grid<bool>,
}

impl<'a> Side<'a> {
    fn new(colour: Colour, board: &'a Board, living: &'a Board, enclosed: &'a Territory) -> Side<'a> {
        let size = board.size();
        let mut real_eye = Grid::from_fn(size, |point| enclosed[point] == Some(colour));
        let is_tip = |&point: &Point| {
            real_eye[point] && size.neighbours(point).filter(|&next| real_eye[next]).count() <= 1
        };
        let false_eyes: Vec<_> = size
            .points()
            .filter(is_tip)
            .map(|point| (point, parts_joined_by(point, colour, living)))
            .filter(|(_, parts)| parts.len() > 1)
            .collect();
        false_eyes.iter().for_each(|&(point, _)| real_eye[point] = false);
        Side { colour, board, living, enclosed, false_eyes, real_eye }
    }

    fn camps_without_two_eyes(&self) -> Vec<Vec<Point>> {
        let size = self.board.size();
        let mut eyes_at = Grid::filled(size, 0);
        for space in regions(size, |point| self.real_eye[point]) {
            eyes_at[space[0]] = eyes::worth(&space, |point| self.board.get(point) == Some(!self.colour));
        }
        let mut camps = regions(size, |point| self.living.get(point) != Some(!self.colour));
        camps.retain(|camp| camp.iter().map(|&point| eyes_at[point]).sum::<u32>() < 2 && !self.is_open(camp));
        camps
    }

    /// False eyes that are the last liberty of some stones once the neutral points are gone.
    fn points_to_fill(&self) -> impl Iterator<Item = Point> {
        let is_eyeless =
            |part: &[Point]| !part.iter().any(|&point| self.real_eye[point]) && !self.is_open(part);
        self.false_eyes
            .iter()
            .filter(move |(_, parts)| parts.iter().any(|part| is_eyeless(part)))
            .map(|&(point, _)| point)
    }

    fn is_open(&self, points: &[Point]) -> bool {
        let is_neutral = |&point: &Point| self.living.get(point).is_none() && self.enclosed[point].is_none();
        is_open_ground(self.living, &Vec::from_iter(points.iter().copied().filter(is_neutral)), self.colour)
    }
}

/// The parts that the camp around `point` falls into without it.
fn parts_joined_by(point: Point, colour: Colour, living: &Board) -> Vec<Vec<Point>> {
    let mut parts: Vec<Vec<Point>> = Vec::new();
    for next in living.size().neighbours(point) {
        if !parts.iter().any(|part| part.contains(&next)) {
            parts.push(
                living.size().flood(next, |other| other != point && living.get(other) != Some(!colour)),
            );
        }
    }
    parts
}
