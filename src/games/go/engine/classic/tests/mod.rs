//! Ways to put a position to the built-in engine.

mod dead_stones;
mod eye_shapes;
mod judging;
mod levels;
mod playing;

use std::num::NonZeroUsize;

use super::*;
use crate::games::go::engine::{Analyst, Decision, Effort, EngineError, Player, Report, Stop};
use crate::games::go::testing::{FINISHED, at, diagram, play, symbols};
use crate::games::go::{
    Clock, Colour, DeadStones, Game, Illegal, Komi, Move, Point, Rules, Size, TimeControl,
};

const PASS: Decision = Decision::Play(Move::Pass);

fn engine(strength: impl Into<Strength>, seed: u64) -> Classic {
    Classic::new(strength, NonZeroUsize::MIN, seed)
}

fn choose(engine: &mut Classic, game: &Game) -> Decision {
    engine.choose(game, &Clock::new(TimeControl::None), &Stop::default()).unwrap()
}

fn decide(game: &Game) -> Decision {
    choose(&mut engine(Effort::Playouts(1000), 1), game)
}

fn stone(game: &Game, name: &str) -> Decision {
    Decision::Play(Move::Place(at(game, name)))
}

fn analyse(engine: &mut Classic, game: &Game, playouts: u32) -> Report {
    engine.report(game, Effort::Playouts(playouts), &Stop::default()).unwrap()
}

/// The engine's verdict from so few playouts that only its life-and-death search can get it right.
fn dead_stones_in_haste(game: &Game) -> DeadStones {
    let mut estimate = ownership::OwnershipEstimate::of(game, 16, &mut rng::Rng::new(0), &Stop::default());
    life_and_death::settle(game, &mut estimate, &Stop::default());
    estimate.dead_stones(game)
}

fn empty(width: u8, height: u8, rules: Rules) -> Game {
    Game::new(Size::new(width, height).unwrap(), rules, rules.usual_komi(0))
}

/// Plays `game` out, and says who resigned, if anyone did.
fn play_out(game: &mut Game, black: &mut Classic, white: &mut Classic) -> Option<Colour> {
    while game.ending().is_none() {
        assert!(game.move_count() < 40 + 4 * game.size().area(), "the game drags on:\n{}", game.board());
        match choose(if game.to_play() == Colour::Black { black } else { white }, game) {
            Decision::Play(play) => game.play(play).unwrap(),
            Decision::Resign => return Some(game.to_play()),
        }
    }
    None
}

fn finished(rules: Rules, komi: &str) -> Game {
    let mut game = diagram(rules, FINISHED);
    game.set_komi(komi.parse().unwrap());
    game
}
