//! How a rank that does not search chooses: by people's habits, and without walking away from a fight.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::ladder::between;
use super::traits::{Glance, Trait};
use super::{READS_LADDERS, habits};
use crate::games::go::{Game, Move, Point, Rank};

/// A move is senseless if its share of the policy, raised to the power of the player's care, is under this.
const LEAST_PRIOR: f32 = 1e-4;
/// A move with under this share of the heaviest one's weight is not considered. Without that, the many
/// poor moves of a large board would together be drawn often.
const LEAST_SHARE: f32 = 0.005;

/// A fight takes in the points within so many lines of the policy's first choice.
const FIGHT_LINES: u8 = 3;
/// The share of the policy that a fight has when it begins to hold a player, and when it always does.
const NOTICED: f32 = 0.3;
const URGENT: f32 = 0.75;

/// A way to draw a move from a policy.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    rank: Rank,
    care: f32,
}

impl Sampling {
    /// With a `care` of 1 it chooses as people of `rank` do. With more it keeps closer to their likeliest moves,
    /// and with less it strays further.
    pub fn of(rank: Rank, care: f32) -> Sampling {
        Sampling { rank, care }
    }

    /// `moves` are legal, with their priors, the likeliest first. It passes only if that is the first.
    pub fn draw(self, game: &Game, moves: &[(Move, f32)], rng: &mut impl Rng) -> Move {
        let Some(&(Move::Place(first), _)) = moves.first() else { return Move::Pass };
        let (glance, mut points) = (Glance::at(game), shares(moves));
        if self.rank >= READS_LADDERS && points.first().is_some_and(|&first| is_forced(&glance, first)) {
            return Move::Place(first);
        }
        keep_to_fight(&mut points, first, rng);
        points.retain(|&(_, prior)| prior.powf(self.care) >= LEAST_PRIOR);
        let weighed = self.weigh(game, &glance, &points);
        Move::Place(weighed.choose_weighted(rng, |&(_, weight)| weight).map_or(first, |&(point, _)| point))
    }

    /// The points that are worth considering, with weights of which the greatest is 1.
    fn weigh(self, game: &Game, glance: &Glance, points: &[(Point, f32)]) -> Vec<(Point, f32)> {
        let progress = game.move_count() as f32 / game.size().area() as f32;
        let weights = habits::weights(self.rank, self.care, progress);
        let appeal = |&(point, prior): &(Point, f32)| {
            (point, weights.iter().map(|&(which, weight)| weight * glance.measure(which, point, prior)).sum())
        };
        let appeals: Vec<(Point, f32)> = points.iter().map(appeal).collect();
        let greatest = appeals.iter().map(|&(_, appeal)| appeal).fold(f32::MIN, f32::max);
        let weighed = appeals.into_iter().map(|(point, appeal)| (point, (appeal - greatest).exp()));
        weighed.filter(|&(_, weight)| weight >= LEAST_SHARE).collect()
    }
}

/// The moves other than a pass, with priors that add up to 1.
fn shares(moves: &[(Move, f32)]) -> Vec<(Point, f32)> {
    let points = || moves.iter().filter_map(|&(play, prior)| Some((play.point()?, prior)));
    let total = points().map(|(_, prior)| prior).sum::<f32>().max(f32::MIN_POSITIVE);
    points().map(|(point, prior)| (point, prior / total)).collect()
}

/// Whether this is an urgent atari, or escape from one. A player who reads ladders does not let go of one halfway.
fn is_forced(glance: &Glance, (point, prior): (Point, f32)) -> bool {
    let has = |which| glance.measure(which, point, prior) > 0.0;
    prior >= URGENT && (has(Trait::GivesAtari) || has(Trait::EscapesAtari))
}

/// Drops the points outside the fight round `centre`, with a chance that grows with its share of the policy.
///
/// Habit alone would keep two players answering each other elsewhere, however much was at stake here.
fn keep_to_fight(points: &mut Vec<(Point, f32)>, centre: Point, rng: &mut impl Rng) {
    let is_inside = |&(point, _): &(Point, f32)| point.lines_to(centre) <= FIGHT_LINES;
    let share = points.iter().copied().filter(is_inside).map(|(_, prior)| prior).sum();
    if rng.random::<f32>() < between((NOTICED, 0.0), (URGENT, 1.0), share) {
        points.retain(is_inside);
    }
}
