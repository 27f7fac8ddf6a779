//! The search tree: how it is reused from move to move, and which move it favours.

use std::sync::atomic::AtomicUsize;

use super::node::Node;
use crate::games::go::engine::classic::board::{FastBoard, Vertex};
use crate::games::go::engine::classic::utility::Utility;
use crate::games::go::{Game, Move};

/// The tree stops growing at 128 MiB.
const MAX_NODES: usize = (128 << 20) / size_of::<Node>();

/// The root position and every node below it.
pub struct Tree {
    pub(super) root: Node,
    pub(super) board: FastBoard,
    /// What the statistics were gathered under.
    utility: Utility,
    move_count: usize,
    pub(super) nodes: AtomicUsize,
    /// The nodes at which it stops growing.
    pub(super) capacity: usize,
}

/// A move that the search may choose.
#[derive(Clone, Copy)]
pub struct RootMove {
    pub vertex: Vertex,
    pub prior: f32,
    pub is_wasteful: bool,
}

impl Tree {
    /// A tree for choosing among `root_moves`, which keeps what an `earlier` one found out about them.
    pub fn new(game: &Game, root_moves: &[RootMove], earlier: Option<Tree>) -> Tree {
        let board = FastBoard::of(game);
        let root = earlier.and_then(|earlier| earlier.follow(game, &board));
        let mut root = root.unwrap_or_else(|| Node::new(Vertex::PASS, 1.0));
        let mut known = root.children.take().map_or_else(Vec::new, Vec::from);
        let children = root_moves.iter().map(|root_move| {
            let place = known.iter().position(|child| child.vertex == root_move.vertex);
            let mut child =
                place.map_or_else(|| Node::new(root_move.vertex, 0.0), |place| known.swap_remove(place));
            child.set_prior(root_move.prior);
            child.is_wasteful = root_move.is_wasteful;
            child
        });
        root.children = children.collect::<Box<_>>().into();
        let nodes = root.descendants().into();
        Tree {
            root,
            board,
            utility: Utility::of(game),
            move_count: game.move_count(),
            nodes,
            capacity: MAX_NODES,
        }
    }

    /// The node for the position of `game`, if its last moves lead there from this tree's root.
    fn follow(self, game: &Game, target: &FastBoard) -> Option<Node> {
        let Tree { root: mut node, mut board, utility, move_count, .. } = self;
        let moves = game.history().moves;
        let since = moves.len().checked_sub(game.move_count().checked_sub(move_count)?)?;
        for &(_, play) in &moves[since..] {
            node = node.children.take()?.into_iter().find(|child| Move::from(child.vertex) == play)?;
            board.play(node.vertex);
        }
        (utility == Utility::of(game) && board.is_same_position(target)).then_some(node)
    }

    /// The most visited move, though a wasteful one only if it is worth its penalty. Ties go to the earliest.
    pub fn best(&self) -> Option<&Node> {
        let favourite = |is_wasteful| {
            most_visited(self.root.children().iter().filter(|child| child.is_wasteful == is_wasteful))
        };
        match (favourite(false), favourite(true)) {
            (Some(useful), Some(wasteful))
                if wasteful.visits() > useful.visits() && wasteful.value() > useful.value() =>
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

/// Ties go to the earliest.
pub fn most_visited<'a>(nodes: impl DoubleEndedIterator<Item = &'a Node>) -> Option<&'a Node> {
    nodes.rev().max_by_key(|node| node.visits())
}
