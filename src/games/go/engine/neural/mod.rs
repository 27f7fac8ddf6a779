//! The neural engine: KataGo's networks, evaluated and searched in this process.

mod engine;
mod evaluation;
mod evaluator;
mod features;
mod format;
mod labelling;
mod ladders;
mod network;
mod ranks;
mod search;
mod tensors;

pub use engine::Neural;
pub use evaluation::{Evaluate, Evaluation};
pub use evaluator::{Evaluator, Uncertainty};
pub use format::{Multipliers, NetworkError};
pub use labelling::Labeller;
pub use network::{Network, Scratch};
pub use ranks::Ranked;
pub use tensors::{Inputs, Outputs};
