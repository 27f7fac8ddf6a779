//! Borders that are still open when the players pass.

use crate::games::go::reading::regions::{empty_regions, encloser, is_open_ground};
use crate::games::go::{Colour, DeadStones, Game, Point};

impl Game {
    /// The empty points of every region whose border is unfinished, to warn of before a count is accepted.
    ///
    /// Ordinary dame and the shared liberties of a seki are not among them.
    pub fn open_borders(&self, dead: &DeadStones) -> Vec<Point> {
        let (living, area) = (dead.removed_from(self.board()), self.size().area());
        let is_nearly_empty = 4 * self.board().stones().count() < area;
        let is_open = |region: &Vec<Point>| match encloser(&living, region) {
            // The first stones border the whole board only because the opponent has yet to play.
            Some(owner) => is_nearly_empty && living.stones().all(|(_, colour)| colour == owner),
            None => Colour::BOTH.into_iter().any(|colour| is_open_ground(&living, region, colour)),
        };
        empty_regions(&living).into_iter().filter(is_open).flatten().collect()
    }
}
