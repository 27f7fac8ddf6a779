//! Counts under each ruleset.
//!
//! Each list of six results is in the order of `Rules::ALL`, and is what KataGo 1.16.4 (network
//! g170-b6c96) answered to `final_score` after the passes, with `chinese-ogs` for Chinese rules.
//! Under territory scoring it went through its clean-up phases first, which makes that answer exact.

use std::collections::BTreeSet;

use super::*;
use crate::games::go::testing::{at, diagram, play, symbols};
use crate::games::go::{Komi, Rules, Size};

/// Two Black groups with an eye each, in seki with the White stones between them.
const SEKI: &str = "
    . X . O . X . X O
    X X X O X X X X O
    O O O X O O O O O
    . . O X O . . . .
    . . O X O . . . .
    . . O X O . . . .
    O O O X O O O O O
    X X X X X X X X X
    . . . . . . . . .";

/// Dead stones are in lower case.
const DEAD_STONES: &str = "
    . x . O X . o o .
    O O O O X X X X X
    . . . O X . . . X
    O O O O X X X X X";

const UNFILLED_NEUTRAL_POINTS: &str = "
    . . . O . X . . .
    . . . O . X . . .
    . . . O O X . . .
    . . . O . X . . .
    . . . O . X . . .
    . . . O X X . . .
    O O O O X X X X X
    X X X X O O O O O
    . X . X . O . O .";

/// Black has yet to connect at F1.
const FALSE_EYE: &str = "
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O O X . . .
    . . . O X . X . .";

fn points_with(position: &str, wanted: impl Fn(char) -> bool) -> impl Iterator<Item = Point> {
    symbols(position).1.into_iter().filter(move |&(_, symbol)| wanted(symbol)).map(|(point, _)| point)
}

fn count(rules: Rules, position: &str) -> Count {
    diagram(rules, position).count(&points_with(position, char::is_lowercase).collect())
}

fn results(position: &str) -> [String; 6] {
    Rules::ALL.map(|rules| count(rules, position).outcome().to_string())
}

/// Three handicap stones, one capture, and passes before the end.
fn handicap_game(rules: Rules) -> Game {
    let size = Size::square(9).unwrap();
    let mut game =
        Game::with_handicap(size, rules, Komi::from_halves(1), &size.fixed_handicap(3).unwrap()).unwrap();
    let moves = "E5 D5 E4 D4 E3 D3 E2 D2 E1 D1 E6 D6 F6 E7 G6 F7 H6 H7 J6 J7 A1 A2 pass B1 pass pass pass";
    play(&mut game, moves).unwrap();
    game
}

#[test]
fn eyes_in_seki_score_only_by_area() {
    assert_eq!(results(SEKI), ["W+15.5", "W+15.5", "W+16.5", "W+16.5", "W+16", "W+16.5"]);
    let eye = Point { x: 0, y: 0 };
    assert_eq!(count(Rules::Japanese, SEKI).territory(eye), None);
    assert_eq!(count(Rules::Chinese, SEKI).territory(eye), Some(Colour::Black));
}

#[test]
fn dead_stones_are_prisoners_and_their_points_territory() {
    assert_eq!(results(DEAD_STONES), ["W+4.5", "W+4.5", "W+3.5", "W+3.5", "W+3", "W+3.5"]);
    let black = |rules| count(rules, DEAD_STONES).tally.black;
    assert_eq!(black(Rules::Japanese), Tally { territory: 7, prisoners: 2, ..Tally::default() });
    assert_eq!(black(Rules::Chinese), Tally { territory: 7, stones: 13, ..Tally::default() });
    assert_eq!(count(Rules::Japanese, DEAD_STONES).owner(Point { x: 1, y: 0 }), Some(Colour::White));
}

#[test]
fn unfilled_neutral_points_make_no_seki() {
    assert_eq!(results(UNFILLED_NEUTRAL_POINTS)[..2], ["W+6.5", "W+6.5"]);
    assert_eq!(count(Rules::Japanese, UNFILLED_NEUTRAL_POINTS).tally.black.territory, 20);
}

#[test]
fn a_false_eye_is_no_territory() {
    assert_eq!(results(FALSE_EYE), ["W+0.5", "W+0.5", "W+0.5", "W+0.5", "0", "W+0.5"]);
}

#[test]
fn white_is_compensated_for_a_handicap_as_the_rules_say() {
    let counts = Rules::ALL.map(|rules| handicap_game(rules).count(&DeadStones::default()));
    assert_eq!(counts.each_ref().map(|count| count.tally.white.compensation), [0, 0, 3, 2, 0, 0]);
    assert_eq!(
        counts.map(|count| count.outcome().to_string()),
        ["B+16.5", "B+16.5", "B+17.5", "B+18.5", "B+20.5", "B+20.5"]
    );
}

/// The AGA's rules promise this, and it is the purpose of their pass stones.
#[test]
fn aga_area_equals_territory_and_prisoners() {
    let game = handicap_game(Rules::Aga);
    let count = game.count(&DeadStones::default());
    let by_territory = |colour| {
        Score::from(count.tally[colour].territory + game.prisoners()[colour]) + count.tally[colour].komi
    };
    assert_eq!(
        count.outcome(),
        Outcome::from_black_lead(by_territory(Colour::Black) - by_territory(Colour::White))
    );
}

#[test]
fn a_whole_group_is_marked_and_unmarked() {
    let game = diagram(Rules::Japanese, DEAD_STONES);
    let mut dead = DeadStones::default();
    dead.toggle(game.board(), at(&game, "A4"));
    dead.toggle(game.board(), at(&game, "G4"));
    assert!(dead.points().eq([at(&game, "G4"), at(&game, "H4")]));
    dead.toggle(game.board(), at(&game, "H4"));
    assert_eq!(dead, DeadStones::default());
}

#[test]
fn a_rough_count_gives_a_lone_stone_nothing_and_a_framework_its_side() {
    let mut game = Game::new(Size::FULL, Rules::Japanese, Komi::ZERO);
    let rough = |game: &Game| game.rough_count(&DeadStones::default());
    play(&mut game, "Q16").unwrap();
    assert_eq!(rough(&game).outcome(), Outcome::Draw);
    play(&mut game, "D16 Q3 D4 F3 C6 K4 R5 R9 Q5 O4").unwrap();
    let owners = ["L2", "B5", "K10"].map(|name| rough(&game).territory(at(&game, name)));
    assert_eq!(owners, [Some(Colour::Black), Some(Colour::White), None]);
}

#[test]
fn a_rough_count_of_a_finished_game_is_exact() {
    for position in [SEKI, UNFILLED_NEUTRAL_POINTS, FALSE_EYE] {
        let game = diagram(Rules::Japanese, position);
        assert_eq!(game.rough_count(&DeadStones::default()), game.count(&DeadStones::default()));
    }
}

/// The open points are those drawn as `?`.
#[track_caller]
fn assert_open_borders(position: &str) {
    let dead = points_with(position, char::is_lowercase).collect();
    let found = BTreeSet::from_iter(diagram(Rules::Japanese, position).open_borders(&dead));
    assert_eq!(found, points_with(position, |symbol| symbol == '?').collect(), "{position}");
}

#[test]
fn dame_and_the_liberties_of_a_seki_are_no_open_border() {
    for position in [SEKI, DEAD_STONES, UNFILLED_NEUTRAL_POINTS, FALSE_EYE] {
        assert_open_borders(position);
    }
}

#[test]
fn a_gap_in_a_wall_opens_the_ground_behind_it() {
    assert_open_borders(
        "? ? X O . .
         ? ? X O . .
         ? ? ? O . .",
    );
}

#[test]
fn an_invader_opens_a_territory_until_it_is_marked_dead() {
    let invaded = "
        ? ? ? X O . .
        ? ? ? X O . .
        W ? ? X O . .";
    assert_open_borders(&invaded.replace('W', "O"));
    assert_open_borders(&invaded.replace('W', "o").replace('?', "."));
}

#[test]
fn a_nearly_empty_board_is_open_but_one_that_a_side_has_won_whole_is_not() {
    for position in ["??\n??", "???\n?X?\n???", "????\n?XO?\n????", ".X.X.\nXXXXX\n.oo.."] {
        assert_open_borders(position);
    }
}

/// Of White's enclosed points, those drawn as `+` are territory and those drawn as `!` must be filled.
#[track_caller]
fn assert_false_eyes(rows: &str) {
    let position = rows.replace('/', "\n");
    let (by_territory, by_area) = (count(Rules::Japanese, &position), count(Rules::Chinese, &position));
    for (point, symbol) in symbols(&position).1.into_iter().filter(|&(_, symbol)| "+!".contains(symbol)) {
        assert_eq!(by_area.territory(point), Some(Colour::White), "{point:?} in\n{position}");
        assert_eq!(by_territory.territory(point).is_some(), symbol == '+', "{point:?} in\n{position}");
    }
}

#[test]
fn a_point_must_be_filled_if_the_opponent_is_sure_of_one_of_the_dame_that_would_save_it() {
    // Two stones that each need a dame.
    assert_false_eyes(".X.X.X./XXXXXXX/O.OOOOO/!OO++++/O.OOOOO/XXXXXXX/.X.X.X.");
    // Three stones round a point in the centre.
    assert_false_eyes(".X.X.X.X/XXXXXXXX/X.O.OOOO/XO!OO+++/X.O.OOOO/XXXXXXXX/.X.X.X.X");
    // A connection that takes two dame, and one that takes three.
    assert_false_eyes(".X.X.X./XXXXXXX/O..OOOO/OXXO+++/!OOO+++");
    assert_false_eyes(".X.X.X.X/XXXXXXXX/O...OOOO/OXXXO+++/!OOOO+++");
}

#[test]
fn filling_one_false_eye_can_force_the_next() {
    assert_false_eyes(".X.X.X.X./XXXXXXXXX/.OXXXOOOO/XOOOXO+++/O!O!OO+++");
}

#[test]
fn a_point_is_territory_if_its_owner_can_save_it() {
    // By taking the only dame first.
    assert_false_eyes(".X.X.X./XXXXXXX/O.OOOOO/+OO++++/OOOOOOO");
    // By either of two dame, for each of two chains.
    assert_false_eyes(".X.X.X./XXXXXXX/O.OOOOO/O.O++++/+OO++++/O.O++++/O.OOOOO/XXXXXXX/.X.X.X.");
    // By the only dame of one chain, and either of two for the other.
    assert_false_eyes(".X.X.X./XXXXXXX/O.OOOOO/+OO++++/O.O++++/O.OOOOO/XXXXXXX/.X.X.X.");
    // Two eyes that each look false are two real ones.
    assert_false_eyes("+OOX./O+OXX/OOXX./XXXXX");
}
