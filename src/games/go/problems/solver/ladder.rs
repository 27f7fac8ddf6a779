//! Finds where a ladder would run, which may be far from its stones.

use crate::games::go::{Colour, Game, Move, Point};

/// The moves that are tried, since a crowded board can have many ways to give atari.
const STEPS: u32 = 500;

/// The points of a ladder that catches the chain on `target`, if the defender does nothing but run.
pub fn ladder_path(game: &Game, target: Point) -> Option<Vec<Point>> {
    let mut path = read(&mut game.clone(), target, game.board().get(target)?, &mut { STEPS })?;
    path.sort_unstable();
    path.dedup();
    Some(path)
}

fn read(game: &mut Game, target: Point, defender: Colour, steps: &mut u32) -> Option<Vec<Point>> {
    *steps = steps.checked_sub(1)?;
    let liberties = game.board().liberties_of(target);
    let mut after = |colour, point| {
        game.play_as(colour, Move::Place(point)).ok()?;
        let left = game.board().liberties_of(target);
        let is_caught = colour == defender && left.len() <= 1;
        let path = if is_caught { Some(left) } else { read(game, target, defender, steps) };
        game.undo();
        path
    };
    let path = match liberties[..] {
        [only] => after(defender, only),
        [first, second] => after(!defender, first).or_else(|| after(!defender, second)),
        _ => None,
    };
    Some([path?, liberties].concat())
}
