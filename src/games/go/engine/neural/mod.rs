//! The neural engine: KataGo's networks, evaluated and searched in this process.

mod compute;
mod decoding;
mod engine;
mod evaluation;
mod evaluator;
mod features;
mod format;
mod human;
mod labelling;
mod ladders;
mod ranks;
mod search;
mod tensors;
pub mod trial;

pub use compute::{Adapter, Extensions, Gpu, GpuError, Network, OnFailure, Pace, Placed, Runner};
pub use decoding::Uncertainty;
pub use engine::Neural;
pub use evaluation::{Evaluate, Evaluation, Query};
pub use evaluator::Evaluator;
pub use format::{Multipliers, NetworkError};
pub use human::{AmongPeople, HumanStyle};
pub use labelling::Labeller;
pub use ranks::Ranked;
pub use tensors::{Inputs, Outputs, Shape};
