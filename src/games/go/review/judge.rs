//! Who judged a game, how deeply, and how much a move must lose to be called a mistake.

use std::time::Duration;

use crate::games::go::engine::{Analyst, Effort, EngineChoice, EngineName, NetworkChoice};

/// A mistake loses this much of the chance to win. `docs/measurements.md` tells how the margins were measured.
const MISTAKE_WIN_RATE: f32 = 0.1;
/// Or it loses so many points, which catches the mistakes of a game that is already decided.
const MISTAKE_POINTS: f32 = 4.0;
/// On a small board one point can be a tenth of the chance to win, between players who would never notice it.
const FEWEST_POINTS: f32 = 2.0;

/// The engine whose evaluations a review holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judge {
    engine: EngineName,
    /// As a record has it: on one line, short enough for a panel, and never empty.
    name: String,
}

/// How long a judge looks at a game, and at one position.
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

    /// The most that the review of a game takes.
    pub fn time(self) -> Duration {
        Duration::from_secs(self.scale(30).into())
    }

    /// Each depth has four times as much as the one before.
    fn scale(self, usual: u32) -> u32 {
        usual * 4_u32.pow(self as u32) / 4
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

    pub(super) fn is_mistake(self) -> bool {
        self.win_rate >= MISTAKE_WIN_RATE && self.in_points() >= FEWEST_POINTS
            || self.points >= Some(MISTAKE_POINTS)
    }
}

impl Judge {
    pub fn of(analyst: &dyn Analyst) -> Judge {
        Judge::new(analyst.info().name)
    }

    pub(super) fn new(engine: EngineName) -> Judge {
        const LONGEST: usize = 80;
        let line = engine.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
        let name: String = line.chars().take(LONGEST).collect();
        let name: String = if name.is_empty() { "?".into() } else { name.trim_end().into() };
        let engine = if engine.network().is_some() { engine } else { EngineName::Given(name.clone()) };
        Judge { engine, name }
    }

    pub fn engine(&self) -> &EngineName {
        &self.engine
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name decides, since a record may say nothing else of its judge.
    pub fn is_same_as(&self, other: &Judge) -> bool {
        self.name == other.name
    }

    pub fn is_embedded(&self) -> bool {
        self.engine.network() == Some(NetworkChoice::Embedded)
    }

    /// For one position. The embedded network is small, so it needs more.
    pub fn visits(&self, depth: Depth) -> u32 {
        depth.scale(if self.is_embedded() { 100 } else { 40 })
    }

    pub fn effort(&self, depth: Depth) -> Effort {
        Effort::Visits(self.visits(depth))
    }

    /// Whether `other` is known to judge better, as KataGo's networks do than the embedded one.
    pub fn is_outdone_by(&self, other: EngineChoice) -> bool {
        self.is_embedded() && matches!(other, EngineChoice::NETWORK_FILE | EngineChoice::KATAGO)
    }
}
