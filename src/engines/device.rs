//! Deciding whether a network runs on the processor or on a graphics card.

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::Factory;
use crate::games::go::engine::neural::trial::{Passed, Trial};
use crate::games::go::engine::neural::{Adapter, GpuError, OnFailure, Placed};
use crate::store::NetworkFile;

/// Where networks are asked to run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Device {
    /// A graphics card that agrees with the processor and is faster, and else the processor
    Auto,
    /// The processor
    #[default]
    Cpu,
    /// Any graphics adapter, even a software one. It is an error if that fails
    Gpu,
}

/// Where a network runs, and how fast.
#[derive(Clone, Debug, PartialEq)]
pub struct Speed {
    /// The graphics card's name, or else why the processor is used. There is no reason if it was asked for.
    pub card: Result<String, Option<GpuError>>,
    /// Evaluations a second, on 19×19.
    pub rate: f64,
}

/// A network's trial on the card.
struct Tried {
    file: NetworkFile,
    /// With its evaluations a second.
    outcome: Result<(Placed, f64), GpuError>,
}

/// What a factory and its clones know of the graphics card.
#[derive(Clone, Default)]
pub(super) struct Card {
    /// The embedded network's, and that of the last file of each kind.
    tried: Arc<Mutex<Vec<Tried>>>,
    /// Its first failure after a trial. It is then left alone until the program starts again.
    failure: Arc<OnceLock<GpuError>>,
    tell: Option<Arc<OnFailure>>,
}

/// As with the network that is loaded, what has been tried makes no difference to the engines that are started.
impl PartialEq for Card {
    fn eq(&self, _: &Card) -> bool {
        true
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Card").finish_non_exhaustive()
    }
}

impl Factory {
    /// `tell` is called, once, if the card fails while it is in use. The processor goes on from there.
    pub fn on_card_failure(&mut self, tell: impl Fn(&GpuError) + Send + Sync + 'static) {
        self.card.tell = Some(Arc::new(tell));
    }

    pub fn card_failure(&self) -> Option<&GpuError> {
        self.card.failure.get()
    }

    /// Blocks for a network's first trial on a card.
    pub fn place(&self, file: &NetworkFile) -> Placed {
        self.on_card(file).map_or_else(|_| file.network.clone().into(), |(placed, _)| placed)
    }

    /// For a player that takes few evaluations, which gains nothing by a card and would have to wait for its trial.
    pub fn place_lightly(&self, file: &NetworkFile) -> Placed {
        if self.device == Device::Gpu { self.place(file) } else { file.network.clone().into() }
    }

    /// Fails if a card was insisted on, and the network would not run on one.
    pub fn check_device(&self, file: &NetworkFile) -> Result<(), GpuError> {
        let refusal = (self.device == Device::Gpu).then(|| self.on_card(file).err()?);
        refusal.flatten().map_or(Ok(()), Err)
    }

    /// Blocks while it measures.
    pub fn speed(&self, file: &NetworkFile) -> Speed {
        match self.on_card(file) {
            Ok((Placed::Card(gpu), rate)) => Speed { card: Ok(gpu.name.clone()), rate },
            other => Speed {
                card: Err(other.err().flatten()),
                rate: self.processor_rate(&Trial::new(file.network.clone())),
            },
        }
    }

    fn processor_rate(&self, trial: &Trial) -> f64 {
        trial.core_rate * self.threads.get() as f64
    }

    /// The error is `None` if the processor was asked for.
    fn on_card(&self, file: &NetworkFile) -> Result<(Placed, f64), Option<GpuError>> {
        if self.device == Device::Cpu || self.setup.keeps_to_processor {
            return Err(None);
        }
        if let Some(failure) = self.card_failure() {
            return Err(Some(failure.clone()));
        }
        let mut tried = self.card.tried.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = tried.iter().find(|known| known.file.sha256 == file.sha256) {
            return Ok(known.outcome.clone()?);
        }
        let role = |file: &NetworkFile| (file.choice, file.network.is_human_style());
        tried.retain(|known| role(&known.file) != role(file));
        let outcome = self.try_card(file);
        tried.push(Tried { file: file.clone(), outcome: outcome.clone() });
        Ok(outcome?)
    }

    fn try_card(&self, file: &NetworkFile) -> Result<(Placed, f64), GpuError> {
        let is_forced = self.device == Device::Gpu;
        let adapter = if is_forced { Adapter::any() } else { Adapter::hardware() }.ok_or(GpuError::NoCard)?;
        let trial = Trial::new(file.network.clone());
        let to_beat = if is_forced { 0.0 } else { self.processor_rate(&trial) };
        let Passed { mut gpu, rate, .. } = trial.of(&adapter)?.if_faster(to_beat)?;
        let (failure, tell) = (self.card.failure.clone(), self.card.tell.clone());
        gpu.on_failure = Some(Box::new(move |error| {
            if let (Ok(()), Some(tell)) = (failure.set(error.clone()), &tell) {
                tell(error);
            }
        }));
        Ok((Placed::Card(gpu.into()), rate))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::engine::neural::Evaluator;
    use crate::games::go::engine::neural::trial::{evaluate, positions};

    #[test]
    fn auto_takes_no_software_adapter_and_a_set_up_can_refuse_any() {
        let (file, mut factory) =
            (NetworkFile::embedded().unwrap(), Factory { device: Device::Auto, ..Factory::default() });
        assert!(
            Adapter::any().unwrap().is_hardware() || factory.speed(&file).card == Err(Some(GpuError::NoCard))
        );
        factory.setup.keeps_to_processor = true;
        let speed = factory.speed(&file);
        assert!(speed.card == Err(None) && speed.rate > 0.0);
    }

    #[test]
    fn a_card_that_fails_is_told_of_once_and_not_tried_again() {
        let (file, mut factory) =
            (NetworkFile::embedded().unwrap(), Factory { device: Device::Gpu, ..Factory::default() });
        let (tell, told) = std::sync::mpsc::channel();
        factory.on_card_failure(move |error| tell.send(error.clone()).unwrap());
        let placed = factory.place(&file);
        placed.gpu().unwrap().lose();
        for _ in 0..2 {
            evaluate(&mut Evaluator::new(placed.clone()), &positions(20), 2);
        }
        assert_eq!(Vec::from_iter(told.try_iter()), [factory.check_device(&file).unwrap_err()]);
        assert!(factory.place(&file).gpu().is_none());
    }
}
