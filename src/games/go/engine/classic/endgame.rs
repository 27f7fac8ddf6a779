//! Which moves are still worth making, and when to pass.

use super::board::FastBoard;
use super::ownership::OwnershipEstimate;
use crate::games::go::{Count, DeadStones, Game, Move, Point};

/// A point is settled once one side's ownership of it is above this.
const SETTLED: f32 = 0.6;

/// A position together with its count, for deciding whether to pass.
pub struct Endgame<'a> {
    game: &'a Game,
    board: FastBoard,
    estimate: &'a OwnershipEstimate,
    /// The count if the game ended now.
    count: Count,
}

impl Endgame<'_> {
    pub fn new<'a>(game: &'a Game, estimate: &'a OwnershipEstimate) -> Endgame<'a> {
        let dead = if game.rules().removes_dead_stones() {
            estimate.dead_stones(game)
        } else {
            DeadStones::default()
        };
        Endgame { game, board: FastBoard::of(game), estimate, count: game.count(&dead) }
    }

    /// Whether `point` is territory that its owner is sure to keep.
    pub fn is_settled(&self, point: Point) -> bool {
        self.count.territory(point).is_some_and(|owner| self.estimate.for_colour(owner, point) > SETTLED)
    }

    /// Whether the side to play has nothing left to gain.
    pub fn is_over(&self) -> bool {
        self.open_points().next().is_none()
    }

    /// Whether the opponent has passed, only neutral points are left, and the count is a win.
    pub fn is_won_by_passing(&self) -> bool {
        let (colour, size) = (self.game.to_play(), self.game.size());
        let is_neutral = |point| {
            let borders = |side| size.neighbours(point).any(|next| self.count.owner(next) == Some(side));
            borders(colour) && borders(!colour)
        };
        let is_clear = |(point, _)| {
            self.count.owner(point).is_some_and(|owner| self.estimate.for_colour(owner, point) > SETTLED)
        };
        self.game.last_move() == Some((!colour, Move::Pass))
            && self.count.tally[colour].total() > self.count.tally[!colour].total()
            && self.open_points().all(is_neutral)
            && self.game.board().stones().all(is_clear)
    }

    fn open_points(&self) -> impl Iterator<Item = Point> {
        let (colour, size) = (self.game.to_play(), self.game.size());
        let is_out_of_reach = move |point| {
            let is_lost = |point| self.estimate.for_colour(!colour, point) > SETTLED;
            is_lost(point) && size.neighbours(point).all(is_lost)
        };
        size.points().filter(move |&point| {
            self.game.check(Move::Place(point)).is_ok()
                && !self.is_settled(point)
                && !is_out_of_reach(point)
                && !self.board.spoils_eye(point.into())
                && (!self.board.is_self_atari(point.into()) || self.board.captures(point.into()))
        })
    }
}
