//! The whole method, with the embedded network. Dead stones are in lower case.

mod made_up;
mod whole_boards;

use std::cell::RefCell;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::games::go::engine::neural::Neural;
use crate::games::go::engine::{Player, Stop};
use crate::games::go::testing::{at, diagram, embedded_engine, marked, variants};
use crate::games::go::{DeadStones, Game, Move, Rules, Size};

fn dead_stones(game: &Game) -> DeadStones {
    thread_local!(static ENGINE: RefCell<Neural> = RefCell::new(embedded_engine()));
    ENGINE.with_borrow_mut(|engine| engine.dead_stones(game, &Stop::default()).unwrap())
}

const BENT_FOURS: [&str; 2] = [
    "X X . o X . .
     X o o o X . .
     . o X X X . .
     o o X . . . .
     X X X X X X X
     O O O O O O O
     . O . O . O .",
    // With outside liberties.
    "X X . o . X .
     X o o o . X .
     . o X X X X .
     o o X . . . .
     X X X X X X X
     O O O O O O O
     . O . O . O .",
];

#[test]
fn bent_four_in_the_corner_is_dead_under_japanese_and_korean_rules() {
    for position in BENT_FOURS.into_iter().flat_map(variants) {
        for rules in [Rules::Japanese, Rules::Korean] {
            assert_eq!(dead_stones(&diagram(rules, &position)), marked(&position), "{position}");
        }
    }
}

#[test]
fn bent_four_has_to_be_played_out_under_area_rules() {
    for (position, rules) in variants(BENT_FOURS[0]).zip(Rules::ALL[2..].iter().cycle()) {
        assert_eq!(dead_stones(&diagram(*rules, &position)), DeadStones::default(), "{position}");
    }
}

#[test]
fn a_killing_shape_is_dead_in_the_midst_of_a_territory_under_any_rules() {
    let position = "
        . . . . . . . . .
        X X X X X X X . .
        . . . . . . . . .
        o o o o o . X . .
        o . X . o . X . .
        o o X X o . X . .";
    for rules in Rules::ALL {
        assert_eq!(dead_stones(&diagram(rules, position)), marked(position), "{rules:?}");
    }
}

#[test]
fn two_groups_with_a_killing_shape_each_and_a_shared_liberty_live_in_seki() {
    let narrow = "
        O O . X . O . X X
        X X X X X O O O O
        O O O O O X X X X
        . O . O O X . X .";
    let roomy = "
        . O . X . O . X .
        X X X X X O O O O
        O O O O O X X X X
        . O . O O X . X .";
    for position in [narrow, roomy] {
        let game = diagram(Rules::Japanese, position);
        let dead = dead_stones(&game);
        assert!(!dead.contains(at(&game, "D4")) && !dead.contains(at(&game, "F4")), "{position} {dead:?}");
    }
}

#[test]
fn a_lone_stone_in_a_wide_territory_is_dead_and_an_opening_has_no_dead_stones() {
    let walls = "
        . . . . X O . . .
        . o . . X O . . .
        . . . . X O . . .
        . . . . X O . . .
        . . . . X O . x .
        . . . . X O . . .
        . . o . X O . . .
        . . . . X O . . .
        . . . . X O . . .";
    let opening = "
        . . . . . . .
        . X X X . O .
        . X . . . . .
        . X . . . O .
        . . . . . . .
        . X . . . . .
        . . . . . . .";
    for position in [walls, opening].into_iter().flat_map(|position| variants(position).step_by(5)) {
        assert_eq!(dead_stones(&diagram(Rules::Japanese, &position)), marked(&position), "{position}");
    }
}

#[test]
fn any_position_on_any_board_gets_the_same_whole_chains_each_time() {
    let rng = &mut StdRng::seed_from_u64(1);
    let sizes = [(2, 2), (3, 2), (2, 25), (5, 5), (7, 7), (9, 9), (25, 25)];
    for ((width, height), rules) in sizes.into_iter().zip(Rules::ALL.into_iter().cycle()) {
        let mut game = Game::new(Size::new(width, height).unwrap(), rules, rules.usual_komi(0));
        assert_eq!(dead_stones(&game), DeadStones::default());
        let points: Vec<_> = game.size().points().collect();
        for _ in 0..2 * points.len() {
            game.play(Move::Place(*points.choose(rng).unwrap())).ok();
        }
        let dead = dead_stones(&game);
        let chains: DeadStones = dead.points().flat_map(|stone| game.board().group(stone)).collect();
        assert_eq!((&chains, &dead_stones(&game)), (&dead, &dead), "{}", game.board());
    }
}
