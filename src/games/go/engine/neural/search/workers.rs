//! The threads of a search. They take turns at the tree, and evaluate side by side.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::bias::Tactic;
use super::leaf::Predictor;
use super::node::Node;
use super::select::Line;
use super::tree::Tree;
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

/// The terms of one search.
pub struct Search<'a> {
    pub predictor: Predictor<'a>,
    /// It ends when the root has this many.
    pub visits: u32,
    pub stop: &'a Stop,
    pub(super) most_bytes: usize,
}

struct Shared<'a> {
    tree: Mutex<&'a mut Tree>,
    visit_ended: Condvar,
}

impl<'a> Shared<'a> {
    fn lock(&self) -> MutexGuard<'_, &'a mut Tree> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a> Search<'a> {
    pub fn new(predictor: Predictor<'a>, visits: u32, stop: &'a Stop) -> Search<'a> {
        Search { predictor, visits, stop, most_bytes: MOST_BYTES }
    }

    /// Grows `tree` on a thread for each evaluator. The caller's is one of them, and reports along the way.
    pub fn run(
        &self,
        tree: &mut Tree,
        evaluators: &mut [Box<dyn Evaluate>],
        mut on_report: Option<&mut dyn FnMut(Report)>,
    ) {
        let Some((first, others)) = evaluators.split_first_mut() else { return };
        let wanted = self.visits.saturating_sub(tree.visits());
        let game = tree.game.clone();
        let shared = &Shared { tree: Mutex::new(tree), visit_ended: Condvar::new() };
        thread::scope(|scope| {
            for evaluator in others.iter_mut().take(wanted.saturating_sub(1) as usize) {
                let mut game = game.clone();
                scope.spawn(move || while self.visit(shared, &mut game, &mut **evaluator).is_some() {});
            }
            let (mut game, mut due) = (game, 0);
            while let Some(visits) = self.visit(shared, &mut game, &mut **first) {
                if let Some(on_report) = on_report.as_mut().filter(|_| (due..self.visits).contains(&visits)) {
                    due = visits.saturating_add((visits / 4).min(REPORT_INTERVAL));
                    let report = shared.lock().report();
                    on_report(report);
                }
            }
        });
    }

    /// Makes one visit and returns the root's count, unless the search is over.
    fn visit(&self, shared: &Shared, game: &mut Game, evaluator: &mut dyn Evaluate) -> Option<u32> {
        let mut tree = shared.lock();
        let line = loop {
            let Tree { root, root_moves, options, .. } = &mut **tree;
            if self.stop.is_set()
                || root.visits + root.in_flight >= self.visits
                || root.bytes >= self.most_bytes
            {
                return None;
            }
            let mut line = Line::default();
            if root.descend(Some(root_moves), &options.restrictions, &mut line).is_some() {
                break line;
            }
            tree = shared.visit_ended.wait_timeout(tree, PATIENCE).unwrap_or_else(PoisonError::into_inner).0;
        };
        let utility = tree.utility;
        drop(tree);

        let leaf = line.is_new.then(|| {
            let (depth, mut before) = (game.depth(), None);
            for &play in &line.moves {
                before = game.last_move().map(|(_, play)| play);
                game.play(play).expect("a prediction holds only legal moves");
            }
            let mut prediction = self.predictor.predict(game, evaluator);
            if line.moves.len() >= DEEPEST {
                prediction = prediction.ended(prediction.value, prediction.score_deviation).into();
            }
            let leaf = Node::new(prediction, game.to_play(), Tactic::of(game, before), &utility);
            game.rewind_to(depth);
            leaf
        });

        let Tree { root, biases, .. } = &mut **shared.lock();
        root.back_up(&line.path, leaf, biases);
        shared.visit_ended.notify_all();
        Some(root.visits)
    }
}
