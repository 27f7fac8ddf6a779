//! Threads, stopping, the kept tree, the cache and the bound on memory.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use super::super::{Cache, Predictor, Removal, Search, Tree};
use super::*;

/// Has an arbitrary opinion of each position.
fn moody() -> MadeUp {
    MadeUp::new(|game, evaluation| {
        let key = game.position_key();
        set_value(evaluation, 0.3 + (key % 40) as f32 / 100.0, (key % 7) as f32);
        evaluation.policy[key as usize % game.size().area()] = 40.0;
    })
}

#[test]
fn a_seed_repeats_a_search_and_another_sees_other_symmetries() {
    let search = |seed| {
        let network = moody();
        (analyse(&mut network.engine_with(Effort::UntilStopped, 1, seed), &empty(5), 200), network.calls())
    };
    assert_eq!(search(1), search(1));
    assert_ne!(search(1).1, search(2).1);
    assert_eq!(search(1).1.iter().map(|call| call.symmetry).collect::<HashSet<_>>().len(), 8);
}

#[test]
fn every_thread_evaluates_and_together_they_make_the_visits_asked_for() {
    let threads = Arc::new(Mutex::new(HashSet::new()));
    let seen = threads.clone();
    let network = MadeUp::new(move |_, _| {
        seen.lock().unwrap().insert(thread::current().id());
        thread::sleep(Duration::from_millis(2));
    });
    let report = analyse(&mut network.engine_with(Effort::UntilStopped, 4, 1), &empty(5), 300);
    assert_eq!(report.candidates.iter().map(|candidate| candidate.visits).sum::<u32>(), 299);
    assert_eq!((report.visits, threads.lock().unwrap().len()), (300, 4));
}

/// An evaluator that does `act` to the stop during its evaluation of that number.
fn stopping_at(number: usize, act: fn(&Stop)) -> (MadeUp, Stop) {
    let (stop, count) = (Stop::default(), AtomicUsize::new(1));
    let shared = stop.clone();
    let network = MadeUp::new(move |_, evaluation| {
        set_value(evaluation, 0.9, 20.0);
        if count.fetch_add(1, Ordering::Relaxed) == number {
            act(&shared);
        }
    });
    (network, stop)
}

#[test]
fn no_evaluation_begins_after_a_stop() {
    let (mut game, clock) = (empty(5), Clock::new(TimeControl::None));
    game.set_handicap(3);
    game.set_to_play(Colour::White);
    for number in [1, 2, 5] {
        let (network, stop) = stopping_at(number, Stop::hurry);
        let decision = network.engine_with(Effort::UntilStopped, 1, 1).choose(&game, &clock, &stop);
        assert!(matches!(decision, Ok(Decision::Play(Move::Place(_)))));
        assert_eq!(network.calls().len(), number);

        let (network, stop) = stopping_at(number, Stop::hurry);
        assert!(network.engine(100).clean_up(&game, &clock, &stop).is_ok());
        assert_eq!(network.calls().len(), number);

        let (network, stop) = stopping_at(number, Stop::cancel);
        assert_eq!(network.engine(1).dead_stones(&game, &stop), Err(EngineError::Stopped));
        assert_eq!(network.calls().len(), number);
    }
}

#[test]
fn an_analysis_reports_as_it_goes_until_it_is_cancelled() {
    let (network, stop) = stopping_at(200, Stop::cancel);
    let mut visits = Vec::new();
    let mut engine = network.engine(1);
    let end =
        engine.analyse(&empty(5), Effort::UntilStopped, &stop, &mut |report| visits.push(report.visits));
    assert_eq!(end, Err(EngineError::Stopped));
    assert!(visits[0] == 2 && visits.len() > 10 && visits.is_sorted_by(|one, next| one < next), "{visits:?}");
}

#[test]
fn the_tree_is_kept_along_the_line_that_is_played_and_on_the_same_terms_only() {
    let kept_after = |change: fn(&mut Game)| {
        let (mut game, mut engine) = (empty(5), moody().engine(1));
        let best = analyse(&mut engine, &game, 300).candidates.remove(0);
        game.play(best.play).unwrap();
        change(&mut game);
        (analyse(&mut engine, &game, 2).visits, best.visits)
    };
    let (kept, searched) = kept_after(|_| {});
    assert!(kept == searched && kept > 10);
    let changes: [fn(&mut Game); 5] = [
        |game| game.set_komi("0.5".parse().unwrap()),
        |game| game.set_rules(Rules::Japanese),
        |game| game.set_handicap(2),
        |game| game.set_to_play(Colour::Black),
        |game| *game = empty(6),
    ];
    assert_eq!(changes.map(|change| kept_after(change).0), [2; 5]);
}

#[test]
fn a_position_that_comes_up_again_is_not_evaluated_again() {
    let network = moody();
    let mut engine = network.engine(1);
    let first = analyse(&mut engine, &empty(5), 50);
    analyse(&mut engine, &empty(4), 2);
    let calls = network.calls().len();
    assert_eq!(analyse(&mut engine, &empty(5), 50), first);
    assert_eq!(network.calls().len(), calls);
}

#[test]
fn a_search_ends_when_its_tree_is_full() {
    let (cache, stop, mut network) = (Cache::new(1), Stop::default(), moody());
    let predictor = Predictor { cache: &cache, advantage: 0.0 };
    let mut tree =
        Tree::new(empty(9), 0.0, Removal::AtTheCount, None, |game| predictor.predict(game, &mut network));
    let search = Search { most_bytes: 100_000, ..Search::new(predictor, u32::MAX, &stop) };
    search.run(std::slice::from_mut(&mut tree), &mut [Box::new(network)], None);
    assert!((100_000..102_000).contains(&tree.root.bytes), "{}", tree.root.bytes);
    assert!((80..140).contains(&tree.visits()), "a node of 9×9 takes about a kilobyte: {}", tree.visits());
}
