//! Ladders, eyes and nakade in small diagrams. Black is to play in each.

use super::*;
use crate::games::go::Rules;
use crate::games::go::testing::{at, diagram};

fn position(text: &str) -> (FastBoard, impl Fn(&str) -> Vertex + use<>) {
    let game = diagram(Rules::Chinese, text);
    (FastBoard::of(&game), move |name: &str| at(&game, name).into())
}

const LADDER: &str = "
    . . . . . . .
    . . X X . . .
    . X O . . . .
    . . . . . . .
    . . . . . . .
    . . . . . ? .
    . . . . . . .";

#[test]
fn a_ladder_works_unless_a_stone_breaks_it() {
    for (breaker, works) in [(".", true), ("O", false)] {
        let (mut board, at) = position(&LADDER.replace('?', breaker));
        let mut ladders = Ladders::new(&board);
        assert_eq!(ladders.catches(&board, at("C5"), at("C4")), works);
        assert!(!ladders.catches(&board, at("C5"), at("D5")));
        board.play(at("C4"));
        assert_eq!(ladders.escapes(&board, at("C5")), !works);
    }
}

#[test]
fn an_eye_on_the_edge_is_false_with_one_opposing_diagonal() {
    let (board, at) = position(
        ". X . X .
         X X X O .
         X . X . .
         O X X . .",
    );
    assert_eq!(["A4", "C4", "B2", "E4"].map(|name| board.is_eye(at(name))), [true, false, true, false]);
}

#[test]
fn a_bulky_five_has_a_vital_point_and_a_straight_four_has_none() {
    let (board, at) = position(
        ". . . O . . . .
         . . O O O O O O
         O O O X X X X X",
    );
    assert_eq!(board.vital_point(at("A2")), Some(at("B3")));
    assert_eq!(board.vital_point(at("E3")), None);
}

#[test]
fn only_a_dead_shape_is_worth_sacrificing() {
    let (board, at) = position(
        ". X X X . O
         O O . O O O
         O O O O O O",
    );
    assert!(board.is_killing_sacrifice(at("C2")));
    assert!(!board.is_killing_sacrifice(at("A3")));
}
