//! How the network's opinions are combined, with networks that hold just the opinion that a test needs.

use super::super::dead_stones;
use crate::games::go::engine::neural::{Evaluate, Evaluation};
use crate::games::go::engine::{EngineError, Stop};
use crate::games::go::testing::{diagram, marked};
use crate::games::go::{DeadStones, Game, Move, Rules};

/// A made-up network, which likes the moves in the order of the points. It is given the number of each call.
struct MadeUp<F>(usize, F);

impl<F: FnMut(usize, &Game, &mut Evaluation) + Send> Evaluate for MadeUp<F> {
    fn evaluate(&mut self, game: &Game, _: u8, _: f32, evaluation: &mut Evaluation) {
        let plays = game.size().points().map(Move::Place).chain([Move::Pass]);
        evaluation.policy = plays.map(|play| if game.check(play).is_ok() { 1.0 } else { -1.0 }).collect();
        self.0 += 1;
        (self.1)(self.0, game, evaluation);
    }
}

/// Too open to be read out. The white group on the left is dead, and the lone stone is one of it.
const OPEN: &str = "
    . . . . X O . . . . . . . . . . . . . . . . . . .
    o o o o X O . . . . . . . . . . . . . . . . . . .
    . . . . X O . . . . . . . . . . . . . . . . . . .
    . . . . X O . . . . . . . . . . . . . . . . . . .
    . o . . X O . . . . . . . . . . . . . . . . . . .
    . . . . X O . . . . . . . . . . . . . . . . . . .";

/// Black owns the left, to the degree `group` at the four white stones, `lone` at the other, and 0.4 between.
fn believe(group: f32, lone: f32, evaluation: &mut Evaluation) {
    let owned = |(x, y)| match (x, y) {
        (..=3, 1) => group,
        (1, 4) => lone,
        (..=3, _) => 0.4,
        (4, _) => 1.0,
        _ => -1.0,
    };
    evaluation.ownership = (0..150).map(|index| owned((index % 25, index / 25))).collect();
}

fn dead_if(
    stop: &Stop,
    opinion: impl FnMut(usize, &Game, &mut Evaluation) + Send,
) -> Result<DeadStones, EngineError> {
    dead_stones(&diagram(Rules::Japanese, OPEN), &mut MadeUp(0, opinion), stop)
}

#[test]
fn a_doubtful_stone_dies_with_the_rest_of_its_area_and_a_safe_one_does_not() {
    let dead = |lone| dead_if(&Stop::default(), |_, _, evaluation| believe(0.9, lone, evaluation)).unwrap();
    assert_eq!(dead(0.0), marked(OPEN));
    assert_eq!(dead(-0.9).points().count(), 4);
}

#[test]
fn playing_out_settles_a_doubtful_group_and_cannot_overturn_a_sure_one() {
    let dead = |at_first: f32, at_last: f32| {
        let opinion = |_, game: &Game, evaluation: &mut Evaluation| match game.move_count() {
            0 => believe(at_first, 0.2, evaluation),
            _ => believe(at_last, at_last, evaluation),
        };
        dead_if(&Stop::default(), opinion).unwrap().points().count()
    };
    assert_eq!([dead(0.2, 1.0), dead(0.2, -1.0), dead(0.6, -1.0)], [5, 0, 0]);
    assert!(dead(0.9, -1.0) >= 4);
}

#[test]
fn a_game_that_is_far_from_over_is_not_played_out() {
    let opinion = |_, game: &Game, evaluation: &mut Evaluation| {
        assert_eq!(game.move_count(), 0);
        evaluation.ownership = vec![0.0; game.size().area()];
    };
    assert_eq!(dead_if(&Stop::default(), opinion), Ok(DeadStones::default()));
}

#[test]
fn a_stop_ends_the_playing_out_at_once() {
    let hurried = (Stop::hurry as fn(&Stop), Ok(DeadStones::default()));
    for (signal, answer) in [hurried, (Stop::cancel, Err(EngineError::Stopped))] {
        let (stop, mut calls) = (Stop::default(), 0);
        let opinion = |number, _: &Game, evaluation: &mut Evaluation| {
            believe(0.0, 0.0, evaluation);
            calls = number;
            if number == 20 {
                signal(&stop);
            }
        };
        assert_eq!(dead_if(&stop, opinion), answer);
        assert_eq!(calls, 20);
    }
}
