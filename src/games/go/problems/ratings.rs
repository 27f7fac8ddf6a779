//! What a problem's marks come to for each move, taken with the lines that follow it.

use std::collections::HashMap;

use super::lines::{moves_below, next_moves};
use super::marks::Rating;
use crate::games::go::Colour;
use crate::games::go::record::{NodeId, Record};

/// The rating of every move below a node.
pub struct Ratings(HashMap<NodeId, Rated>);

#[derive(Clone, Copy, Default)]
struct Rated {
    /// By the marks on this move alone.
    own: Rating,
    line: Rating,
}

impl Ratings {
    pub fn below(record: &Record, start: NodeId, learner: Colour) -> Ratings {
        let (tree, mut ratings) = (record.tree(), Ratings(HashMap::new()));
        for node in Vec::from_iter(moves_below(tree, start)).into_iter().rev() {
            let own = Rating::of_move(record, node, learner);
            let next = Vec::from_iter(next_moves(tree, node).map(|next| ratings.get(next)));
            let is_learners = tree.properties(node).mover() == Some(learner);
            ratings.0.insert(node, Rated { own, line: rate_line(own, &next, is_learners) });
        }
        ratings
    }

    pub fn of_move(&self, node: NodeId) -> Rating {
        self.get(node).own
    }

    pub fn of_line(&self, node: NodeId) -> Rating {
        self.get(node).line
    }

    fn get(&self, node: NodeId) -> Rated {
        self.0.get(&node).copied().unwrap_or_default()
    }
}

/// A right mark holds for the moves up to it. A wrong one goes back to the learner's last choice.
fn rate_line(own: Rating, next: &[Rated], is_learners: bool) -> Rating {
    let (Some(first), Some(best)) = (next.first(), next.iter().map(|next| next.line).max()) else {
        return own;
    };
    let refutations = next.iter().filter(|reply| is_learners && reply.own == Rating::Wrong).count();
    if own == Rating::Wrong || refutations == next.len() {
        Rating::Wrong
    } else if own.is_right() || best.is_right() {
        own.max(best)
    } else if refutations > 0 {
        Rating::Wrong
    } else {
        // The learner chooses the best move, and the opponent's main reply is the first.
        let later = if is_learners { first.line } else { best };
        if later == Rating::Unmarked { own } else { later }
    }
}
