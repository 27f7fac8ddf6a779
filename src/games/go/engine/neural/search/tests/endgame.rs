//! Passing, capturing dead stones, and the count.

use super::*;
use crate::games::go::Scoring;
use crate::games::go::testing::FINISHED;

/// Knows that the left is Black's and the right White's, but would never pass.
fn knowing(game: &Game, evaluation: &mut Evaluation) {
    evaluation.ownership = game.size().points().map(|point| if point.x < 4 { 1.0 } else { -1.0 }).collect();
    set_value(evaluation, 1.0, 6.5);
}

fn own(game: &Game, evaluation: &mut Evaluation, name: &str, blacks: f32) {
    evaluation.ownership[game.size().index_of(at(game, name))] = blacks;
}

fn finished(rules: Rules) -> Game {
    let mut game = diagram(rules, FINISHED);
    game.set_komi("0.5".parse().unwrap());
    game
}

#[test]
fn a_finished_game_is_passed_whether_won_or_lost() {
    for rules in Rules::ALL.into_iter().filter(|rules| rules.removes_dead_stones()) {
        let (mut game, mut engine) = (finished(rules), MadeUp::new(knowing).engine(30));
        // The same count by territory as by area.
        if game.rules().scoring() == Scoring::Territory {
            game.set_komi("-2.5".parse().unwrap());
        }
        while game.ending().is_none() {
            assert_eq!(choose(&mut engine, &game), PASS, "{rules:?} {:?}", game.to_play());
            game.play(Move::Pass).unwrap();
        }
    }
}

#[test]
fn a_lost_game_is_passed_though_the_network_has_hopes_and_doubts() {
    let network = MadeUp::new(|game, evaluation| {
        knowing(game, evaluation);
        set_value(evaluation, 0.6, 3.0);
        for name in ["A1", "G1"] {
            favour(game, evaluation, name, 50.0);
            evaluation.ownership[game.size().index_of(at(game, name))] *= 0.6;
        }
    });
    for rules in Rules::ALL.into_iter().filter(|rules| rules.removes_dead_stones()) {
        let mut game = finished(rules);
        game.set_komi("9.5".parse().unwrap());
        assert_eq!(choose(&mut network.engine(200), &game), PASS, "{rules:?}");
        game.play_as(Colour::White, Move::Pass).unwrap();
        assert_eq!(choose(&mut network.engine(200), &game), PASS, "{rules:?}");
    }
}

#[test]
fn a_move_in_its_own_territory_is_played_if_a_pass_would_lose_points() {
    let network = MadeUp::new(|game, evaluation| {
        knowing(game, evaluation);
        favour(game, evaluation, "A1", 1000.0);
        let is_cut =
            holder(game, "A1") < 0.0 || (holder(game, "A1") == 0.0 && game.to_play() == Colour::White);
        set_value(evaluation, 1.0, if is_cut { 2.5 } else { 6.5 });
        own(game, evaluation, "B1", if is_cut { -1.0 } else { 1.0 });
    });
    let game = finished(Rules::Chinese);
    assert_eq!(choose(&mut network.engine(50), &game), stone(&game, "A1"));
}

#[test]
fn a_defence_is_played_even_if_the_pass_has_more_visits() {
    let network = MadeUp::new(|game, evaluation| {
        knowing(game, evaluation);
        favour(game, evaluation, "A1", 12.0);
        set_value(evaluation, 1.0, if holder(game, "A1") > 0.0 { 30.0 } else { 28.0 });
        own(
            game,
            evaluation,
            "B1",
            if holder(game, "A1") > 0.0 || game.move_count() == 0 { 1.0 } else { 0.0 },
        );
    });
    let game = finished(Rules::Chinese);
    let candidates = analyse(&mut network.engine(1), &game, 16).candidates;
    assert_eq!([0, 1].map(|rank| Decision::Play(candidates[rank].play)), [stone(&game, "A1"), PASS]);
    assert!(candidates[0].visits < candidates[1].visits);
}

#[test]
fn the_last_point_is_taken_though_the_policy_prefers_needless_moves() {
    let network = MadeUp::new(|game, evaluation| {
        knowing(game, evaluation);
        evaluation.ownership[3] = 0.0;
        favour(game, evaluation, "D7", 5.0);
        let taker = game.board().get(at(game, "D7")).unwrap_or(game.to_play());
        set_value(evaluation, 1.0, 30.0 + taker.lead(1.0));
    });
    let mut game = finished(Rules::Chinese);
    game.set_up(&[(at(&game, "D7"), None), (at(&game, "C7"), Some(Colour::Black))]).unwrap();
    assert_eq!(choose(&mut network.engine(30), &game), stone(&game, "D7"));
}

#[test]
fn two_passes_are_worth_the_count_and_not_the_networks_guess() {
    for (rules, lead) in [(Rules::Chinese, 6.5), (Rules::Japanese, 2.5), (Rules::TrompTaylor, 11.5)] {
        let network = MadeUp::new(|game, evaluation| {
            knowing(game, evaluation);
            set_value(evaluation, 0.5, 0.0);
        });
        let mut game = finished(rules);
        // Black has taken the dead stone, and White has not.
        game.set_up(&[(at(&game, "B4"), None)]).unwrap();
        game.set_to_play(Colour::White);
        game.play(Move::Pass).unwrap();
        let best = analyse(&mut network.engine(1), &game, 50).candidates.remove(0);
        assert_eq!((best.play, best.win_rate, best.lead), (Move::Pass, 1.0, Some(lead)), "{rules:?}");
    }
}

/// Plays Black's moves against passes until Black passes too.
fn until_black_passes(mut game: Game, mut decide: impl FnMut(&Game) -> Decision) -> Game {
    while let Decision::Play(play @ Move::Place(_)) = decide(&game) {
        game.play(play).unwrap();
        game.play(Move::Pass).unwrap();
    }
    game
}

#[test]
fn dead_stones_are_captured_before_a_pass_where_the_count_will_not_remove_them() {
    let eager_to_pass = MadeUp::new(|game, evaluation| {
        knowing(game, evaluation);
        ["A4", "C4", "B3"].into_iter().for_each(|name| favour(game, evaluation, name, 20.0));
        evaluation.policy[game.size().area()] = 100.0;
    });
    for visits in [1, 30] {
        let mut engine = eager_to_pass.engine(visits);
        let played = until_black_passes(finished(Rules::TrompTaylor), |game| choose(&mut engine, game));
        let (clock, stop) = (Clock::new(TimeControl::None), Stop::default());
        let cleaned = until_black_passes(finished(Rules::Japanese), |game| {
            engine.clean_up(game, &clock, &stop).unwrap()
        });
        for game in [played, cleaned] {
            assert_eq!((game.captures().black, game.move_count()), (1, 6), "{}", game.board());
        }
    }
}

#[test]
fn dead_stones_are_the_chains_that_the_opponent_owns_even_if_they_play_first() {
    let mut game = empty(7);
    play(&mut game, "B2 B6 F2 F6 pass pass").unwrap();
    let dead = |network: MadeUp| network.engine(1).dead_stones(&game, &Stop::default()).unwrap();
    let sure = MadeUp::new(|game, evaluation| {
        assert_eq!(game.passer(), None);
        knowing(game, evaluation);
    });
    assert_eq!(dead(sure), [at(&game, "B6"), at(&game, "F2")].into_iter().collect());

    let first_to_play_wins_all =
        MadeUp::new(|game, evaluation| evaluation.ownership.fill(game.to_play().lead(1.0)));
    assert_eq!(dead(first_to_play_wins_all).points().count(), 0);
}

#[test]
fn stones_inside_an_eye_space_are_read_out_whatever_the_network_believes() {
    let seki = "
        . O O O . X O .
        X X X X X X O O
        O O O O O O O .";
    let nakade = "
        . O . X O . O
        X X X X O O O
        O O O O O . O";
    let dead = |position, network: MadeUp| {
        let game = diagram(Rules::Chinese, position);
        network.engine(1).dead_stones(&game, &Stop::default()).unwrap().points().count()
    };
    assert_eq!(dead(seki, MadeUp::new(|_, evaluation| evaluation.ownership.fill(-1.0))), 0);
    assert_eq!(dead(nakade, MadeUp::flat()), 5);

    let mut game = diagram(Rules::Chinese, nakade);
    game.set_to_play(Colour::White);
    let mut engine = MadeUp::new(|game, evaluation| evaluation.policy[game.size().area()] = 100.0).engine(1);
    assert_eq!(choose(&mut engine, &game), PASS);
    let cleaning = engine.clean_up(&game, &Clock::new(TimeControl::None), &Stop::default());
    assert_eq!(cleaning, Ok(stone(&game, "A3")));
}

#[test]
fn a_game_that_has_ended_is_analysed_as_if_it_went_on() {
    let mut game = finished(Rules::Chinese);
    play(&mut game, "pass pass").unwrap();
    let report = analyse(&mut MadeUp::new(knowing).engine(1), &game, 20);
    let ownership = report.ownership.unwrap();
    assert!(ownership[at(&game, "B4")] > 0.99 && ownership[at(&game, "F3")] < -0.99);
    assert_eq!((report.visits, report.candidates[0].play), (20, Move::Pass));
}
