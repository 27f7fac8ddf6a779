//! Reads wins in which every move is an atari: ladders, double ataris and drives to the edge.

use super::position::Position;
use crate::games::go::Point;

/// More ataris than a ladder across the largest board takes.
pub const ANY_LENGTH: u32 = 50;
/// The ataris that are tried before a chase is given up.
const MOST_TRIES: u32 = 120;
/// How far from the stone that ran the next atari is looked for.
const REACH: u8 = 3;

/// The first move of a win for the side to play that takes at most so many `ataris`.
pub fn winning_move(position: &Position, ataris: u32) -> Option<Point> {
    let mut tries_left = MOST_TRIES;
    chase(position, ataris, None, &mut tries_left)
}

/// The safe moves after which the opponent has no such win.
pub fn sound_moves(position: &Position, ataris: u32) -> impl Iterator<Item = Point> {
    position.safe_moves().filter(move |&point| winning_move(&position.after(point), ataris).is_none())
}

fn chase(position: &Position, ataris: u32, runner: Option<Point>, tries_left: &mut u32) -> Option<Point> {
    if let Some(capture) = position.capture() {
        return Some(capture);
    }
    let ataris = ataris.checked_sub(1)?;
    let near = position.empty_points().filter(|&point| runner.is_none_or(|ran| ran.distance(point) <= REACH));
    for atari in near.filter(|&point| position.gives_atari(point) && position.is_safe(point)) {
        *tries_left = tries_left.checked_sub(1)?;
        let next = position.after(atari);
        let escape = next.threat().filter(|&point| next.is_safe(point));
        if escape.is_none_or(|run| chase(&next.after(run), ataris, Some(run), tries_left).is_some()) {
            return Some(atari);
        }
    }
    None
}
