//! Moves that are answered on the spot, and leave their player worse off there than playing elsewhere does.

use super::evidence::{NEAR, distance};
use super::{Evidence, Proof};
use crate::games::go::review::Reason;
use crate::games::go::{Move, Point};

/// A stone is lost if it is this surely the opponent's.
const LOST: f32 = 0.5;
/// The opponent has a better hold on a point whose ownership changes by this much.
const GAINED: f32 = 0.15;
const FEWEST_POINTS: usize = 3;

impl Evidence<'_> {
    pub fn overplay(&self) -> Option<Proof> {
        let (point, reply) = (self.played.play.point()?, self.played.reply()?);
        if !self.is_forcing() || self.better_is_within(NEAR, &[point, reply]) {
            return None;
        }
        (self.needless_atari(point))
            .or_else(|| self.stone_wasted(point))
            .or_else(|| self.points_given(&[point, reply]))
    }

    fn needless_atari(&self, point: Point) -> Option<Proof> {
        let reply = Move::Place(self.played.reply()?);
        let answered = self.played.answered(reply)?;
        let gets_out = |chain: &Vec<Point>| {
            self.board().liberties(chain).contains(&point)
                && self.played.board().liberties_of(chain[0]).len() == 1
                && answered.board().liberties_of(chain[0]).len() > 2
                && self.played.hold_on(chain) < 0.0
        };
        let chain = self.chains(!self.mover()).into_iter().find(gets_out)?;
        Some(Proof { punishment: Some(vec![reply]), ..Proof::of(Reason::NeedlessAtari, self.named(chain)) })
    }

    fn stone_wasted(&self, point: Point) -> Option<Proof> {
        let mut chain = self.played.board().group(point);
        chain.sort_by_key(|stone| stone.distance(point));
        (self.played.hold_on(&chain) <= -LOST).then(|| Proof::of(Reason::StoneWasted, chain))
    }

    fn points_given(&self, exchange: &[Point]) -> Option<Proof> {
        let is_given = |&point: &Point| {
            (1..=NEAR).contains(&distance(point, exchange))
                && self.played.board().get(point).is_none()
                && self.fall(&[point]) >= GAINED
        };
        let points = Vec::from_iter(self.game.size().points().filter(is_given));
        (points.len() >= FEWEST_POINTS && self.is_at_stake(exchange))
            .then(|| Proof::of(Reason::Overplay, points))
    }
}
