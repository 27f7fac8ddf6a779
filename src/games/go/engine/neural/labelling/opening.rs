//! How a game starts: its rules and komi, and a handicap, stray stones or a record's moves.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Rng;
use crate::games::go::{Game, Komi, Move, Rules, Size};

/// The shares of games. Those with a record or a handicap are taken first.
const RECORDED: f64 = 0.25;
const HANDICAP: f64 = 0.2;
const STRAY_STONES: f64 = 0.3;
const UNUSUAL_KOMI: f64 = 0.3;
/// The most moves of a record that are labelled in one game. Records are few, and would soon be repeated.
const MOST_RECORDED_MOVES: usize = 80;

/// The first position to label, and the moves that are to follow it, the last first.
pub fn opening(size: Size, records: &[Game], rng: &mut Rng) -> (Game, Vec<Move>) {
    let rules = Rules::ALL[rng.random_range(0..Rules::ALL.len())];
    // Most people score by territory, which only two of the rulesets do.
    let rules = if rng.random_bool(0.2) { Rules::Japanese } else { rules };
    let record = records.iter().filter(|record| record.size() == size).choose(rng);
    let (mut game, moves) = match record {
        Some(record) if rng.random_bool(RECORDED) => within_record(record, rng),
        _ if rng.random_bool(HANDICAP) => (with_handicap(size, rules, rng), Vec::new()),
        _ => (even(size, rules, rng), Vec::new()),
    };
    let shift = if rng.random_bool(UNUSUAL_KOMI) { rng.random_range(-14..=14) } else { 0 };
    game.set_rules(rules);
    game.set_komi(rules.usual_komi(game.handicap()) + Komi::from_halves(shift));
    (game, moves)
}

fn within_record(record: &Game, rng: &mut Rng) -> (Game, Vec<Move>) {
    let mut game = record.clone();
    let taken_back = rng.random_range(0..=game.past_moves().count());
    let moves: Vec<_> = (0..taken_back).filter_map(|_| game.undo()).map(|(_, play)| play).collect();
    (game, moves[moves.len().saturating_sub(rng.random_range(0..=MOST_RECORDED_MOVES))..].to_vec())
}

fn with_handicap(size: Size, rules: Rules, rng: &mut Rng) -> Game {
    let most = (size.area() as u16 / 20).clamp(2, 9);
    let stones = rng.random_range(2..=most).min(rng.random_range(2..=most));
    let points = match size.free_handicap(stones) {
        Some(points) if rng.random_bool(0.75) => points,
        _ => size.points().sample(rng, stones.into()),
    };
    Game::with_handicap(size, rules, Komi::ZERO, &points).unwrap_or_else(|_| even(size, rules, rng))
}

/// Stray stones keep a network from playing its favourite opening in every game.
fn even(size: Size, rules: Rules, rng: &mut Rng) -> Game {
    let (mut game, points) = (Game::new(size, rules, Komi::ZERO), size.points().collect::<Vec<_>>());
    let strays = if rng.random_bool(STRAY_STONES) { rng.random_range(1..=2 + size.area() / 40) } else { 0 };
    for &point in points.sample(rng, strays) {
        game.play(Move::Place(point)).ok();
    }
    game
}
