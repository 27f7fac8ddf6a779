//! Who judged a game, and how far its word can be taken.

use super::Loss;
use crate::games::go::engine::{Analyst, BuiltIn, Effort};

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
        self.0.split(' ').next() == Some(BuiltIn::NAME)
    }

    /// For each position. An outside analyst is taken to have a network, which needs far fewer playouts.
    pub fn usual_effort(&self) -> Effort {
        Effort::Playouts(if self.is_built_in() { 4000 } else { 40 })
    }

    /// Whether a move that lost this much is called a mistake. `docs/go-review.md` says how it was set.
    pub(super) fn condemns(&self, loss: Loss, move_number: usize, area: usize) -> bool {
        let scale = scatter(move_number, area);
        // Points catch the mistakes of a game that is already decided, where the win rate cannot move.
        match (self.is_built_in(), loss.points) {
            (true, Some(points)) => (loss.win_rate >= 0.1 && points >= 4.0 * scale) || points >= 8.0 * scale,
            (true, None) => loss.win_rate >= 0.15,
            (false, points) => loss.win_rate >= 0.1 || points >= Some(4.0),
        }
    }
}

/// How much more widely the scores of playouts stray than on 9×9. On a larger board they do while it is open.
fn scatter(move_number: usize, area: usize) -> f32 {
    /// The moves of the opening, as a share of the board's points.
    const OPENING: f32 = 0.25;
    let extra_width = ((area as f32).sqrt() / 9.0 - 1.0).max(0.0);
    let opening_left = (1.0 - move_number as f32 / (OPENING * area as f32)).max(0.0);
    1.0 + extra_width * opening_left
}
