//! The ends of games between Parlour's weak ranks, in which the embedded network's ownership alone goes wrong.

use super::*;

#[track_caller]
fn assert_marks(position: &str) {
    assert_eq!(dead_stones(&diagram(Rules::Japanese, position)), marked(position));
}

#[test]
fn a_long_group_without_eyes_dies_as_a_whole() {
    let position = "
        X X X X X O . O O x . O x . O O X X .
        O O X X O O O O x x x O x . x O O X .
        O . O X X O . O O x x O x . x O X X .
        . O O X O O . O x x O O x . O O X . .
        . O O X O O O O x . O x x x . O X . .
        O O X X X O O O x O O O O x O O X X .
        X O O X X X X O O x x x x O . . O X .
        X O X . X O X O . O x . x O O O O X X
        X O X . X O X O O x x x x O O X X X O
        X X . . X O O x x x . O O O O O O O O
        X . X . X O O O x O O O X X X X O O O
        o X O X X X X O O x O O X o . . X O X
        . X O O X O O O x x O X . o . X . X X
        o X O . O O . x O x O X X X . X X o .
        X O O O . x . x . . O O O X . . . X .
        X X X O . O O x x x O O X . . . . . .
        . . X O . O x x O . x O X . . X . . .
        . X . X O . O O O O O X X . . . . . .
        . . X X O . O . . . O O X . . . . . .";
    assert_marks(position);
}

#[test]
fn a_group_that_fills_a_territory_without_making_eyes_is_dead() {
    let position = "
        . o X . . o . . . o o X .
        X X o o o X o o o o X . X
        X . X o X X X X o X X X X
        . . X o . X . X o X O O X
        X . X o . . o X X X X O O
        . X o o . X . X O X O O .
        X o o o . . X X O O O O O
        . X o o X X X o X X X O .
        X . X o X o o o . X O O O
        . X X o X X . o . X X X O
        . o X o X . X o X o . X O
        . X o X X o o X X . X X O
        . . o o o o X . . . X X O";
    assert_marks(position);
}

#[test]
fn a_side_can_lose_every_stone() {
    let position = "
        . O . O x x x x . x x . .
        O O O x x . O O x x x x x
        . O x x x O O . O O O O O
        x O x O O O x O O x x x O
        x x O x x O x . x . O O x
        . x O O x O . . O x O x .
        x x O O . x O . . O O x O
        O O . . . . . . x O x x O
        . O . . . . O . O O x O .
        x O O O O O x O . O x O O
        x O x x x x x x O x x x O
        x x O . x x O O O x x O .
        . . O O O x x x O O O . x";
    assert_marks(position);
}

#[test]
fn a_nakade_and_a_false_eye_are_no_life() {
    let position = "
        . o o X X . . . . . . X O O O O . . .
        X X X . . X X X X . X X X X O . O . O
        . o X . X X . . X . . o X O . . . O .
        X X . . . . . . . X X X O O O O O O O
        . o X . X X . . X X O O O . O O O X O
        . . X X X . . X o o X X O O . . O X O
        . . X . X X . X . X o X O O O O X X X
        . X X . X . . X X . . X O X X O O X X
        X o X . . . . X X X . X X . X X O X .
        . o X . . X . X O O X . X X . . X X .
        o o o X X X X O O O O X . X . X O X X
        X . o X O O O O . O X . . o X X O O X
        . o o X X X X O O X X X X o X O O . O
        o o o o X X X X O O O O X o X O O . .
        o X X o o X O O . O X X X X O O . . O
        X X X X X X X O O O O O O X X O . . O
        O O X O X X O O X X O O X X X O . O O
        O . O O O O O X . X O X X O X O . O .
        . O . . . O X X X X X X X O O O O . O";
    assert_marks(position);
}
