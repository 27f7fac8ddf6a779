//! The computer's moves in Capture Go.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::position::Position;
use super::*;
use crate::games::go::engine::EngineChoice;
use crate::games::go::testing::{at, diagram};
use crate::games::go::{ByColour, Colour, Game, Goal, Komi, Move, Rules, Size};

fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

fn empty(lines: u8) -> Game {
    let mut game = Game::new(Size::square(lines).unwrap(), Rules::Japanese, Komi::ZERO);
    game.set_goal(Goal::FirstCapture);
    game
}

/// In how many of so many `tries` Black plays one of `names`.
fn times_chosen(position: &str, level: Level, names: &str, tries: u64) -> usize {
    let game = diagram(Rules::Japanese, position);
    let wanted: Vec<_> = names.split(' ').map(|name| Some(at(&game, name))).collect();
    (0..tries).filter(|&seed| wanted.contains(&choose(&game, level, &mut rng(seed)))).count()
}

/// The games that `one` wins with the colours taken in turn, and the longest that a move took.
fn wins(one: Level, other: Level, lines: u8, games: u64) -> (usize, Duration) {
    let mut longest = Duration::ZERO;
    let is_won = |&seed: &u64| {
        let (mut game, mut rng, side) = (empty(lines), rng(seed), Colour::BOTH[seed as usize % 2]);
        let levels = ByColour::from_fn(|colour| if colour == side { one } else { other });
        while game.capture_go_winner().is_none() {
            let start = Instant::now();
            let point = choose(&game, levels[game.to_play()], &mut rng).unwrap();
            longest = longest.max(start.elapsed());
            game.play(Move::Place(point)).unwrap();
        }
        game.capture_go_winner() == Some(side)
    };
    ((0..games).filter(is_won).count(), longest)
}

#[test]
fn the_quick_position_agrees_with_the_rules() {
    for seed in 0..30 {
        let (mut game, mut rng) = (empty(6), rng(seed));
        let mut position = Position::of(&game);
        loop {
            let is_safe = |&point: &_| {
                let mut next = game.clone();
                next.play(Move::Place(point)).is_ok()
                    && next.play(Move::Pass).is_ok()
                    && next.groups_in_atari().is_empty()
            };
            let safe: Vec<_> = game.size().points().filter(is_safe).collect();
            assert!(
                position.safe_moves().eq(safe.clone()) && Position::of(&game).safe_moves().eq(safe.clone())
            );
            let Some(point) = safe.into_iter().choose(&mut rng) else { break };
            game.play(Move::Place(point)).unwrap();
            position.play(point);
        }
    }
}

#[test]
fn only_the_easy_level_overlooks_a_capture_or_an_atari() {
    let capture = "
        . . . . .
        . . X . .
        . X O . .
        . . X . .
        . . . . .";
    let atari = capture.replace('X', "x").replace('O', "X").replace('x', "O");
    for position in [capture, &atari] {
        assert!((20..36).contains(&times_chosen(position, Level::Easy, "D3", 40)));
        assert_eq!([Level::Medium, Level::Hard].map(|level| times_chosen(position, level, "D3", 5)), [5, 5]);
    }
}

#[test]
fn the_medium_level_gives_a_double_atari() {
    let position = "
        . . . . . .
        . . X . . .
        . . O . . .
        . . X O X .
        . . . . . .
        . . . . . .";
    assert_eq!(times_chosen(position, Level::Medium, "D4", 5), 5);
}

#[test]
fn the_hard_level_starts_a_ladder_from_the_side_that_works() {
    let position = "
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . X O . . . .
        . . X X . . .
        . . . . . . .";
    assert_eq!(times_chosen(position, Level::Hard, "C4", 1), 1);
}

#[test]
fn there_is_no_move_only_when_none_is_legal() {
    for level in Level::ALL {
        let chosen = |position| choose(&diagram(Rules::Japanese, position), level, &mut rng(1));
        assert!(chosen(". O\nO .").is_none() && chosen(". X\nX .").is_some());
    }
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(wins(Level::Medium, Level::Easy, 9, 20).0 >= 15);
    assert!(wins(Level::Hard, Level::Medium, 5, 4).0 >= 3);
}

#[test]
fn a_level_is_found_again_from_its_engine() {
    assert_eq!(Level::ALL.map(Level::engine).map(Level::of), Level::ALL);
    assert_eq!(Level::of(EngineChoice::GNU_GO), Level::Hard);
}

#[test]
#[ignore = "a measurement"]
fn how_the_levels_compare() {
    for (one, other, games) in [(Level::Medium, Level::Easy, 200), (Level::Hard, Level::Medium, 20)] {
        let (won, longest) = wins(one, other, 9, games);
        println!("{one:?} won {won} of {games} against {other:?}; the longest move took {longest:?}");
    }
}
