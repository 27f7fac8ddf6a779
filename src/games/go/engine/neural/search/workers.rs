//! The threads of a search. They take turns at the trees to gather leaves, and evaluate those side by side.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::bias::Tactic;
use super::leaf::Predictor;
use super::node::Node;
use super::select::{End, Line};
use super::tree::Tree;
use super::utility::Utility;
use crate::games::go::Game;
use crate::games::go::engine::neural::Evaluate;
use crate::games::go::engine::{Report, Stop};

/// A search ends when its tree holds this much.
const MOST_BYTES: usize = 256 << 20;
/// A line ends here, which bounds the recursion even in an endless cycle.
const DEEPEST: usize = 400;
/// The most visits between reports.
const REPORT_INTERVAL: u32 = 50;
/// How long a thread waits for another's evaluation before it looks at the stop again.
const PATIENCE: Duration = Duration::from_millis(20);

/// Visits that are begun together cannot learn from each other. So batches keep no more under way in a tree than
/// this many, and one more for every `VISITS_FOR_ONE_MORE` that it has.
const UNDER_WAY_AT_FIRST: u32 = 2;
const VISITS_FOR_ONE_MORE: u32 = 80;
/// A card takes nearly as long over fewer positions than this.
const SMALL_BATCH: usize = 8;
const COLLISIONS_A_VISIT: usize = 4;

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
        let visits = self.gather(shared, worker.evaluator.batch())?;
        let new = || visits.iter().filter(|visit| visit.line.end == End::New);
        let play_out = |visit: &Visit| {
            let mut game =
                worker.boards[visit.tree].pop().unwrap_or_else(|| shared.games[visit.tree].clone());
            let mut before = None;
            for &play in &visit.line.moves {
                before = game.last_move().map(|(_, play)| play);
                game.play(play).expect("a prediction holds only legal moves");
            }
            (game, before)
        };
        let ends: Vec<_> = new().map(play_out).collect();
        let games: Vec<_> = ends.iter().map(|(game, _)| game).collect();
        let predictions = self.predictor.predict_all(&games, worker.evaluator);
        let mut leaves = Vec::new();
        for ((visit, (mut game, before)), mut prediction) in new().zip(ends).zip(predictions) {
            if visit.line.moves.len() >= DEEPEST {
                prediction = prediction.ended(prediction.value, prediction.score_deviation).into();
            }
            leaves.push(Node::new(prediction, game.to_play(), Tactic::of(&game, before), &visit.utility));
            game.rewind_to(shared.games[visit.tree].depth());
            worker.boards[visit.tree].push(game);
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
            let wanted =
                share(tree, batch).min(batch - visits.len()).min((self.visits - begun(tree)) as usize);
            let utility = tree.utility;
            visits.extend(begin(tree, wanted).into_iter().map(|line| Visit { tree: number, line, utility }));
        }
        if visits.is_empty() {
            drop(shared.visits_ended.wait_timeout(trees, PATIENCE));
        }
        Some(visits)
    }
}

/// Begins up to so many visits. It gives up on those that keep running into others, since any other move that they
/// could try is one that the search has no use for.
fn begin(tree: &mut Tree, wanted: usize) -> Vec<Line> {
    let (mut lines, mut collisions) = (Vec::new(), Vec::new());
    while lines.len() < wanted && collisions.len() < COLLISIONS_A_VISIT * wanted.max(2) {
        let mut line = Line::default();
        tree.root.descend(Some(&tree.root_moves), &tree.options.restrictions, &mut line);
        if line.end == End::Collision { &mut collisions } else { &mut lines }.push(line);
    }
    collisions.iter().for_each(|line| tree.root.withdraw(&line.path));
    lines
}

/// The visits that one batch may begin in a tree, once there is room for them all. As the room grows, it is split
/// between up to four batches, so that threads prepare the next while the card works.
fn share(tree: &Tree, batch: usize) -> usize {
    let room = (UNDER_WAY_AT_FIRST + tree.visits() / VISITS_FOR_ONE_MORE) as usize;
    let share = batch.min(room / (room / SMALL_BATCH).clamp(1, 4));
    if batch == 1 || tree.root.in_flight as usize + share <= room { share } else { 0 }
}
