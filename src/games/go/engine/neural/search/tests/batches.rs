//! Searches whose evaluators take several positions at once.

use super::*;
use crate::games::go::engine::neural::Query;

/// Notes the number of stones in each position of each batch. It takes one at a time after `lasts` batches.
#[derive(Clone)]
struct Batching {
    network: MadeUp,
    lasts: usize,
    batches: Arc<Mutex<Vec<Vec<usize>>>>,
}

impl Batching {
    fn new(network: MadeUp, lasts: usize) -> Batching {
        Batching { network, lasts, batches: Arc::default() }
    }

    fn engine(&self, threads: usize) -> Neural {
        let info = self.network.engine(1).info();
        Neural::new(info, (0..threads).map(|_| Box::new(self.clone()) as _).collect(), Effort::Visits(1), 1)
    }

    fn sizes(&self) -> Vec<usize> {
        self.batches.lock().unwrap().iter().map(Vec::len).collect()
    }
}

impl Evaluate for Batching {
    fn evaluate(&mut self, game: &Game, symmetry: u8, advantage: f32, evaluation: &mut Evaluation) {
        self.network.evaluate(game, symmetry, advantage, evaluation);
    }

    fn batch(&self) -> usize {
        if self.sizes().len() < self.lasts { 16 } else { 1 }
    }

    fn evaluate_all(&mut self, queries: &[Query]) -> Vec<Evaluation> {
        self.batches
            .lock()
            .unwrap()
            .push(queries.iter().map(|query| query.game.board().stones().count()).collect());
        self.network.evaluate_all(queries)
    }
}

fn centre_wins() -> MadeUp {
    MadeUp::new(|game, evaluation| {
        set_value(evaluation, 0.5 + 0.4 * holder(game, "C3"), 10.0 * holder(game, "C3"))
    })
}

#[test]
fn a_short_search_in_batches_is_the_same_as_one_without_and_takes_far_fewer_turns() {
    let network = MadeUp::new(|game, evaluation| {
        let lead = ["C3", "D5", "E4"].map(|name| holder(game, name)).iter().sum::<f32>();
        set_value(evaluation, 0.5 + 0.1 * lead, lead);
        ["D4", "C5", "E3"].into_iter().for_each(|name| favour(game, evaluation, name, 30.0));
    });
    let (batching, game) = (Batching::new(network.clone(), usize::MAX), empty(7));
    assert_eq!(analyse(&mut batching.engine(3), &game, 400), analyse(&mut network.engine(400), &game, 400));
    assert!(batching.sizes().len() < 250, "{:?}", batching.sizes());
}

#[test]
fn a_long_search_makes_its_visits_in_batches() {
    let network = Batching::new(MadeUp::flat(), usize::MAX);
    assert_eq!(analyse(&mut network.engine(2), &empty(9), 3000).visits, 3000);
    assert!(network.sizes().len() < 400, "{:?}", network.sizes());
}

#[test]
fn a_search_goes_on_one_by_one_when_its_batches_end() {
    for threads in [1, 3] {
        let (network, game) = (Batching::new(centre_wins(), 10), empty(5));
        let report = analyse(&mut network.engine(threads), &game, 600);
        assert_eq!((report.visits, report.candidates[0].play), (600, Move::Place(at(&game, "C3"))));
        let sizes = network.sizes();
        assert!(sizes[..10].iter().any(|&size| size > 1) && sizes.last() == Some(&1), "{sizes:?}");
    }
}

#[test]
fn several_positions_share_their_batches_and_each_gets_its_own_report() {
    let games = ["C3 A1 B1 D1 A5 B5 D5 E5", "A1 C3", "B1 C3", "A2 C3"].map(|moves| {
        let mut game = empty(5);
        play(&mut game, moves).unwrap();
        game
    });
    for visits in [1, 20] {
        let network = Batching::new(centre_wins(), usize::MAX);
        let reports = network.engine(1).reports(&games, Effort::Visits(visits), &Stop::default()).unwrap();
        assert!(reports.iter().all(|report| report.visits == visits));
        assert!(reports[0].win_rate > 0.8 && reports[1].win_rate < 0.2);
        let batches = network.batches.lock().unwrap();
        let has_both = |batch: &Vec<usize>| {
            batch.iter().any(|&stones| stones < 6) && batch.iter().any(|&stones| stones > 6)
        };
        assert!(batches.iter().take(3).all(has_both), "{batches:?}");
    }
}
