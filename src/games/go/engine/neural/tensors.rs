//! What goes into a network and what comes out, in KataGo's terms.

pub const SPATIAL_FEATURES: usize = 22;
pub const GLOBAL_FEATURES: usize = 19;

/// The features of one position, by input version 7. The board is not padded.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    pub width: usize,
    pub height: usize,
    /// For each point, in rows from the top.
    pub spatial: Vec<[f32; SPATIAL_FEATURES]>,
    pub global: [f32; GLOBAL_FEATURES],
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
}
