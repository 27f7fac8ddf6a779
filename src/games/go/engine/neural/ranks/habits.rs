//! How much each trait of a move counts with people, by their rank and the stage of the game.
//!
//! The weights are those under which amateurs' real moves are likeliest, given the embedded network's policy. The
//! policy's weights in the opening, and those of nearness, are then adjusted: see `docs/engine.md`.

use super::ladder::between;
use super::traits::Trait;
use crate::games::go::Rank;

/// A figure for the first move, the opening, the middle game and the endgame.
type ByStage = [f32; 4];

/// The moves played by each stage, as a share of the board's points. A weight changes evenly between two stages.
const STAGES: ByStage = [0.0, 0.03, 0.25, 0.6];
/// The first stage that comes after the opening.
const MIDDLE_GAME: usize = 2;

/// The rank that the weak weights are for, at each stage. People open little better at 14 kyu than at 18.
const WEAK: [Rank; 4] = [Rank::kyu(18), Rank::kyu(14), Rank::kyu(18), Rank::kyu(18)];
const STRONG: Rank = Rank::dan(1);

/// Each trait's weights for `WEAK` and for `STRONG`. The ranks between them are evenly spaced.
const WEIGHTS: [(Trait, ByStage, ByStage); 17] = [
    (Trait::LogPrior, [0.9, 0.21, 0.35, 0.53], [1.33, 0.31, 0.78, 0.96]),
    (Trait::Prior, [-1.92, -0.6, 0.09, 0.09], [-1.31, 0.0, 0.7, 0.7]),
    (Trait::NearLast, [1.29, 2.74, 3.16, 3.15], [-0.24, 1.22, 1.63, 1.62]),
    (Trait::NearOwnLast, [1.48, 1.73, 1.96, 1.44], [0.59, 0.84, 1.07, 0.55]),
    (Trait::FirstLine, [-0.48, -0.48, -0.48, 0.02], [-0.16, -0.16, -0.16, 0.34]),
    (Trait::SecondLine, [-0.3, -0.3, -0.3, -0.12], [0.01, 0.01, 0.01, 0.18]),
    (Trait::AboveFourthLine, [-1.36, -0.39, 0.15, 0.15], [-1.36, -0.39, 0.15, 0.15]),
    (Trait::Captures, [2.43, 2.43, 2.43, 2.43], [0.46, 0.46, 0.46, 0.46]),
    (Trait::GivesAtari, [0.84, 0.84, 0.84, 0.84], [0.22, 0.22, 0.22, 0.22]),
    (Trait::EscapesAtari, [1.94, 1.94, 1.94, 1.94], [0.36, 0.36, 0.36, 0.36]),
    (Trait::SelfAtari, [-2.46, -2.46, -2.46, -2.46], [-0.59, -0.59, -0.59, -0.59]),
    (Trait::HelpsShortChain, [0.64, 0.64, 0.64, 0.64], [0.06, 0.06, 0.06, 0.06]),
    (Trait::TouchesOwn, [0.5, 0.5, 0.5, 0.5], [0.12, 0.12, 0.12, 0.12]),
    (Trait::TouchesEnemy, [-0.25, 0.4, 0.56, 0.76], [-0.96, -0.31, -0.15, 0.05]),
    (Trait::FarFromOwn, [0.05, 0.32, -0.2, -0.2], [0.05, 0.32, -0.2, -0.2]),
    (Trait::FarFromEnemy, [-0.44, -0.44, -1.09, -1.09], [-0.44, -0.44, -1.09, -1.09]),
    (Trait::Support, [1.7, 1.7, 1.16, 1.16], [0.93, 0.93, 0.39, 0.39]),
];

/// Each trait with its weight, once the moves number `progress` times the board's points.
pub fn weights(rank: Rank, care: f32, progress: f32) -> [(Trait, f32); WEIGHTS.len()] {
    let stage = STAGES[1..STAGES.len() - 1].iter().filter(|&&start| start <= progress).count();
    WEIGHTS.map(|(which, weak, strong)| {
        let at = |stage: usize| {
            let weight =
                between((WEAK[stage].rating(), weak[stage]), (STRONG.rating(), strong[stage]), rank.rating());
            (STAGES[stage], weight * heed(which, stage, care))
        };
        (which, between(at(stage), at(stage + 1), progress))
    })
}

/// What a rank's care multiplies a weight by.
fn heed(which: Trait, stage: usize, care: f32) -> f32 {
    match which {
        // However careless a player is, the last stones catch the eye.
        Trait::NearLast | Trait::NearOwnLast => 1.0,
        // The network opens far better than it fights. With more care, it would open as no amateur does.
        _ if stage < MIDDLE_GAME => care.min(1.0),
        _ => care,
    }
}
