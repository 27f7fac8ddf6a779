//! Which of a problem's moves its author calls right.

use std::collections::HashSet;

use super::Problem;
use super::lines::{annotations, next_moves};
use super::praise::Praise;
use crate::games::go::record::NodeId;

/// The nodes of the right lines, with the moves of both sides.
pub fn right_nodes(problem: &Problem) -> HashSet<NodeId> {
    let tree = problem.record().tree();
    let is_learners = |node| tree.properties(node).mover() == Some(problem.learner());
    let praise = |node| {
        // A tesuji of the opponent's is a refutation.
        let is_tesuji = is_learners(node) && annotations(tree, node).any(|notes| notes.has("TE"));
        annotations(tree, node).filter_map(Praise::of).min().or(is_tesuji.then_some(Praise::Right))
    };
    let praised = Vec::from_iter(problem.moves().filter_map(|node| Some((node, praise(node)?))));
    let mut right = HashSet::from([problem.question()]);
    // The answer is settled first, so that an alternative to it never takes the main line's place.
    for kind in [Praise::Right, Praise::AlsoRight] {
        for &(node, _) in praised.iter().filter(|&&(_, praise)| praise == kind) {
            tree.ancestors(node).find(|&node| !right.insert(node));
        }
        // Where the marks end, or if there are none, the learner's first move goes on, with any reply.
        for node in [problem.question()].into_iter().chain(problem.moves()) {
            if right.contains(&node) && !next_moves(tree, node).any(|next| right.contains(&next)) {
                let sound = |&next: &NodeId| is_learners(next) && !tree.properties(next).has("BM");
                right.extend(next_moves(tree, node).find(sound));
                right.extend(next_moves(tree, node).filter(|&next| is_learners(node) && !is_learners(next)));
            }
        }
    }
    right
}
