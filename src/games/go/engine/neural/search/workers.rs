//! The threads of a search. They take turns at the trees to gather leaves, and evaluate those side by side.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::batching::{begin, guesses, share};
use super::bias::Tactic;
use super::leaf::Predictor;
use super::node::Node;
use super::prediction::Prediction;
use super::select::{End, Line};
use super::tree::Tree;
use super::utility::Utility;
use crate::games::go::engine::neural::Evaluate;
use crate::games::go::engine::{Report, Stop};
use crate::games::go::{Game, Move};

/// A search ends when its tree holds this much.
const MOST_BYTES: usize = 256 << 20;
/// A line ends here, which bounds the recursion even in an endless cycle.
const DEEPEST: usize = 400;
/// The most visits between reports.
const REPORT_INTERVAL: u32 = 50;
/// How long a thread waits for another's evaluation before it looks at the stop again.
const PATIENCE: Duration = Duration::from_millis(20);

/// The terms of one search, of one position or of several at once.
pub struct Search<'a> {
    pub predictor: Predictor<'a>,
    /// It ends when every root has this many.
    pub visits: u32,
    pub stop: &'a Stop,
    pub(super) most_bytes: usize,
}

struct Shared<'a> {
    trees: Mutex<&'a mut [Tree]>,
    /// Those of the roots.
    games: Vec<Game>,
    visits_ended: Condvar,
}

impl<'a> Shared<'a> {
    fn lock(&self) -> MutexGuard<'_, &'a mut [Tree]> {
        self.trees.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A visit that has begun.
struct Visit {
    tree: usize,
    line: Line,
    utility: Utility,
}

/// What one thread keeps from batch to batch.
struct Worker<'a> {
    evaluator: &'a mut dyn Evaluate,
    /// For each tree, copies of its root's game to play lines out on.
    boards: Vec<Vec<Game>>,
}

/// One of a worker's boards, at the end of a line.
struct Reached {
    tree: usize,
    game: Game,
    /// The move before the last.
    before: Option<Move>,
}

impl Worker<'_> {
    fn play_out(&mut self, shared: &Shared, tree: usize, line: &Line) -> Reached {
        let mut game = self.boards[tree].pop().unwrap_or_else(|| shared.games[tree].clone());
        let mut before = None;
        for &play in &line.moves {
            before = game.last_move().map(|(_, play)| play);
            game.play(play).expect("a prediction holds only legal moves");
        }
        Reached { tree, game, before }
    }
}

impl<'a> Search<'a> {
    pub fn new(predictor: Predictor<'a>, visits: u32, stop: &'a Stop) -> Search<'a> {
        Search { predictor, visits, stop, most_bytes: MOST_BYTES }
    }

    /// Grows `trees` on a thread for each evaluator. The caller's is one of them, and reports on the first tree.
    pub fn run(
        &self,
        trees: &mut [Tree],
        evaluators: &mut [Box<dyn Evaluate>],
        mut on_report: Option<&mut dyn FnMut(Report)>,
    ) {
        let wanted: usize = trees.iter().map(|tree| self.visits.saturating_sub(tree.visits()) as usize).sum();
        let games: Vec<_> = trees.iter().map(|tree| tree.game.clone()).collect();
        let mut workers = evaluators
            .iter_mut()
            .map(|evaluator| Worker { evaluator: &mut **evaluator, boards: vec![Vec::new(); games.len()] });
        let Some(mut first) = workers.next() else { return };
        let others: Vec<_> = workers.take(wanted.saturating_sub(1)).collect();
        let shared = &Shared { trees: Mutex::new(trees), games, visits_ended: Condvar::new() };
        thread::scope(|scope| {
            for mut worker in others {
                scope.spawn(move || while self.visit(shared, &mut worker).is_some() {});
            }
            let mut due = 0;
            while let Some(visits) = self.visit(shared, &mut first) {
                if let Some(on_report) = on_report.as_mut().filter(|_| (due..self.visits).contains(&visits)) {
                    due = visits.saturating_add((visits / 4).clamp(1, REPORT_INTERVAL));
                    let report = shared.lock()[0].report();
                    on_report(report);
                }
            }
        });
    }

    /// Makes one batch of visits and returns the first root's count, unless the search is over.
    fn visit(&self, shared: &Shared, worker: &mut Worker) -> Option<u32> {
        let batch = worker.evaluator.batch();
        let visits = self.gather(shared, batch)?;
        let new = || visits.iter().filter(|visit| visit.line.end == End::New);
        let mut ends: Vec<_> = new().map(|visit| worker.play_out(shared, visit.tree, &visit.line)).collect();
        // Several trees fill a batch without guessing.
        if let ([_], [only], 2..) = (&shared.games[..], &ends[..], batch)
            && !self.predictor.has(&only.game)
        {
            let lines = guesses(&mut shared.lock()[0], self.visits, batch);
            ends.extend(lines.iter().map(|line| worker.play_out(shared, 0, line)));
        }
        let games: Vec<_> = ends.iter().map(|end| &end.game).collect();
        let predictions = self.predictor.predict_all(&games, worker.evaluator);
        let leaf = |((visit, end), mut prediction): ((&Visit, &Reached), Arc<Prediction>)| {
            if visit.line.moves.len() >= DEEPEST {
                prediction = prediction.ended(prediction.value, prediction.score_deviation).into();
            }
            Node::new(prediction, end.game.to_play(), Tactic::of(&end.game, end.before), &visit.utility)
        };
        let leaves: Vec<_> = new().zip(&ends).zip(predictions).map(leaf).collect();
        for Reached { tree, mut game, .. } in ends {
            game.rewind_to(shared.games[tree].depth());
            worker.boards[tree].push(game);
        }

        let (mut trees, mut leaves) = (shared.lock(), leaves.into_iter());
        for Visit { tree, line, .. } in &visits {
            let Tree { root, biases, .. } = &mut trees[*tree];
            root.back_up(&line.path, if line.end == End::New { leaves.next() } else { None }, biases);
        }
        if !visits.is_empty() {
            shared.visits_ended.notify_all();
        }
        Some(trees[0].visits())
    }

    /// Begins up to `batch` visits, in the least searched trees first. If it can begin none, it waits a little.
    fn gather(&self, shared: &Shared, batch: usize) -> Option<Vec<Visit>> {
        let begun = |tree: &Tree| tree.root.visits + tree.root.in_flight;
        let most_bytes = self.most_bytes / shared.games.len().max(1);
        let is_open = |tree: &Tree| begun(tree) < self.visits && tree.root.bytes < most_bytes;
        let (mut trees, mut visits) = (shared.lock(), Vec::new());
        let mut open: Vec<_> = trees.iter_mut().enumerate().filter(|(_, tree)| is_open(tree)).collect();
        if self.stop.is_set() || open.is_empty() {
            return None;
        }
        open.sort_by_key(|(_, tree)| begun(tree));
        for (number, tree) in open {
            let wanted = share(tree, self.visits, batch)
                .min(batch - visits.len())
                .min((self.visits - begun(tree)) as usize);
            let utility = tree.utility;
            visits.extend(begin(tree, wanted).into_iter().map(|line| Visit { tree: number, line, utility }));
        }
        if visits.is_empty() {
            drop(shared.visits_ended.wait_timeout(trees, PATIENCE));
        }
        Some(visits)
    }
}
