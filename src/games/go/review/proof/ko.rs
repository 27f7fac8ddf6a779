//! Kos that the better move takes, ends or goes on fighting.

use super::{Evidence, Proof};
use crate::games::go::review::Reason;
use crate::games::go::{Colour, Game, Move, Point};

impl Evidence<'_> {
    pub fn ko(&self) -> Option<Proof> {
        let (mover, better) = (self.mover(), self.better.play.point()?);
        let (reason, stone) = if let Some(stone) = ko_taken_by(self.game, mover, better) {
            (Reason::KoNotTaken, stone)
        } else if let Some(stone) = self.ko_ended_at(better) {
            (Reason::KoNotEnded, stone)
        } else {
            // The opponent fills the ko after one move, and has to answer the other.
            let (barred, stone) = (self.game.ko()?, self.game.last_move()?.1.point()?);
            let is_filled = self.played.reply() == Some(barred) && self.better.reply() != Some(barred);
            is_filled.then_some((Reason::KoThreatTooSmall, stone))?
        };
        let is_left = self.played.board().get(stone) == self.board().get(stone);
        let follow_up = (reason != Reason::KoThreatTooSmall).then(Vec::new);
        is_left.then(|| Proof { follow_up, ..Proof::of(reason, vec![stone]) })
    }

    /// The own stone that the opponent could take in a ko, after the move played but not after the `better`.
    fn ko_ended_at(&self, better: Point) -> Option<Point> {
        let point = self.played.reply().filter(|&reply| reply.lines_to(better) <= 2)?;
        let stone = ko_taken_by(&self.played.after, !self.mover(), point)?;
        let is_ended = self.better.board().liberties_of(stone).len() > 1;
        (is_ended && self.board().liberties_of(stone) == [point]).then_some(stone)
    }
}

/// The stone that `colour` takes by playing on `point`, if it cannot be taken back at once.
fn ko_taken_by(game: &Game, colour: Colour, point: Point) -> Option<Point> {
    let mut after = game.clone();
    after.play_as(colour, Move::Place(point)).ok()?;
    after.ko()
}
