//! Moves that are worth too little, by comparison with a pass, and territory that changes hands.

use super::evidence::{Future, NEAR};
use super::{Evidence, Proof};
use crate::games::go::reading::regions::regions;
use crate::games::go::review::Reason;
use crate::games::go::{Move, Point};

/// A move that is worth this share of the better one is too small, unless it leaves a fight.
pub const TINY: f32 = 0.3;
/// At this share it is too small if nothing else can be.
pub const SMALL: f32 = 0.75;
/// How surely stones must live or die without the move, for it to be wasted on them.
const SETTLED: f32 = 0.75;
/// A point is territory that is lost if it is this surely one side's, and its ownership changes by as much.
const OWNED: f32 = 0.4;
const FEWEST_POINTS: usize = 4;
/// Territory is the reason only if it can make this share of the loss.
const TERRITORY_SHARE: f32 = 0.8;

impl Evidence<'_> {
    /// A small move on the first line, with no stone around it.
    pub fn on_the_edge(&self, worth: f32) -> Option<Proof> {
        let (point, size) = (self.played.play.point()?, self.game.size());
        let is_alone = self.board().stones().all(|(stone, _)| stone.lines_to(point) > 1);
        let is_small = self.better.play != Move::Pass && worth <= SMALL * (worth + self.loss());
        (size.neighbours(point).count() < 4 && is_alone && is_small)
            .then(|| Proof::of(Reason::OnTheEdge, Vec::new()))
    }

    /// A move that is `worth` next to nothing, since the stones beside it live or die without it.
    pub fn wasted(&self, pass: &Future, worth: f32) -> Option<Proof> {
        let point = self.played.play.point().filter(|_| self.is_small(worth, TINY))?;
        let beside = |colour, is_settled: &dyn Fn(&[Point]) -> bool| {
            let touches = |chain: &[Point]| chain.iter().any(|stone| stone.distance(point) == 1);
            let mut chains = self.chains(colour);
            // A capture is plainly aimed at the stones that it takes.
            if self.played.after.captures() != self.game.captures() && colour != self.mover() {
                chains.retain(|chain| self.played.board().get(chain[0]).is_none());
            }
            let mut chain = chains.into_iter().find(|chain| touches(chain) && is_settled(chain))?;
            chain.sort_by_key(|stone| stone.distance(point));
            Some(chain)
        };
        let is_ours = |points: &[Point]| pass.hold_on(points).min(self.better.hold_on(points)) >= SETTLED;
        let is_lost =
            |points: &[Point]| self.played.hold_on(points) <= -SETTLED && self.better.hold_on(points) < 0.0;
        let of = |reason| move |stones| Proof::of(reason, stones);
        (beside(self.mover(), &is_lost).map(of(Reason::LostCause)))
            .or_else(|| beside(!self.mover(), &is_ours).map(of(Reason::AlreadyDead)))
            .or_else(|| {
                beside(self.mover(), &is_ours).filter(|_| is_ours(&[point])).map(of(Reason::AlreadySafe))
            })
    }

    /// A move elsewhere that is `worth` no more than this `share` of the better one.
    pub fn too_small(&self, worth: f32, share: f32) -> Option<Proof> {
        let reason = if self.played.play == Move::Pass { Reason::EarlyPass } else { Reason::TooSmall };
        self.is_small(worth, share).then(|| Proof::of(reason, Vec::new()))
    }

    /// Empty points by the better move that are one side's after one move, and not after the other.
    pub fn territory(&self) -> Option<Proof> {
        let area = |reason, is_owned: &dyn Fn(Point) -> bool| {
            let is_lost = |point| self.played.board().get(point).is_none() && self.fall(&[point]) >= OWNED;
            let areas = regions(self.game.size(), |point| is_lost(point) && is_owned(point)).into_iter();
            let area = areas.filter(|area| self.better_is_within(NEAR, area)).max_by_key(Vec::len)?;
            // A point that changes hands makes a difference of two.
            let is_enough =
                area.len() >= FEWEST_POINTS && 2.0 * area.len() as f32 >= TERRITORY_SHARE * self.loss();
            (is_enough && self.is_left_open() && self.is_at_stake(&area)).then(|| Proof::of(reason, area))
        };
        let lost = area(Reason::TerritoryLost, &|point| {
            self.better.ownership[point] >= OWNED && self.played.ownership[point] < OWNED / 2.0
        });
        let is_kept = |proof: &Proof| !self.better.is_entered(&proof.stones);
        let given = area(Reason::TerritoryGiven, &|point| self.played.ownership[point] <= -OWNED);
        given.into_iter().chain(lost.filter(is_kept)).max_by_key(|proof| proof.stones.len())
    }

    fn is_small(&self, worth: f32, share: f32) -> bool {
        let is_elsewhere =
            self.played.play.point().is_none_or(|point| !self.better_is_within(NEAR, &[point]));
        is_elsewhere
            && self.better.play != Move::Pass
            && self.is_left_open()
            && worth <= share * (worth + self.loss())
    }
}
