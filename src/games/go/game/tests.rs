//! The rules of play, each on a position that shows it.
//!
//! KataGo 1.16.4 gives the same verdicts on the repetitions and the suicide of two stones, with
//! `chinese-ogs` for Chinese rules.

use super::super::testing::{at, diagram, play};
use super::*;
use Colour::{Black, White};

const KO: &str = "
    . X O . .
    X O . O .
    . X O . .";

/// With three kos, each side always has one to take.
const TRIPLE_KO: &str = "
    . X O .
    X O . O
    . X O .
    . X O .
    X . X O
    . X O .
    . X O .
    X O . O
    . X O .";
const LAP: &str = "C8 B5 C2 B8 C5 B2";

fn empty(rules: Rules) -> Game {
    Game::new(Size::square(9).unwrap(), rules, Komi::ZERO)
}

#[test]
fn a_group_is_captured_once_however_often_the_stone_touches_it() {
    let mut game = diagram(
        Rules::Japanese,
        "O O X
         O . O
         X O X",
    );
    play(&mut game, "B2").unwrap();
    assert_eq!(game.board().rows(), ["..X", ".X.", "X.X"]);
    assert_eq!(game.captures(), ByColour { black: 5, white: 0 });
    assert_eq!(game.ko(), None);
}

#[test]
fn a_stone_needs_a_vacant_point_even_when_forced() {
    let mut game = diagram(Rules::Japanese, KO);
    assert_eq!(play(&mut game, "B2"), Err(Illegal::Occupied));
    assert_eq!(game.force(Black, Move::Place(Point { x: 5, y: 0 })), Err(Illegal::OffBoard));
    assert_eq!(game.set_up(&[(Point { x: 0, y: 3 }, None)]), Err(Illegal::OffBoard));
}

#[test]
fn a_ko_is_retaken_only_after_a_move_elsewhere() {
    for rules in Rules::ALL {
        let mut game = diagram(rules, KO);
        assert_eq!(play(&mut game, "C2 B2"), Err(Illegal::Ko));
        assert_eq!(game.ko(), Some(at(&game, "B2")));
        assert_eq!(play(&mut game, "E3 E1 B2"), Ok(()));
    }
}

#[test]
fn passes_lift_a_simple_ko_but_not_superko() {
    for rules in Rules::ALL {
        let simple = matches!(rules, Rules::Japanese | Rules::Korean);
        assert_eq!(play(&mut diagram(rules, KO), "C2 pass pass B2").is_ok(), simple);
    }
}

#[test]
fn a_snapback_is_no_ko() {
    let mut game = diagram(
        Rules::Japanese,
        ". . O X .
         O O O X .
         X X X X .",
    );
    play(&mut game, "B3 A3 B3").unwrap();
    assert_eq!(game.captures(), ByColour { black: 5, white: 1 });
}

#[test]
fn only_new_zealand_and_tromp_taylor_allow_suicide_and_never_of_one_stone() {
    for rules in Rules::ALL {
        let mut game = diagram(
            rules,
            "X . O . O
             O O O O .",
        );
        assert_eq!(play(&mut game, "E1"), Err(Illegal::Suicide));
        if matches!(rules, Rules::NewZealand | Rules::TrompTaylor) {
            play(&mut game, "B2").unwrap();
        } else {
            assert_eq!(play(&mut game, "B2"), Err(Illegal::Suicide));
            game.force(Black, Move::Place(at(&game, "B2"))).unwrap();
        }
        assert_eq!(game.board().rows(), ["..O.O", "OOOO."]);
        assert_eq!(game.captures(), ByColour { black: 0, white: 2 });
    }
}

#[test]
fn superko_breaks_a_triple_ko() {
    for rules in [Rules::Chinese, Rules::Aga, Rules::NewZealand, Rules::TrompTaylor] {
        assert_eq!(play(&mut diagram(rules, TRIPLE_KO), LAP), Err(Illegal::Superko));
    }
}

#[test]
fn a_triple_ko_has_no_result_without_superko() {
    for rules in [Rules::Japanese, Rules::Korean] {
        let mut game = diagram(rules, TRIPLE_KO);
        play(&mut game, LAP).unwrap();
        assert_eq!(game.ending(), None);
        play(&mut game, LAP).unwrap();
        assert_eq!(game.ending(), Some(Ending::LongCycle));
        game.resume();
        assert_eq!(game.ending(), None);
    }
}

#[test]
fn only_positional_superko_forbids_sending_two_and_returning_one() {
    for rules in Rules::ALL {
        let mut game = diagram(
            rules,
            ". X . X .
             O O X X .
             . . . . .",
        );
        let positional = matches!(rules, Rules::Chinese | Rules::TrompTaylor);
        assert_eq!(play(&mut game, "A3 C3 B3"), if positional { Err(Illegal::Superko) } else { Ok(()) });
    }
}

#[test]
fn two_passes_end_play_until_it_is_resumed() {
    let mut game = empty(Rules::Japanese);
    play(&mut game, "pass E5 pass").unwrap();
    assert_eq!(game.ending(), None);
    play(&mut game, "pass").unwrap();
    assert_eq!(game.ending(), Some(Ending::Passes));
    game.resume();
    play(&mut game, "pass").unwrap();
    assert_eq!(game.ending(), None);
    assert_eq!(game.prisoners(), ByColour::default());
}

#[test]
fn under_aga_rules_a_pass_costs_a_stone_and_white_passes_last() {
    let mut game = empty(Rules::Aga);
    play(&mut game, "E5 pass pass").unwrap();
    assert_eq!(game.ending(), None);
    play(&mut game, "pass").unwrap();
    assert_eq!(game.ending(), Some(Ending::Passes));
    assert_eq!(game.prisoners(), ByColour { black: 2, white: 1 });
    assert_eq!(game.captures(), ByColour::default());
}

#[test]
fn undo_restores_captures_numbers_and_the_ko() {
    let mut game = diagram(Rules::Japanese, KO);
    play(&mut game, "C2 E3 E1 B2").unwrap();
    assert_eq!(game.move_number(at(&game, "C2")), None);
    assert_eq!(game.undo(), Some((White, Move::Place(at(&game, "B2")))));
    game.undo();
    game.undo();
    assert_eq!(game.move_number(at(&game, "C2")), Some(1));
    assert_eq!(game.captures(), ByColour { black: 1, white: 0 });
    assert_eq!(play(&mut game, "B2"), Err(Illegal::Ko));
}

#[test]
fn handicap_stones_stay_and_white_starts() {
    let points = Size::FULL.fixed_handicap(3).unwrap();
    let mut game = Game::with_handicap(Size::FULL, Rules::Aga, Komi::from_halves(1), &points).unwrap();
    assert_eq!(game.undo(), None);
    assert_eq!((game.to_play(), game.handicap(), game.board().stones().count()), (White, 3, 3));
}

#[test]
fn history_and_superko_start_at_the_last_set_up() {
    let mut game = empty(Rules::Chinese);
    play(&mut game, "C3 E5").unwrap();
    game.set_up(&[(at(&game, "E5"), None)]).unwrap();
    let start = game.board().clone();
    game.set_to_play(White);
    play(&mut game, "E5").unwrap();
    assert_eq!(game.history(), History { start, moves: vec![(White, Move::Place(at(&game, "E5")))] });
}
