//! How a weak player chooses: near the last stones, and with a poor sense of which move is better.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::games::go::{Game, Move, Point};

/// The steps from the last two stones within which a move has the player's whole attention, and beyond
/// which all moves have as little.
const NEAR: u8 = 2;
const FAR: u8 = 6;
/// A move with under this share of the heaviest one's weight is not considered. Without that, the many
/// senseless moves of a large board would together be drawn often.
const LEAST_SHARE: f32 = 0.1;
/// No draw is sharper than this, so that games differ.
const LEAST_TEMPERATURE: f32 = 0.4;
/// A game starts at this share of the temperature, and has all of it once the moves number this share of the
/// board's points. People open better than they fight, and a wild opening would waste handicap stones.
const OPENING_SHARE: f32 = 0.2;
const OPENING_SPAN: f32 = 0.5;

/// A way to draw a move from a policy.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    temperature: f32,
    /// What a distant move's weight is multiplied by.
    distant_attention: f32,
}

impl Sampling {
    /// `weakness` runs from 0, which is nearly the policy's first choice, to a little over 1 for a beginner.
    pub fn of(weakness: f32) -> Sampling {
        Sampling {
            temperature: LEAST_TEMPERATURE * 10_f32.powf(weakness),
            distant_attention: 0.15_f32.powf(weakness),
        }
    }

    /// `moves` are legal, with their priors, the likeliest first. It passes only if that is the first.
    pub fn draw(self, game: &Game, moves: &[(Move, f32)], rng: &mut impl Rng) -> Move {
        let Some((Move::Place(_), _)) = moves.first() else { return Move::Pass };
        let recent: Vec<_> =
            game.history().moves.iter().rev().take(2).filter_map(|&(_, play)| play.point()).collect();
        let sharpness = self.temperature_in(game).recip();
        let weigh = |&(play, prior): &(Move, f32)| {
            Some((play, prior.powf(sharpness) * self.attention(play.point()?, &recent)))
        };
        let mut weighed: Vec<_> = moves.iter().filter_map(weigh).collect();
        let heaviest = weighed.iter().map(|&(_, weight)| weight).fold(0.0, f32::max);
        weighed.retain(|&(_, weight)| weight >= LEAST_SHARE * heaviest);
        weighed.choose_weighted(rng, |&(_, weight)| weight).map_or(moves[0].0, |&(play, _)| play)
    }

    fn temperature_in(self, game: &Game) -> f32 {
        let progress = (game.move_count() as f32 / (OPENING_SPAN * game.size().area() as f32)).min(1.0);
        (self.temperature * (OPENING_SHARE + (1.0 - OPENING_SHARE) * progress)).max(LEAST_TEMPERATURE)
    }

    fn attention(self, point: Point, recent: &[Point]) -> f32 {
        let steps = recent.iter().map(|stone| stone.distance(point)).min().unwrap_or(NEAR);
        self.distant_attention.powf(f32::from(steps.clamp(NEAR, FAR) - NEAR) / f32::from(FAR - NEAR))
    }
}
