//! Stones that are joined at the end of one line, and parted at the end of the other.

use super::evidence::{Future, NEAR, distance};
use super::{Evidence, Proof};
use crate::games::go::reading::connection::{are_parted, joined};
use crate::games::go::reading::ladder::{Chase, tries};
use crate::games::go::review::Reason;
use crate::games::go::{Board, Colour, Game, Move, Point};

/// A cut matters if the ownership of one of its parts changes by this much.
const WEAKENED: f32 = 0.15;

impl Evidence<'_> {
    pub fn cut(&self) -> Option<Proof> {
        self.cut_of(self.mover()).or_else(|| self.cut_of(!self.mover()))
    }

    /// Two chains that are joined if their owner gets the better point, and not if the other side does.
    pub fn cut_at_once(&self) -> Option<Proof> {
        let point = self.better.play.point().filter(|_| self.is_left_open())?;
        let taken = self.played.answered(self.better.play)?;
        let find = |colour, reason, joining: &Game, parting: &Game| {
            let mut chains = self.chains(colour);
            chains.retain(|chain| distance(point, chain) <= 1 && parting.board().get(chain[0]).is_some());
            let is_decided = |&(one, other): &(&Vec<Point>, &Vec<Point>)| {
                joined(joining.board(), one[0]).contains(&other[0])
                    && !can_join(parting, one, other)
                    && self.fall(one).max(self.fall(other)) >= WEAKENED / 2.0
            };
            let (one, other) = pairs(&chains).find(is_decided).filter(|_| self.is_at_stake(&[point]))?;
            Some(Proof {
                others: self.named(other.clone()),
                punishment: Some(vec![self.better.play]),
                ..Proof::of(reason, self.named(one.clone()))
            })
        };
        // A cutting stone that can be caught parts nothing.
        let holds = |game: &Game| !Chase::Net.catches_moving_first(game, point);
        let own =
            || find(self.mover(), Reason::CutAllowed, &self.better.after, &taken).filter(|_| holds(&taken));
        let theirs = find(!self.mover(), Reason::CutMissed, &taken, &self.better.after);
        theirs.filter(|_| holds(&self.better.after) && self.better.hold_on(&[point]) > 0.0).or_else(own)
    }

    fn cut_of(&self, colour: Colour) -> Option<Proof> {
        let (better, reply) = (self.better.play.point()?, self.played.reply()?);
        let (board, is_own) = (self.board(), colour == self.mover());
        let mut chains = self.chains(colour);
        chains.retain(|chain| distance(better, chain) <= NEAR && distance(reply, chain) <= NEAR);
        let mut nearest_first = Vec::from_iter(pairs(&chains));
        nearest_first.sort_by_key(|(one, other)| distance(better, one) + distance(better, other));
        nearest_first.into_iter().find_map(|(one, other)| {
            let (ends, both) = ((one[0], other[0]), [&one[..], other].concat());
            let matters = self.fall(one).max(self.fall(other)) >= WEAKENED && self.is_at_stake(&both);
            if !matters || are_parted(board, ends.0, ends.1) || joined(board, ends.0).contains(&ends.1) {
                return None;
            }
            let (joining, parting) =
                if is_own { (self.better, self.played) } else { (self.played, self.better) };
            let joins = until(joining, &both, |board| joined(board, ends.0).contains(&ends.1))?;
            let parts = until(parting, &both, |board| are_parted(board, ends.0, ends.1))?;
            let cut = if is_own { parting.answered(*parts.first()?)? } else { parting.after.clone() };
            if can_join(&cut, one, other) {
                return None;
            }
            // A cutting stone that dies parts nothing.
            let cutter = if is_own { -self.played.hold_on(&[reply]) } else { self.better.hold_on(&[better]) };
            let (reason, punishment, follow_up) =
                if is_own { (Reason::CutAllowed, parts, joins) } else { (Reason::CutMissed, joins, parts) };
            (cutter > 0.0 && !punishment.is_empty()).then(|| Proof {
                others: self.named(other.clone()),
                punishment: Some(punishment),
                follow_up: Some(follow_up),
                ..Proof::of(reason, self.named(one.clone()))
            })
        })
    }
}

/// Each two of the chains, the shorter first.
fn pairs(chains: &[Vec<Point>]) -> impl Iterator<Item = (&Vec<Point>, &Vec<Point>)> {
    (0..chains.len()).flat_map(move |one| (0..one).map(move |other| (&chains[one], &chains[other])))
}

/// Whether the owner of both chains, who is to play, has them joined after one move.
fn can_join(game: &Game, one: &[Point], other: &[Point]) -> bool {
    let is_between = |&point: &Point| distance(point, one).max(distance(point, other)) <= 1;
    let between = Vec::from_iter(game.size().points().filter(is_between));
    let are_joined = |game: &Game| joined(game.board(), one[0]).contains(&other[0]);
    are_joined(game) || tries(game, game.to_play(), &between).any(|(_, after)| are_joined(&after))
}

/// The line at `place` up to where `holds` becomes true for good. `None` if it is not true at the line's end.
fn until(future: &Future, place: &[Point], holds: impl Fn(&Board) -> bool) -> Option<Vec<Move>> {
    let (mut line, mut game) = (future.moves_near(place, &[]), future.after.clone());
    let mut since = holds(game.board()).then_some(0);
    for (index, &play) in line.iter().enumerate() {
        game.play(play).ok()?;
        since = holds(game.board()).then(|| since.unwrap_or(index + 1));
    }
    line.truncate(since?);
    Some(line)
}
