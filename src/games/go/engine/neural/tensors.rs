//! What goes into a network and what comes out, in KataGo's terms.

use crate::games::go::Rank;

pub const SPATIAL_FEATURES: usize = 22;
pub const GLOBAL_FEATURES: usize = 19;
pub const METADATA_FEATURES: usize = 192;

/// The size of a board. Values that belong to no point are kept as those of a board with one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
}

impl Shape {
    pub const SINGLE: Shape = Shape { width: 1, height: 1 };
    pub const FULL: Shape = Shape { width: 19, height: 19 };

    pub fn points(self) -> usize {
        self.width * self.height
    }
}

/// The features of one position, by input version 7. The board is not padded.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    pub shape: Shape,
    /// For each point, in rows from the top: one bit for each feature, from the lowest.
    pub spatial: Vec<u32>,
    pub global: [f32; GLOBAL_FEATURES],
    /// The players whom a human-style network is to imitate. Any other network ignores it.
    pub rank: Option<Rank>,
    /// Whether the outputs are to include the trunk's.
    pub wants_trunk: bool,
}

/// The last layers' values for the side to play, before any softmax or scaling.
#[derive(Clone, Debug, Default)]
pub struct Outputs {
    /// The first policy channel: a logit for each point, and then one for passing.
    pub policy: Vec<f32>,
    /// Logits for a win, a loss and no result.
    pub value: [f32; 3],
    /// The score's mean, its deviation, the lead, the time of its variance, and the short-term errors of the
    /// win rate and the score. Those that a network lacks are 0.
    pub score: [f32; 6],
    /// For each point, before `tanh`.
    pub ownership: Vec<f32>,
    /// What the heads read, if it was asked for: the channels of each point in turn.
    pub trunk: Vec<f32>,
}

/// A part of `Outputs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Trunk,
    Policy,
    /// It comes after `Policy`.
    Pass,
    Value,
    Score,
    Ownership,
}

impl Output {
    /// How many of a layer's channels it takes.
    pub fn channels(self, available: usize) -> usize {
        match self {
            Output::Policy | Output::Pass | Output::Ownership => 1,
            Output::Trunk | Output::Value | Output::Score => available,
        }
    }
}

impl Outputs {
    /// Weights that are each finite may still overflow together, and a search cannot rank what is not a number.
    /// So that is stored as 0.
    pub fn set(&mut self, output: Output, values: impl Iterator<Item = f32>) {
        let mut values = values.map(|value| if value.is_finite() { value } else { 0.0 });
        let list = match output {
            Output::Value => return self.value.fill_with(|| values.next().unwrap_or(0.0)),
            Output::Score => return self.score.fill_with(|| values.next().unwrap_or(0.0)),
            Output::Pass => return self.policy.extend(values),
            Output::Trunk => &mut self.trunk,
            Output::Policy => &mut self.policy,
            Output::Ownership => &mut self.ownership,
        };
        list.clear();
        list.extend(values);
    }
}
