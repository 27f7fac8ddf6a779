//! Monte Carlo tree search with RAVE, on one tree that all threads share.

mod node;
mod report;
mod tree;
mod worker;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::ownership_counts::OwnershipCounts;
use super::rng::Rng;
use super::utility::Utility;
use crate::games::go::engine::Stop;
pub use node::Node;
pub use tree::{RootMove, Tree};
use worker::Worker;

/// The playouts that a thread takes from the budget at a time.
const BATCH: u32 = 16;

/// The terms of one search.
pub struct Search<'a> {
    pub utility: Utility,
    pub playouts: u32,
    pub threads: NonZeroUsize,
    pub stop: &'a Stop,
}

impl Tree {
    /// Searches until the playouts are spent, it is stopped or `watch` breaks off. Even then it plays one batch.
    ///
    /// `watch` is called on this thread between batches, with all that this search has counted.
    pub fn search(
        &self,
        search: &Search,
        rng: &mut Rng,
        mut watch: impl FnMut(&OwnershipCounts) -> ControlFlow<()>,
    ) -> OwnershipCounts {
        let left = AtomicU32::new(search.playouts.min(Node::MAX_VISITS.saturating_sub(self.root.visits())));
        let counts = Mutex::new(OwnershipCounts::new(self.board.size()));
        let work = |rng: Rng, watch: &mut dyn FnMut(&OwnershipCounts) -> ControlFlow<()>| {
            let mut worker = Worker::new(self, search.utility, rng);
            while let Ok(before) =
                left.fetch_update(Relaxed, Relaxed, |left| (left > 0).then(|| left.saturating_sub(BATCH)))
            {
                (0..before.min(BATCH)).for_each(|_| worker.simulate());
                let mut counts = counts.lock().unwrap_or_else(PoisonError::into_inner);
                counts.merge(&mut worker.counts);
                if search.stop.is_set() || watch(&counts).is_break() {
                    left.store(0, Relaxed);
                }
            }
        };
        // Many threads on few playouts would all choose before any result was in.
        let threads = search.threads.get().min((search.playouts / (8 * BATCH)) as usize);
        thread::scope(|scope| {
            for _ in 1..threads {
                let rng = rng.fork();
                // If the system has no thread to give, the others do its share.
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, || work(rng, &mut |_| ControlFlow::Continue(())));
            }
            work(rng.fork(), &mut watch);
        });
        counts.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::engine::classic::board::Vertex;
    use crate::games::go::{Game, Komi, Rules, Size};

    #[test]
    fn a_full_tree_stops_growing_and_the_search_goes_on() {
        let game = Game::new(Size::square(5).unwrap(), Rules::Chinese, Komi::from_halves(1));
        let root_move = |point| RootMove { vertex: Vertex::from(point), prior: 0.04, is_wasteful: false };
        let root_moves: Vec<_> = game.size().points().map(root_move).collect();
        let mut tree = Tree::new(&game, &root_moves, None);
        tree.capacity = 200;
        let search = Search {
            utility: Utility::of(&game),
            playouts: 5000,
            threads: NonZeroUsize::MIN,
            stop: &Stop::default(),
        };
        let counts = tree.search(&search, &mut Rng::new(1), |_| ControlFlow::Continue(()));
        assert_eq!(counts.playouts(), 5000);
        assert!((100..200 + 25).contains(&tree.root.descendants()), "{}", tree.root.descendants());
    }
}
