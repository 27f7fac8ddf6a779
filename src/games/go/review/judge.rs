//! Who judged a game, and how far its word can be taken.

use super::Loss;
use crate::games::go::engine::{Analyst, Effort};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judge(String);

impl Judge {
    pub fn of(analyst: &dyn Analyst) -> Judge {
        Judge::named(&analyst.name())
    }

    /// On one line, of a length that a panel can show, and never empty.
    pub(super) fn named(name: &str) -> Judge {
        const LONGEST: usize = 80;
        let name: String =
            name.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST).collect();
        Judge(if name.is_empty() { "?".into() } else { name.trim_end().into() })
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn is_built_in(&self) -> bool {
        self.0.split(' ').next() == Some("Parlour")
    }

    /// For each position. An outside analyst is taken to have a network, which needs far fewer playouts.
    pub fn usual_effort(&self) -> Effort {
        Effort::Playouts(if self.is_built_in() { 4000 } else { 40 })
    }

    /// Whether a move that lost this much is called a mistake. `docs/go-review.md` says how it was set.
    pub(super) fn condemns(&self, loss: Loss, area: usize) -> bool {
        // The scores of playouts scatter more widely on a larger board.
        let scale = ((area as f32).sqrt() / 9.0).max(1.0);
        // Points catch the mistakes of a game that is already decided, where the win rate cannot move.
        match (self.is_built_in(), loss.points) {
            (true, Some(points)) => (loss.win_rate >= 0.1 && points >= 4.0 * scale) || points >= 8.0 * scale,
            (true, None) => loss.win_rate >= 0.15,
            (false, points) => loss.win_rate >= 0.1 || points >= Some(4.0),
        }
    }
}
