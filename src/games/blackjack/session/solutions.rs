//! The answers that take long to work out: charts, indices, and the edge of the next round.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::super::counting::{Indices, System};
use super::super::odds::{Chart, edge};
use super::super::{Composition, Rules};

const MOST_KEPT: usize = 64;

/// Work to be run, on whichever thread.
pub type Job = Box<dyn FnOnce() + Send>;

/// Each is worked out once, when it is first asked for. Clones share what has been worked out.
#[derive(Clone)]
pub struct Solutions {
    run: Arc<dyn Fn(Job) + Send + Sync>,
    charts: Arc<Kept<Rules, Chart>>,
    indices: Arc<Kept<(Rules, System), Indices>>,
    edges: Arc<Kept<(Rules, Composition), Option<f64>>>,
}

type Kept<K, V> = Mutex<HashMap<K, Solution<V>>>;

/// An answer that may still be on its way.
pub struct Solution<V> {
    value: Arc<OnceLock<Arc<V>>>,
    work_out: Arc<dyn Fn() -> V + Send + Sync>,
}

impl<V> Clone for Solution<V> {
    fn clone(&self) -> Solution<V> {
        Solution { value: self.value.clone(), work_out: self.work_out.clone() }
    }
}

impl<V> Solution<V> {
    pub fn if_ready(&self) -> Option<Arc<V>> {
        self.value.get().cloned()
    }

    /// Waits for it, or works it out here if that has not begun.
    pub(super) fn wait(&self) -> Arc<V> {
        self.value.get_or_init(|| Arc::new((self.work_out)())).clone()
    }
}

impl Default for Solutions {
    /// Works everything out on the spot.
    fn default() -> Solutions {
        Solutions::run_by(|job| job())
    }
}

impl Solutions {
    pub fn run_by(run: impl Fn(Job) + Send + Sync + 'static) -> Solutions {
        Solutions {
            run: Arc::new(run),
            charts: Arc::default(),
            indices: Arc::default(),
            edges: Arc::default(),
        }
    }

    /// A chart is for a fresh shoe, and for a player who never insures.
    pub fn chart(&self, rules: &Rules) -> Solution<Chart> {
        self.solve(&self.charts, Rules { penetration: 0, insurance: false, ..rules.heads_up() }, Chart::of)
    }

    pub fn indices(&self, rules: &Rules, system: System) -> Solution<Indices> {
        self.solve(&self.indices, (rules.heads_up(), system), |(rules, system)| Indices::of(rules, system))
    }

    /// `None` if the cards could run out.
    pub(super) fn edge(&self, rules: &Rules, unseen: Composition) -> Solution<Option<f64>> {
        self.solve(&self.edges, (*rules, unseen), |(rules, unseen)| edge(rules, unseen))
    }

    fn solve<K, V>(&self, kept: &Kept<K, V>, key: K, work_out: fn(&K) -> V) -> Solution<V>
    where
        K: Copy + Eq + Hash + Send + Sync + 'static,
        V: Send + Sync + 'static,
    {
        let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(solution) = kept.get(&key) {
            return solution.clone();
        }
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        let solution = Solution { value: Arc::default(), work_out: Arc::new(move || work_out(&key)) };
        kept.insert(key, solution.clone());
        drop(kept);
        let pending = solution.clone();
        (self.run)(Box::new(move || _ = pending.wait()));
        solution
    }
}
