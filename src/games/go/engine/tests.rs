//! The built-in engine as an opponent and as an analyst.

use std::num::NonZeroUsize;

use super::*;
use crate::games::go::testing::{at, diagram, play};
use crate::games::go::{Clock, Colour, Game, Illegal, Komi, Move, Rules, Size, TimeControl};

const PASS: Decision = Decision::Play(Move::Pass);

fn engine(strength: impl Into<Strength>, seed: u64) -> BuiltIn {
    BuiltIn::new(strength, NonZeroUsize::MIN, seed)
}

fn choose(engine: &mut BuiltIn, game: &Game) -> Decision {
    engine.choose(game, &Clock::new(TimeControl::None), &Stop::default()).unwrap()
}

fn decide(game: &Game) -> Decision {
    choose(&mut engine(Effort::Playouts(1000), 1), game)
}

fn stone(game: &Game, name: &str) -> Decision {
    Decision::Play(Move::Place(at(game, name)))
}

fn analyse(engine: &mut BuiltIn, game: &Game, playouts: u32) -> Report {
    let mut last = None;
    let effort = Effort::Playouts(playouts);
    engine.analyse(game, effort, &Stop::default(), &mut |report| last = Some(report)).unwrap();
    last.unwrap()
}

fn empty(width: u8, height: u8, rules: Rules) -> Game {
    Game::new(Size::new(width, height).unwrap(), rules, rules.usual_komi(0))
}

/// Plays `game` out, and says who resigned, if anyone did.
fn play_out(game: &mut Game, black: &mut BuiltIn, white: &mut BuiltIn) -> Option<Colour> {
    while game.ending().is_none() {
        assert!(game.move_count() < 40 + 4 * game.size().area(), "the game drags on:\n{}", game.board());
        match choose(if game.to_play() == Colour::Black { black } else { white }, game) {
            Decision::Play(play) => game.play(play).unwrap(),
            Decision::Resign => return Some(game.to_play()),
        }
    }
    None
}

/// Black has 28 points of area and White 21, with one dead stone each.
const FINISHED: &str = "
    . . . X O . .
    . X . X O . .
    X X X X O O O
    . O . X O . .
    . . . X O X .
    X X X X O O O
    . . . X O . .";

fn finished(rules: Rules, komi: &str) -> Game {
    let mut game = diagram(rules, FINISHED);
    game.set_komi(komi.parse().unwrap());
    game
}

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
    game.set_komi(Komi::HALF);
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
        Game::with_handicap(size, Rules::Japanese, Komi::HALF, &stones.collect::<Vec<_>>()).unwrap();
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

#[test]
fn it_finds_the_dead_stones_and_spares_a_seki() {
    let dead = |game: &Game| {
        let dead = engine(Level::FirstDay, 1).dead_stones(game, &Stop::default()).unwrap();
        dead.points().map(|point| game.size().point_name(point)).collect::<Vec<_>>()
    };
    assert_eq!(dead(&finished(Rules::Japanese, "6.5")), ["B4", "F3"]);
    let seki = diagram(
        Rules::Japanese,
        ". X X X . O X . X
         O O O O O O X X .
         X X X X X X X . X",
    );
    assert_eq!(dead(&seki), [""; 0]);
}

#[test]
fn a_report_is_from_blacks_side_whoever_is_to_play() {
    for colour in Colour::BOTH {
        let mut game = finished(Rules::Chinese, "0.5");
        game.set_to_play(colour);
        let report = analyse(&mut engine(Level::FirstDay, 1), &game, 500);
        assert_eq!(report.visits, 500);
        assert!(report.win_rate > 0.9);
        assert!((report.lead.unwrap() - 6.5).abs() < 1.5, "{:?}", report.lead);
        let ownership = report.ownership.unwrap();
        assert!(ownership[at(&game, "B4")] > 0.8 && ownership[at(&game, "F3")] < -0.8);
        assert!(report.candidates.iter().all(|candidate| candidate.line[0] == candidate.play));
    }
}

#[test]
fn the_lead_under_territory_rules_counts_prisoners() {
    let game = finished(Rules::Japanese, "0.5");
    let count = game.count(&[at(&game, "B4"), at(&game, "F3")].into_iter().collect());
    let expected = (count.tally.black.total() - count.tally.white.total()).to_f64() as f32;
    let lead = analyse(&mut engine(Level::Club, 1), &game, 500).lead.unwrap();
    assert!((lead - expected).abs() < 1.5, "{lead} against {expected}");
}

#[test]
fn the_tree_is_kept_along_the_game_and_dropped_when_the_komi_changes() {
    let (mut game, mut engine) = (empty(9, 9, Rules::Japanese), engine(Level::Club, 1));
    let best = analyse(&mut engine, &game, 500).candidates.swap_remove(0);
    game.play(best.play).unwrap();
    assert_eq!(analyse(&mut engine, &game, 100).visits, best.visits + 100);
    game.set_komi(Komi::ZERO);
    assert_eq!(analyse(&mut engine, &game, 100).visits, 100);
}

#[test]
fn threads_share_the_budget() {
    let mut engine = BuiltIn::new(Level::Club, NonZeroUsize::new(3).unwrap(), 1);
    assert_eq!(analyse(&mut engine, &empty(9, 9, Rules::Chinese), 1000).visits, 1000);
}

#[test]
fn hurrying_gives_an_answer_and_cancelling_none() {
    let (game, clock, stop) = (empty(9, 9, Rules::Chinese), Clock::new(TimeControl::None), Stop::default());
    let mut engine = engine(Effort::UntilStopped, 1);
    let mut visits = Vec::new();
    let mut hurry = |report: Report| {
        visits.push(report.visits);
        stop.hurry();
    };
    engine.analyse(&game, Effort::UntilStopped, &stop, &mut hurry).unwrap();
    assert!(matches!(visits[..], [first, last] if last - first < 50), "{visits:?}");
    assert!(matches!(engine.choose(&game, &clock, &stop), Ok(Decision::Play(Move::Place(_)))));
    stop.cancel();
    assert_eq!(engine.choose(&game, &clock, &stop), Err(EngineError::Stopped));
    assert_eq!(engine.dead_stones(&game, &stop), Err(EngineError::Stopped));
}
