//! Choosing moves, handicap games and resigning.

use super::*;

/// The policy likes A1, but whoever takes C3 wins.
fn misled() -> MadeUp {
    MadeUp::new(|game, evaluation| {
        favour(game, evaluation, "A1", 30.0);
        favour(game, evaluation, "C3", 10.0);
        set_value(evaluation, 0.5 + 0.4 * holder(game, "C3"), 5.0 * holder(game, "C3"));
    })
}

#[test]
fn one_visit_plays_and_reports_the_first_choice_of_the_policy() {
    let (network, game) = (misled(), empty(5));
    let mut engine = network.engine(1);
    assert_eq!(choose(&mut engine, &game), stone(&game, "A1"));
    assert_eq!(network.calls(), [Call { to_play: Colour::Black, symmetry: 0, advantage: 0.0 }]);

    analyse(&mut engine, &game, 100);
    let report = analyse(&mut engine, &game, 1);
    assert_eq!((report.visits, Decision::Play(report.candidates[0].play)), (1, stone(&game, "A1")));
}

#[test]
fn search_overrules_the_policy_for_either_colour() {
    for colour in Colour::BOTH {
        let mut game = empty(5);
        game.set_to_play(colour);
        assert_eq!(choose(&mut misled().engine(60), &game), stone(&game, "C3"));

        let report = analyse(&mut misled().engine(1), &game, 60);
        let best = &report.candidates[0];
        assert!((colour.chance(best.win_rate) - 0.9).abs() < 0.01, "{best:?}");
        assert!(colour.lead(report.lead.unwrap()) > 3.0 && best.line.len() > 1 && best.line[0] == best.play);
        assert_eq!(report.candidates.iter().map(|candidate| candidate.visits).sum::<u32>(), 59);
    }
}

#[test]
fn a_won_game_is_still_played_for_points() {
    let network = MadeUp::new(|game, evaluation| {
        favour(game, evaluation, "A1", 30.0);
        favour(game, evaluation, "C3", 20.0);
        set_value(evaluation, 1.0, 60.0 + 4.0 * holder(game, "C3"));
    });
    let game = empty(5);
    assert_eq!(choose(&mut network.engine(100), &game), stone(&game, "C3"));
}

#[test]
fn the_cache_does_not_lend_a_ko_capture_to_a_position_that_forbids_it() {
    let network = MadeUp::new(|game, evaluation| favour(game, evaluation, "B2", 1000.0));
    let mut engine = network.engine(10);
    let mut free = diagram(Rules::Chinese, ". X O . .\n X O . O .\n . X O . .");
    play(&mut free, "C2").unwrap();
    let barred = free.clone();
    free.set_up(&[(at(&free, "E1"), Some(Colour::Black)), (at(&free, "E1"), None)]).unwrap();
    let retake = Move::Place(at(&free, "B2"));
    assert_eq!(analyse(&mut engine, &free, 10).candidates[0].play, retake);
    assert!(analyse(&mut engine, &barred, 10).candidates.iter().all(|candidate| candidate.play != retake));
}

#[test]
fn every_move_is_legal_under_every_ruleset_on_a_board_full_of_repetition() {
    let network = MadeUp::flat();
    for rules in Rules::ALL {
        let mut game = Game::new(Size::new(3, 2).unwrap(), rules, rules.usual_komi(0));
        let mut engine = network.engine_with(Effort::Visits(30), 2, 1);
        for _ in 0..40 {
            if let Decision::Play(play) = choose(&mut engine, &game) {
                assert_eq!(game.play(play), Ok(()), "{rules:?}");
            }
        }
        assert!(analyse(&mut engine, &game, 30).win_rate.is_finite());
    }
}

fn handicap_game() -> Game {
    let stones = [(2, 2), (6, 6), (2, 6), (6, 2)].map(|(x, y)| Point { x, y });
    Game::with_handicap(Size::square(9).unwrap(), Rules::Chinese, Rules::Chinese.usual_komi(4), &stones)
        .unwrap()
}

fn sure_of(win_rate: f32, lead: f32) -> MadeUp {
    MadeUp::new(move |_, evaluation| set_value(evaluation, win_rate, lead))
}

#[test]
fn white_expects_a_weaker_opponent_while_behind_in_a_handicap_game() {
    let network = sure_of(1.0, 40.0);
    choose(&mut network.engine(100), &handicap_game());
    for call in &network.calls()[1..] {
        assert_eq!(call.advantage, -call.to_play.lead(2.75));
    }

    let (caught_up, judge) = (sure_of(0.4, -1.0), sure_of(1.0, 40.0));
    choose(&mut caught_up.engine(10), &handicap_game());
    analyse(&mut judge.engine(1), &handicap_game(), 10);
    assert!([caught_up.calls(), judge.calls()].concat().iter().all(|call| call.advantage == 0.0));
}

/// `game` after so many moves, in rows from the top.
fn after(mut game: Game, moves: usize) -> Game {
    for point in game.size().points() {
        if game.move_count() < moves {
            game.play(Move::Place(point)).ok();
        }
    }
    game
}

#[test]
fn only_a_hopeless_game_is_resigned() {
    let resigns = |game: &Game, win_rate, lead| {
        choose(&mut sure_of(win_rate, lead).engine(20), game) == Decision::Resign
    };
    let middle = after(empty(9), 31);
    assert!(resigns(&middle, 1.0, 30.0));
    assert!(!resigns(&middle, 0.0, -30.0), "White is winning");
    assert!(!resigns(&middle, 0.9, 30.0), "there is a chance");
    assert!(!resigns(&middle, 1.0, 1.5), "it is close");
    assert!(!resigns(&after(empty(9), 5), 1.0, 30.0), "it is early");
    assert!(!resigns(&after(handicap_game(), 30), 1.0, 30.0), "White may yet catch up");
    assert!(resigns(&after(handicap_game(), 56), 1.0, 30.0));
}
