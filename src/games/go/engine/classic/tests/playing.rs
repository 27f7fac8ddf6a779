//! The engine as an opponent.

use super::*;

#[test]
fn games_are_legal_and_end_on_any_board_under_any_rules() {
    for (rules, seed) in Rules::ALL.into_iter().zip(0..) {
        for (width, height) in [(2, 2), (3, 3), (2, 7), (5, 4), (25, 2), (7, 7)] {
            let mut game = empty(width, height, rules);
            play_out(&mut game, &mut engine(Level::FirstDay, seed), &mut engine(Level::Novice, seed));
        }
    }
    assert!(matches!(
        choose(&mut engine(Level::Casual, 0), &empty(25, 25, Rules::Aga)),
        Decision::Play(Move::Place(_))
    ));
}

#[test]
fn a_seed_repeats_a_game_exactly() {
    let moves = |seed| {
        let mut game = empty(7, 7, Rules::Chinese);
        play_out(&mut game, &mut engine(Level::Casual, seed), &mut engine(Level::Casual, seed));
        game.history().moves
    };
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn it_kills_on_the_vital_point() {
    let mut game = diagram(
        Rules::Chinese,
        ". . . O X . X
         O O O O X X .
         X X X X X X X
         O O O O O O O
         . O . O . O .",
    );
    game.set_komi(Komi::from_halves(1));
    assert_eq!(decide(&game), stone(&game, "B5"));
}

#[test]
fn it_passes_when_the_game_is_over_whether_it_has_won_or_lost() {
    for rules in [Rules::Japanese, Rules::Chinese, Rules::Aga] {
        for komi in ["0.5", "30.5"] {
            let game = finished(rules, komi);
            assert_eq!(decide(&game), PASS, "{rules:?} {komi}");
            assert_eq!(choose(&mut engine(Level::FirstDay, 1), &game), PASS, "{rules:?} {komi}");
        }
    }
}

#[test]
fn it_captures_dead_stones_before_passing_under_tromp_taylor_rules() {
    let mut game = finished(Rules::TrompTaylor, "0.5");
    let mut black = engine(Effort::Playouts(300), 1);
    while let Decision::Play(play @ Move::Place(_)) = choose(&mut black, &game) {
        game.play(play).unwrap();
        game.play(Move::Pass).unwrap();
    }
    assert_eq!(game.board().get(at(&game, "B4")), None);
}

#[test]
fn it_closes_its_border_although_the_opponent_has_passed() {
    let mut game = finished(Rules::Japanese, "0.5");
    game.set_up(&[(at(&game, "D1"), None)]).unwrap();
    game.play_as(Colour::White, Move::Pass).unwrap();
    assert_eq!(decide(&game), stone(&game, "D1"));
}

#[test]
fn it_plays_on_after_an_early_pass() {
    let mut game = empty(9, 9, Rules::Japanese);
    play(&mut game, "pass").unwrap();
    assert!(matches!(decide(&game), Decision::Play(Move::Place(_))));
}

#[test]
fn it_resigns_a_hopeless_game() {
    let mut game = finished(Rules::Chinese, "30.5");
    game.set_up(&[(at(&game, "D1"), None)]).unwrap();
    assert_eq!(decide(&game), Decision::Resign);
}

#[test]
fn white_plays_on_against_a_large_handicap() {
    let size = Size::square(9).unwrap();
    let stones = "C3 C5 C7 E3 E5 E7 G3 G5 G7".split(' ').map(|name| size.parse_point(name).unwrap());
    let mut game =
        Game::with_handicap(size, Rules::Japanese, Komi::from_halves(1), &stones.collect::<Vec<_>>())
            .unwrap();
    play_out(&mut game, &mut engine(Level::Casual, 1), &mut engine(Level::Casual, 2));
    assert!(game.move_count() > 30, "{}", game.board());
}

#[test]
fn superko_bars_a_move_from_the_search() {
    let mut game = empty(2, 2, Rules::Chinese);
    play(&mut game, "A1 B2 B1 A2 A1 B1").unwrap();
    let barred = Move::Place(at(&game, "A1"));
    assert_eq!(game.check(barred), Err(Illegal::Superko));
    let report = analyse(&mut engine(Level::Club, 1), &game, 200);
    assert!(report.candidates.iter().all(|candidate| candidate.play != barred));
}
