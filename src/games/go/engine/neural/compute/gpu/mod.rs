//! Runs a network on a graphics card, a batch of positions at a time, through wgpu.
//!
//! `recorder` turns the walk through a network into a `Plan`: a list of kernels with their buffers. The kernels are
//! in `kernels/`. Values stay in `f32` between them, since some networks overflow `f16`.

mod card;
mod layer;
mod plan;
mod recorder;
mod template;
mod weights;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

pub use card::Adapter;
pub use plan::Lane;

use super::Network;
use crate::games::go::engine::neural::tensors::{Inputs, Outputs};
use card::Card;
use plan::{Plan, Purpose};
use weights::Weights;

/// Why a graphics card is not used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics card was found")]
    NoCard,
    #[error("the graphics card's driver reported an error: {0}")]
    Driver(String),
    #[error("the graphics card has too little memory")]
    OutOfMemory,
    #[error("the graphics card stopped answering")]
    Lost,
    #[error("the network's values overflowed on the graphics card")]
    Overflow,
    #[error("attention heads of more than {0} channels do not run on a graphics card")]
    LargeHeads(usize),
    #[error("the graphics card's answers differ from the processor's")]
    Disagrees,
    #[error("the graphics card is no faster than the processor")]
    Slower,
}

/// What the kernels may use of the things that not every card has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extensions {
    pub f16: bool,
    pub subgroups: bool,
}

/// How the work is cut up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The most positions that are run together.
    pub batch: usize,
    /// The submissions that a full batch is sent in.
    pub parts: usize,
}

/// What is told of each batch that a card has failed to run.
pub type OnFailure = dyn Fn(&GpuError) + Send + Sync;

/// A network on a graphics card. Threads share one, and each has its own `Runner`.
pub struct Gpu {
    pub name: String,
    pub extensions: Extensions,
    pub pace: Pace,
    pub on_failure: Option<Box<OnFailure>>,
    network: Arc<Network>,
    card: Card,
    weights: Mutex<Weights>,
    /// A plan's memory is freed when no thread uses it any more.
    plans: Mutex<HashMap<Purpose, Weak<Plan>>>,
    /// Held from a batch's upload to its last submission.
    turn: Mutex<()>,
}

impl Gpu {
    /// Its pace is one that is safe on the slowest card.
    pub fn open(adapter: &Adapter, network: Arc<Network>, extensions: Extensions) -> Result<Gpu, GpuError> {
        Ok(Gpu {
            name: adapter.name(),
            extensions,
            pace: Pace { batch: 2, parts: 32 },
            on_failure: None,
            network,
            card: Card::open(adapter, extensions)?,
            weights: Mutex::default(),
            plans: Mutex::default(),
            turn: Mutex::default(),
        })
    }

    pub fn network(&self) -> &Arc<Network> {
        &self.network
    }

    /// Its first failure, if it has had one. It is never used after that.
    pub fn check(&self) -> Result<(), GpuError> {
        self.card.check()
    }

    /// Runs up to a batch of positions that are all alike in shape. `lane` is the calling thread's to keep.
    pub(super) fn run(
        &self,
        lane: &mut Option<Lane>,
        inputs: &[Inputs],
        outputs: &mut [Outputs],
    ) -> Result<(), GpuError> {
        let Some(&Inputs { shape, wants_trunk, .. }) = inputs.first() else { return Ok(()) };
        let purpose = Purpose { shape, wants_trunk, batch: self.pace.batch };
        let ran = self.card.guard(|| {
            let kept = match lane.take().filter(|lane| lane.plan.purpose == purpose) {
                Some(kept) => kept,
                None => Lane::new(self, self.plan(purpose)?),
            };
            self.card.check()?;
            lane.insert(kept).run(self, inputs, outputs)
        });
        if let (Err(error), Some(tell)) = (&ran, &self.on_failure) {
            tell(error);
        }
        ran
    }

    fn plan(&self, purpose: Purpose) -> Result<Arc<Plan>, GpuError> {
        let mut plans = lock(&self.plans);
        if let Some(plan) = plans.get(&purpose).and_then(Weak::upgrade) {
            return Ok(plan);
        }
        let plan = Arc::new(recorder::record(self, purpose)?);
        plans.insert(purpose, Arc::downgrade(&plan));
        Ok(plan)
    }

    /// Does to the device what a driver's reset would.
    #[cfg(test)]
    pub(crate) fn lose(&self) {
        self.card.device.destroy();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
