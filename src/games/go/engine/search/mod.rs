//! Monte Carlo tree search with RAVE, on one tree that all threads share.

mod node;
mod report;
mod worker;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::Stop;
use super::board::{FastBoard, Vertex};
use super::census::Census;
use super::dice::Dice;
use super::goal::Goal;
use crate::games::go::{Game, Move};
pub use node::Node;
use worker::Worker;

/// The tree stops growing at 128 MiB.
const MAX_NODES: usize = (128 << 20) / size_of::<Node>();
/// The playouts that a thread takes from the budget at a time.
const BATCH: u32 = 16;

pub struct Tree {
    root: Node,
    board: FastBoard,
    /// What the statistics were gathered under.
    goal: Goal,
    move_count: usize,
    nodes: AtomicUsize,
    /// The nodes at which it stops growing.
    capacity: usize,
}

/// A move that the search may choose.
#[derive(Clone, Copy)]
pub struct Opening {
    pub vertex: Vertex,
    pub prior: f32,
    pub is_wasteful: bool,
}

/// The terms of one search.
pub struct Search<'a> {
    pub goal: Goal,
    pub playouts: u32,
    pub threads: NonZeroUsize,
    pub stop: &'a Stop,
}

impl Tree {
    /// A tree for choosing among `openings`, which keeps what an `earlier` one found out about them.
    pub fn new(game: &Game, openings: &[Opening], earlier: Option<Tree>) -> Tree {
        let board = FastBoard::of(game);
        let root = earlier.and_then(|earlier| earlier.follow(game, &board));
        let mut root = root.unwrap_or_else(|| Node::new(Vertex::PASS, 1.0));
        let mut known = root.children.take().map_or_else(Vec::new, Vec::from);
        let children = openings.iter().map(|opening| {
            let place = known.iter().position(|child| child.vertex == opening.vertex);
            let mut child =
                place.map_or_else(|| Node::new(opening.vertex, 0.0), |place| known.swap_remove(place));
            child.set_prior(opening.prior);
            child.is_wasteful = opening.is_wasteful;
            child
        });
        root.children = children.collect::<Box<_>>().into();
        let nodes = root.descendants().into();
        Tree { root, board, goal: Goal::of(game), move_count: game.move_count(), nodes, capacity: MAX_NODES }
    }

    /// The node for the position of `game`, if its last moves lead there from this tree's root.
    fn follow(self, game: &Game, target: &FastBoard) -> Option<Node> {
        let Tree { root: mut node, mut board, goal, move_count, .. } = self;
        let moves = game.history().moves;
        let since = moves.len().checked_sub(game.move_count().checked_sub(move_count)?)?;
        for &(_, play) in &moves[since..] {
            node = node.children.take()?.into_iter().find(|child| Move::from(child.vertex) == play)?;
            board.play(node.vertex);
        }
        (goal == Goal::of(game) && board.is_same_position(target)).then_some(node)
    }

    /// Searches until the playouts are spent, it is stopped or `watch` breaks off. Even then it plays one batch.
    ///
    /// `watch` is called on this thread between batches, with all that this search has counted.
    pub fn search(
        &self,
        search: &Search,
        dice: &mut Dice,
        mut watch: impl FnMut(&Census) -> ControlFlow<()>,
    ) -> Census {
        let left = AtomicU32::new(search.playouts.min(Node::MAX_VISITS.saturating_sub(self.root.visits())));
        let census = Mutex::new(Census::new(self.board.size()));
        let work = |dice: Dice, watch: &mut dyn FnMut(&Census) -> ControlFlow<()>| {
            let mut worker = Worker::new(self, search.goal, dice);
            while let Ok(before) =
                left.fetch_update(Relaxed, Relaxed, |left| (left > 0).then(|| left.saturating_sub(BATCH)))
            {
                (0..before.min(BATCH)).for_each(|_| worker.simulate());
                let mut census = census.lock().unwrap_or_else(PoisonError::into_inner);
                census.absorb(&mut worker.census);
                if search.stop.is_set() || watch(&census).is_break() {
                    left.store(0, Relaxed);
                }
            }
        };
        // Many threads on few playouts would all choose before any result was in.
        let threads = search.threads.get().min((search.playouts / (8 * BATCH)) as usize);
        thread::scope(|scope| {
            for _ in 1..threads {
                let dice = dice.fork();
                // If the system has no thread to give, the others do its share.
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, || work(dice, &mut |_| ControlFlow::Continue(())));
            }
            work(dice.fork(), &mut watch);
        });
        census.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// The most visited move, though a wasteful one only if it is worth its toll. Ties go to the earliest.
    pub fn best(&self) -> Option<&Node> {
        let favourite = |is_wasteful| {
            most_visited(self.root.children().iter().filter(|child| child.is_wasteful == is_wasteful))
        };
        match (favourite(false), favourite(true)) {
            (Some(useful), Some(wasteful))
                if wasteful.visits() > useful.visits() && wasteful.worth() > useful.worth() =>
            {
                Some(wasteful)
            }
            (useful, wasteful) => useful.or(wasteful),
        }
    }

    /// Whether so many more playouts could not change the choice.
    pub fn is_decided(&self, playouts: u32) -> bool {
        self.best().is_none_or(|best| {
            let mut others = self.root.children().iter().filter(|child| child.vertex != best.vertex);
            others.all(|other| other.visits().saturating_add(playouts) < best.visits())
        })
    }
}

fn most_visited<'a>(nodes: impl DoubleEndedIterator<Item = &'a Node>) -> Option<&'a Node> {
    nodes.rev().max_by_key(|node| node.visits())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::{Komi, Rules, Size};

    #[test]
    fn a_full_tree_stops_growing_and_the_search_goes_on() {
        let game = Game::new(Size::square(5).unwrap(), Rules::Chinese, Komi::from_halves(1));
        let opening = |point| Opening { vertex: Vertex::from(point), prior: 0.04, is_wasteful: false };
        let openings: Vec<_> = game.size().points().map(opening).collect();
        let tree = Tree { capacity: 200, ..Tree::new(&game, &openings, None) };
        let search = Search {
            goal: Goal::of(&game),
            playouts: 5000,
            threads: NonZeroUsize::MIN,
            stop: &Stop::default(),
        };
        let census = tree.search(&search, &mut Dice::new(1), |_| ControlFlow::Continue(()));
        assert_eq!(census.playouts(), 5000);
        assert!((100..200 + 25).contains(&tree.root.descendants()), "{}", tree.root.descendants());
    }
}
