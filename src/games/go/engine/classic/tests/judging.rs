//! The engine as a judge, and the running of its search.

use super::*;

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
    let nakade = diagram(
        Rules::Japanese,
        ". O . O . O .
         O O O O O O O
         X X X X X O .
         X . X X X O O
         X O O . X O .",
    );
    assert_eq!(dead(&nakade).len(), 11, "{:?}", dead(&nakade));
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
    let mut engine = Classic::new(Level::Club, NonZeroUsize::new(3).unwrap(), 1);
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
