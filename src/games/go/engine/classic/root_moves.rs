//! The moves that a search chooses among: legal by the game's own rules, and as a level sees them.

use super::board::{FastBoard, Vertex};
use super::endgame::Endgame;
use super::level::Strength;
use super::prior::{PRIORS, pass_prior};
use super::rng::Rng;
use super::search::RootMove;
use super::tactics::Ladders;
use crate::games::go::Game;

/// The likeliest first. There is always a pass.
pub fn root_moves(
    game: &Game,
    endgame: Option<&Endgame>,
    strength: Strength,
    rng: &mut Rng,
) -> Vec<RootMove> {
    let board = FastBoard::of(game);
    let mut ranked = Vec::new();
    PRIORS.rank(&board, &mut Ladders::new(&board), &mut ranked);
    ranked.retain(|&(vertex, _)| !board.spoils_eye(vertex) && game.check(vertex.into()).is_ok());
    add_noise(&mut ranked, strength, rng);

    let is_over = ranked.is_empty() || endgame.is_some_and(Endgame::is_over);
    let is_settled = |vertex: Vertex| {
        endgame.zip(vertex.point()).is_some_and(|(endgame, point)| endgame.is_settled(point))
    };
    let stones = ranked.iter().map(|&(vertex, prior)| RootMove {
        vertex,
        prior,
        is_wasteful: is_over || is_settled(vertex),
    });
    let prior = if is_over { 1.0 } else { pass_prior(ranked.len()) };
    stones.chain([RootMove { vertex: Vertex::PASS, prior, is_wasteful: !is_over }]).collect()
}

/// Disturbs the priors, so that a weak level's mistakes are moves that a person might play.
fn add_noise(ranked: &mut [(Vertex, f32)], strength: Strength, rng: &mut Rng) {
    const OVERLOOKED: f32 = 1e-6;
    for (_, prior) in ranked.iter_mut() {
        // Dividing by an exponential variate and taking the largest draws from the distribution.
        let variate = -rng.fraction().max(f32::EPSILON).ln();
        *prior *=
            variate.powf(-strength.temperature) * if rng.chance(strength.dropout) { OVERLOOKED } else { 1.0 };
    }
    let total = ranked.iter().map(|&(_, prior)| prior).sum::<f32>().max(f32::MIN_POSITIVE);
    ranked.iter_mut().for_each(|(_, prior)| *prior /= total);
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
}
