//! Who judged a game, and how far its word can be taken.

use crate::games::go::engine::{Analyst, Effort, EngineId, EngineInfo};

/// The engine whose evaluations a review holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judge {
    pub id: EngineId,
    name: String,
}

/// How long a judge looks at each position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    Quick,
    /// The one at which the margins for a mistake were measured.
    #[default]
    Usual,
    Deep,
    Deepest,
}

impl Depth {
    pub const ALL: [Depth; 4] = [Depth::Quick, Depth::Usual, Depth::Deep, Depth::Deepest];

    /// Each has four times as many as the one before.
    pub fn playouts(self, engine: EngineId) -> u32 {
        engine.margins().playouts * 4_u32.pow(self as u32) / 4
    }
}

/// How far the mover's prospects fell with a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    pub win_rate: f32,
    pub points: Option<f32>,
}

impl Loss {
    /// With no lead to go by, 2.5% of the chance to win stands for a point.
    pub fn in_points(self) -> f32 {
        self.points.unwrap_or(40.0 * self.win_rate)
    }
}

impl Judge {
    pub fn of(analyst: &dyn Analyst) -> Judge {
        let EngineInfo { id, name, .. } = analyst.info();
        Judge { id, ..Judge::named(&name) }
    }

    /// As a record names it. The name is on one line, of a length that a panel can show, and never empty.
    pub(super) fn named(name: &str) -> Judge {
        const LONGEST: usize = 80;
        let name: String =
            name.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST).collect();
        Judge {
            id: EngineId::of_name(&name),
            name: if name.is_empty() { "?".into() } else { name.trim_end().into() },
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// For each position.
    pub fn effort(&self, depth: Depth) -> Effort {
        Effort::Playouts(depth.playouts(self.id))
    }

    /// Whether this engine is known to judge better. The classic one is the weakest, and the embedded next.
    pub fn is_outdone_by(&self, other: EngineId) -> bool {
        match self.id {
            EngineId::Classic => other != EngineId::Classic,
            EngineId::Embedded => matches!(other, EngineId::Neural | EngineId::KataGo),
            _ => false,
        }
    }

    /// Whether a move that lost this much is called a mistake.
    pub(super) fn is_mistake(&self, loss: Loss, move_number: usize, area: usize) -> bool {
        let margins = self.id.margins();
        let Some(points) = loss.points else { return loss.win_rate >= margins.win_rate_alone };
        let scale = if margins.widen_in_opening { noise_scale(move_number, area) } else { 1.0 };
        let confirms = margins.points_with_win_rate.is_none_or(|least| points >= least * scale);
        loss.win_rate >= margins.win_rate && confirms || points >= margins.points_alone * scale
    }
}

/// How much more widely the scores of playouts stray than on 9×9. On a larger board they do while it is open.
fn noise_scale(move_number: usize, area: usize) -> f32 {
    /// The moves of the opening, as a share of the board's points.
    const OPENING: f32 = 0.25;
    let extra_width = ((area as f32).sqrt() / 9.0 - 1.0).max(0.0);
    let opening_left = (1.0 - move_number as f32 / (OPENING * area as f32)).max(0.0);
    1.0 + extra_width * opening_left
}
