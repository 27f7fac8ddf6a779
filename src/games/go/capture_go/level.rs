//! The three levels, and how each picks a move.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::chase::{ANY_LENGTH, sound_moves, winning_move};
use super::position::Position;
use super::search;
use crate::games::go::engine::EngineChoice;
use crate::games::go::{Game, Move, Point, Rank};

/// How often the easy level sees that it can capture, and that it is in atari.
const SEES_CAPTURE: f64 = 0.7;
const SEES_THREAT: f64 = 0.6;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Reads nothing, and sometimes overlooks an atari.
    Easy,
    /// Sees every atari and double atari, but no ladder.
    Medium,
    /// Reads ladders, and searches.
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    /// The level nearest to a ranked opponent. Any other engine plays at the top one.
    pub fn of(engine: EngineChoice) -> Level {
        match engine.nominal_rank() {
            Some(rank) if rank <= Rank::kyu(20) => Level::Easy,
            Some(rank) if rank <= Rank::kyu(10) => Level::Medium,
            _ => Level::Hard,
        }
    }

    /// The opponent that stands for it in a game's terms.
    pub fn engine(self) -> EngineChoice {
        EngineChoice::Ranked(Rank::kyu(match self {
            Level::Easy => 25,
            Level::Medium => 15,
            Level::Hard => 5,
        }))
    }
}

/// A legal move for the side to play. `None` if it has none.
pub fn choose(game: &Game, level: Level, rng: &mut impl Rng) -> Option<Point> {
    let position = Position::of(game);
    let wanted = match level {
        Level::Easy => easy_move(game, &position, rng),
        Level::Medium => winning_move(&position, 1)
            .or_else(|| natural_move(game, &position, &best_moves(&position, 1), rng)),
        Level::Hard => winning_move(&position, ANY_LENGTH)
            .or_else(|| search::best_of(&position, &best_moves(&position, ANY_LENGTH), rng)),
    };
    // A side that is lost still runs, and leaves the capture to its opponent.
    let mut moves = wanted.into_iter().chain(position.threat()).chain(position.empty_points());
    moves.find(|&point| game.check(Move::Place(point)).is_ok())
}

fn easy_move(game: &Game, position: &Position, rng: &mut impl Rng) -> Option<Point> {
    let (capture, threat) = (position.capture(), position.threat());
    let seen = capture.filter(|_| rng.random_bool(SEES_CAPTURE));
    seen.or_else(|| threat.filter(|_| rng.random_bool(SEES_THREAT))).or_else(|| {
        let others = position.empty_points().filter(|&point| ![capture, threat].contains(&Some(point)));
        let moves: Vec<_> = others.filter(|&point| position.has_room(point)).collect();
        natural_move(game, position, &moves, rng).or(capture)
    })
}

/// The moves that do not lose within so many `ataris`, or else those that do not lose at once.
fn best_moves(position: &Position, ataris: u32) -> Vec<Point> {
    let sound: Vec<_> = sound_moves(position, ataris).collect();
    if sound.is_empty() { position.safe_moves().collect() } else { sound }
}

/// Draws one of `moves` as a beginner would: near the last stone, off the edge, and gladly an atari.
fn natural_move(game: &Game, position: &Position, moves: &[Point], rng: &mut impl Rng) -> Option<Point> {
    let last = game.last_move().and_then(|(_, play)| play.point());
    let appeal = |&point: &Point| {
        let nearness = match last.map(|last| last.distance(point)) {
            Some(1) => 30,
            Some(2) => 10,
            _ => 1,
        };
        let is_inside = game.size().neighbours(point).count() == 4;
        nearness * if is_inside { 10 } else { 1 } * if position.gives_atari(point) { 5 } else { 1 }
    };
    moves.choose_weighted(rng, appeal).ok().copied()
}
