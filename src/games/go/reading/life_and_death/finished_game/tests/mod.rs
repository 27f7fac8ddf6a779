//! Exact reading alone, from a guess that is wrong. Dead stones are in lower case.

mod eye_shapes;

use super::read_enclosed_groups;
use crate::games::go::testing::{at, diagram, marked, variants};
use crate::games::go::{Colour, DeadStones, Game, Grid, Rules};

fn read(game: &Game, guess: &DeadStones) -> DeadStones {
    read_enclosed_groups(game, guess, &Grid::filled(game.size(), None), &|| false)
}

fn chain(game: &Game, stone: &str) -> DeadStones {
    game.board().group(at(game, stone)).into_iter().collect()
}

const BENT_FOUR: &str = "
    X X . o X . X
    X o o o X X X
    . o X X X . X
    o o X X X X X
    X X X X X X X
    O O O O O O O
    . O . O . O .";

#[test]
fn bent_four_is_dead_only_where_ko_threats_do_not_count() {
    for position in variants(BENT_FOUR) {
        let dead = |rules| read(&diagram(rules, &position), &DeadStones::default());
        assert_eq!(dead(Rules::Japanese), marked(&position), "{position}");
        assert_eq!(dead(Rules::Chinese), DeadStones::default(), "{position}");
    }
}

#[test]
fn a_seki_between_two_living_groups_stands_whichever_side_was_taken_for_dead() {
    let seki = "
        . O X X . O O X .
        O O X X . O O X X
        . O O X X O O X .
        O O O O O X X X X";
    let game = diagram(Rules::Japanese, seki);
    for stone in ["C4", "F4"] {
        assert_eq!(read(&game, &chain(&game, stone)), DeadStones::default(), "{stone}");
    }
}

#[test]
fn a_stone_in_the_middle_of_a_large_eye_is_dead_if_the_group_has_another() {
    let position = "
        . O . O O O O
        O O O O O O O
        X X X X X X O
        X X . . X X X
        X . o . X . X";
    let game = diagram(Rules::Japanese, position);
    // Black's ownership of the empty points keeps them out of the white stone's group.
    let owners = Grid::from_fn(game.size(), |point| (point.y >= 3).then_some(Colour::Black));
    assert_eq!(read_enclosed_groups(&game, &DeadStones::default(), &owners, &|| false), marked(position));
}

#[test]
fn a_cancelled_reading_leaves_the_guess_as_it_is() {
    let (game, guess) = (diagram(Rules::Japanese, BENT_FOUR), DeadStones::default());
    assert_eq!(read_enclosed_groups(&game, &guess, &Grid::filled(game.size(), None), &|| true), guess);
}
