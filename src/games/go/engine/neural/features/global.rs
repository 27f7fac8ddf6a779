//! The features of the game as a whole: passes, komi and rules.

use super::history::would_pass_end_play;
use crate::games::go::engine::neural::tensors::GLOBAL_FEATURES;
use crate::games::go::{Colour, Game, KoRule, Move, Scoring};

/// One for each move, the latest first.
const PASSES: usize = 0;
pub const KOMI: usize = 5;
const SUPERKO: usize = 6;
const POSITIONAL: usize = 7;
const SUICIDE: usize = 8;
const TERRITORY: usize = 9;
const NO_POINTS_IN_SEKI: usize = 10;
pub const PASS_ENDS_PLAY: usize = 14;
const HAS_ADVANTAGE: usize = 15;
const ADVANTAGE: usize = 16;
pub const PARITY: usize = 18;

/// The points of komi that are given as 1. Komi is also cut off at this much more than the board holds.
const KOMI_SCALE: f32 = 20.0;

/// For a network that is shown the last `shown` moves.
pub fn features(game: &Game, shown: usize, advantage: f32) -> [f32; GLOBAL_FEATURES] {
    let (rules, area, mut values) = (game.rules(), game.size().area(), [0.0; GLOBAL_FEATURES]);
    for (age, past) in game.past_moves().take(shown).enumerate() {
        values[PASSES + age] = f32::from(past.play == Move::Pass);
    }
    let limit = area as f32 + KOMI_SCALE;
    let komi = game.to_play().lead(-white_bonus(game)).clamp(-limit, limit);
    values[KOMI] = komi / KOMI_SCALE;
    (values[SUPERKO], values[POSITIONAL]) = match rules.ko_rule() {
        KoRule::Simple => (0.0, 0.0),
        KoRule::Positional => (1.0, 0.5),
        KoRule::Situational => (1.0, -0.5),
    };
    values[SUICIDE] = rules.allows_suicide().into();
    match rules.scoring() {
        Scoring::Territory => (values[TERRITORY], values[NO_POINTS_IN_SEKI]) = (1.0, 1.0),
        Scoring::Area => values[PARITY] = parity_wave(komi, area),
    }
    values[PASS_ENDS_PLAY] = would_pass_end_play(game).into();
    (values[HAS_ADVANTAGE], values[ADVANTAGE]) = (f32::from(advantage != 0.0), advantage / 2.0);
    values
}

/// What White gets beyond its area. Territory scoring is area scoring in which each stone played costs a point.
fn white_bonus(game: &Game) -> f32 {
    let komi = game.komi().to_f64() as f32 + f32::from(game.rules().compensation(game.handicap()));
    match game.rules().scoring() {
        Scoring::Area => komi,
        Scoring::Territory => {
            let on_board: f32 = game.board().stones().map(|(_, colour)| colour.lead(1.0)).sum();
            let taken = |colour: Colour| game.prisoners()[!colour] as f32;
            komi + on_board + taken(Colour::Black) - taken(Colour::White)
        }
    }
}

/// Areas differ in steps of two, so only every other point of komi counts. This rises through those that can draw.
fn parity_wave(komi: f32, area: usize) -> f32 {
    let phase = (komi - (area % 2) as f32 + 0.5).rem_euclid(2.0);
    0.5 - (phase - 1.0).abs()
}
