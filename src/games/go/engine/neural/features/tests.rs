//! Each feature in a position that shows it.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::global::{KOMI, PARITY, PASS_ENDS_PLAY};
use super::*;
use crate::games::go::testing::{at, diagram, play};
use crate::games::go::{Illegal, Move, Rules, Size};

fn inputs(game: &Game) -> Inputs {
    let mut inputs = Inputs::default();
    Features::default().fill(game, Symmetry::new(game.size(), 0), 0.0, &mut inputs);
    inputs
}

/// The points on which a plane is set, in rows from the top.
fn marked(game: &Game, plane: usize) -> String {
    let points =
        game.size().points().zip(inputs(game).spatial).filter(|(_, values)| values >> plane & 1 == 1);
    points.map(|(point, _)| game.size().point_name(point)).collect::<Vec<_>>().join(" ")
}

fn empty(lines: u8, rules: Rules) -> Game {
    Game::new(Size::square(lines).unwrap(), rules, rules.usual_komi(0))
}

const LADDER: &str = "
    . . . . . . .
    . . X . . . .
    . X O . . . .
    . X . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .";

#[test]
fn stones_and_liberties_are_seen_from_the_side_to_play() {
    let mut game = diagram(Rules::Japanese, "O X . . \n . . . . \n . . . O");
    game.set_to_play(Colour::White);
    let planes = [STONES, STONES + 1, LIBERTIES, LIBERTIES + 1, LIBERTIES + 2];
    assert_eq!(planes.map(|plane| marked(&game, plane)), ["A3 D1", "B3", "A3", "B3 D1", ""]);
}

#[test]
fn a_ladder_is_marked_until_it_is_broken_and_then_on_the_earlier_boards() {
    let mut game = diagram(Rules::Japanese, LADDER);
    assert_eq!([marked(&game, LADDERED), marked(&game, LADDER_STARTS)], ["C5", "D5"]);
    play(&mut game, "F6").unwrap();
    assert_eq!([marked(&game, LADDERED), marked(&game, LADDER_STARTS)], ["C5", ""]);
    play(&mut game, "E2").unwrap();
    assert_eq!([0, 1, 2].map(|age| marked(&game, LADDERED + age)), ["", "C5", "C5"]);
    play(&mut game, "pass").unwrap();
    assert_eq!([0, 1, 2].map(|age| marked(&game, LADDERED + age)), ["", "", "C5"]);
}

#[test]
fn a_chain_that_is_dead_in_a_double_ko_is_laddered() {
    let game = diagram(Rules::Japanese, "X O . O . O X \n X X O O O X X \n . X X X X X . \n . . . . . . .");
    assert!(marked(&game, LADDERED).contains("D4"));
}

#[test]
fn a_stone_is_dead_only_inside_a_pass_alive_group() {
    let alive = diagram(Rules::Chinese, ". X O . X . O . \n X X X X X . O O");
    assert_eq!(marked(&alive, AREAS), "A2 B2 C2 D2 E2 A1 B1 C1 D1 E1");
    assert_eq!(marked(&alive, AREAS + 1), "G2 H2 G1 H1");
    let one_eye = diagram(Rules::Chinese, "X X O . X . O . \n X X X X X . . O");
    assert_eq!(marked(&one_eye, AREAS + 1), "C2 G2 H2 H1");
    assert_eq!(marked(&diagram(Rules::Japanese, ". X . \n X X X"), AREAS), "");
}

#[test]
fn history_stops_at_a_move_out_of_turn_and_at_the_end_of_play() {
    let last_moves = |game: &Game| [0, 1, 2, 3, 4].map(|age| marked(game, LAST_MOVES + age));
    let mut game = empty(9, Rules::Japanese);
    play(&mut game, "A1 B2 C3 pass E5 F6").unwrap();
    assert_eq!(last_moves(&game), ["F6", "E5", "", "C3", "B2"]);
    assert_eq!(inputs(&game).global[..5], [0.0, 0.0, 1.0, 0.0, 0.0]);
    game.play_as(Colour::White, Move::Place(at(&game, "G7"))).unwrap();
    assert_eq!(last_moves(&game), ["G7", "", "", "", ""]);
    play(&mut game, "pass pass").unwrap();
    assert_eq!(inputs(&game).global[..5], [1.0, 0.0, 0.0, 0.0, 0.0]);
    game.resume();
    assert_eq!(inputs(&game).global[..5], [0.0; 5]);
}

#[test]
fn a_pass_is_hidden_where_areas_are_counted_without_dead_stones() {
    let ends_play = Rules::ALL.map(|rules| {
        let mut game = empty(9, rules);
        play(&mut game, "E5 pass").unwrap();
        assert_eq!(inputs(&game).global[0], inputs(&game).global[PASS_ENDS_PLAY]);
        inputs(&game).global[PASS_ENDS_PLAY]
    });
    assert_eq!(ends_play, [1.0, 1.0, 0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn without_superko_a_second_pass_on_the_same_board_ends_play() {
    let mut game = diagram(Rules::Japanese, ". O . O \n X X O O \n . . . .");
    // White sends two, Black takes them, and White takes one back.
    play(&mut game, "pass A3 C3").unwrap();
    assert_eq!(inputs(&game).global[PASS_ENDS_PLAY], 0.0);
    play(&mut game, "B3").unwrap();
    assert_eq!(inputs(&game).global[PASS_ENDS_PLAY], 1.0);
    play(&mut game, "pass D1").unwrap();
    assert_eq!(history::moves_shown(&game), 2);
}

#[test]
fn komi_takes_in_compensation_and_prisoners() {
    let komi = |game: &Game| (inputs(game).global[KOMI] * 40.0).round() / 2.0;
    let with_handicap = Rules::ALL.map(|rules| {
        let points = Size::FULL.fixed_handicap(4).unwrap();
        komi(&Game::with_handicap(Size::FULL, rules, rules.usual_komi(4), &points).unwrap())
    });
    assert_eq!(with_handicap, [4.5, 4.5, 4.5, 3.5, 0.5, 0.5]);
    let mut game = empty(9, Rules::Japanese);
    play(&mut game, "A2 A1 B1 pass").unwrap();
    assert_eq!(komi(&game), -7.5);
    game.set_komi("-5000".parse().unwrap());
    assert_eq!(komi(&game), 101.0);
}

#[test]
fn the_parity_wave_rises_through_each_komi_that_can_draw() {
    let wave = |lines, komi: &str| {
        let mut game = empty(lines, Rules::Chinese);
        game.set_komi(komi.parse().unwrap());
        game.set_to_play(Colour::White);
        inputs(&game).global[PARITY]
    };
    assert_eq!(
        ["6", "6.5", "7", "7.25", "7.5", "-0.5"].map(|komi| wave(9, komi)),
        [0.0, -0.5, 0.0, 0.25, 0.5, 0.5]
    );
    assert_eq!(wave(8, "6.5"), 0.5);
}

#[test]
fn the_symmetries_of_a_square_differ_and_an_oblong_is_never_transposed() {
    let indices = |width, height| {
        let size = Size::new(width, height).unwrap();
        [0, 1, 2, 3, 4, 5, 6, 7].map(|number| Symmetry::new(size, number).index(Point { x: 1, y: 0 }))
    };
    assert_eq!(indices(4, 4), [1, 13, 2, 14, 4, 7, 8, 11]);
    assert_eq!(indices(4, 2), [1, 5, 2, 6, 1, 5, 2, 6]);
}

#[test]
fn legal_moves_and_bans_are_those_of_the_rules_throughout_random_games() {
    let (mut rng, mut features, mut inputs) =
        (StdRng::seed_from_u64(1), Features::default(), Inputs::default());
    let mut superkos = 0;
    for rules in Rules::ALL {
        for (width, height) in [(2, 2), (3, 2), (3, 3), (5, 4), (7, 7)] {
            let size = Size::new(width, height).unwrap();
            let mut game = Game::new(size, rules, rules.usual_komi(0));
            for _ in 0..300 {
                features.fill(&game, Symmetry::new(size, 0), 0.0, &mut inputs);
                let mut moves = vec![Move::Pass];
                for (index, point) in size.points().enumerate() {
                    let verdict = game.check(Move::Place(point));
                    let is_banned = matches!(verdict, Err(Illegal::Ko | Illegal::Superko));
                    let found = (features.legal()[index], inputs.spatial[index] >> KO_BAN & 1 == 1);
                    assert_eq!(found, (verdict.is_ok(), is_banned), "{rules:?} {point:?}\n{}", game.board());
                    superkos += usize::from(verdict == Err(Illegal::Superko));
                    moves.extend(verdict.map(|()| Move::Place(point)));
                }
                game.play(*moves.choose(&mut rng).unwrap()).unwrap();
            }
        }
    }
    assert!(superkos > 100, "{superkos}");
}
