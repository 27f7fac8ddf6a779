//! Reads an analyst's report off the tree.

use std::cmp::Reverse;

use super::node::Node;
use super::tree::{Tree, most_visited};
use crate::games::go::engine::classic::ownership_counts::OwnershipCounts;
use crate::games::go::engine::classic::utility::Utility;
use crate::games::go::engine::{Candidate, Report};

const CANDIDATES: usize = 10;
const LONGEST_LINE: usize = 15;
/// A line ends where its next move has fewer visits than this.
const MIN_LINE_VISITS: u32 = 4;

impl Tree {
    /// The candidates and figures so far.
    pub fn report(&self, utility: Utility, counts: &OwnershipCounts) -> Report {
        let best = self.best().map(|best| best.vertex);
        let mut tried: Vec<&Node> = self.root.children().iter().filter(|child| child.visits() > 0).collect();
        tried.sort_by_cached_key(|child| (Some(child.vertex) != best, Reverse(child.visits())));
        // The root's own mean is dragged down by the bad moves that it had to try.
        let judge = tried.first().copied().unwrap_or(&self.root);
        Report {
            candidates: tried.iter().take(CANDIDATES).map(|child| candidate(child, utility)).collect(),
            win_rate: judge.win_rate(),
            lead: Some(utility.lead(judge.area_lead())),
            ownership: Some(counts.ownership()),
            visits: self.root.visits(),
        }
    }
}

fn candidate(node: &Node, utility: Utility) -> Candidate {
    let line = std::iter::successors(Some(node), |node| {
        most_visited(node.children().iter()).filter(|next| next.visits() >= MIN_LINE_VISITS)
    });
    Candidate {
        play: node.vertex.into(),
        visits: node.visits(),
        win_rate: node.win_rate(),
        lead: Some(utility.lead(node.area_lead())),
        line: line.take(LONGEST_LINE).map(|node| node.vertex.into()).collect(),
        details: None,
    }
}
