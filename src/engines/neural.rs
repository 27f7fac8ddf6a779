//! Loading a network, and starting Parlour's engine on it.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::Factory;
use super::punctual::{Pace, Punctual, Timed};
use crate::games::go::Rank;
use crate::games::go::engine::neural::{Evaluate, Evaluator, NetworkError, Neural, Ranked};
use crate::games::go::engine::{
    Effort, Engine, EngineChoice, EngineError, EngineInfo, EngineName, NetworkChoice, Reports, Stop,
};
use crate::store::{NetworkFile, NetworkFileError, typed_path};

/// What `--network` calls Parlour's own.
pub const EMBEDDED: &str = "embedded";
/// The multiply-adds that each thread spends on a move in the window: two or three seconds on 19×19.
const WORK_A_MOVE: u64 = 100_000_000_000;

/// Why the network that was asked for cannot be had.
#[derive(Debug, thiserror::Error)]
pub enum NoNetwork {
    #[error("cannot open the embedded network: {0}")]
    Embedded(NetworkError),
    #[error("{0} has not been downloaded: run `parlour network get {0}`")]
    NotDownloaded(&'static str),
    #[error(transparent)]
    File(#[from] NetworkFileError),
}

/// The network that was last loaded, which a factory shares with its clones.
#[derive(Clone, Default)]
pub(super) struct Loaded(Arc<Mutex<Option<(PathBuf, NetworkFile)>>>);

/// Two factories start the same engines whichever network they happen to hold, so this never tells them apart.
impl PartialEq for Loaded {
    fn eq(&self, _: &Loaded) -> bool {
        true
    }
}

impl fmt::Debug for Loaded {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Loaded").finish_non_exhaustive()
    }
}

impl Factory {
    /// Loads the network that `--network` names: our own, a file, or else one in the data folder.
    pub fn load_network(&self, choice: &Path) -> Result<NetworkFile, NoNetwork> {
        if choice == Path::new(EMBEDDED) {
            return NetworkFile::embedded().map_err(NoNetwork::Embedded);
        }
        let at_hand = || self.networks.at_hand().into_iter().find(|(name, _)| choice == name);
        let path =
            if choice.is_file() { choice.into() } else { at_hand().map_or(choice.into(), |(_, path)| path) };
        match choice.to_str().and_then(|name| self.networks.offer(name)) {
            Some(offer) if !path.is_file() => Err(NoNetwork::NotDownloaded(offer.name)),
            _ => Ok(NetworkFile::open(&path)?),
        }
    }

    /// Takes the first network of the data folder, if the set-up names none.
    pub fn adopt_network(&mut self) {
        if !self.has(EngineChoice::NETWORK_FILE)
            && let Some((name, path)) = self.networks.at_hand().into_iter().next()
        {
            self.setup.network =
                if self.networks.offer(&name).is_some() { name } else { path.display().to_string() };
        }
    }

    /// The file of the set-up's network.
    pub fn network_path(&self) -> PathBuf {
        let offer = self.networks.offer(&self.setup.network);
        offer.map_or_else(|| typed_path(&self.setup.network), |offer| self.networks.path_of(offer))
    }

    /// The set-up's network, which is loaded once for the opponent, the analyst and the scorer.
    pub fn network(&self, stop: &Stop) -> Result<NetworkFile, NetworkFileError> {
        let (path, mut loaded) =
            (self.network_path(), self.loaded.0.lock().unwrap_or_else(PoisonError::into_inner));
        let file = match loaded.take().filter(|(held, _)| *held == path) {
            Some((_, file)) => file,
            None => NetworkFile::open_unless_cancelled(&path, stop)?,
        };
        *loaded = Some((path, file.clone()));
        Ok(file)
    }

    pub(super) fn open(&self, network: NetworkChoice, stop: &Stop) -> Result<NetworkFile, EngineError> {
        if network == NetworkChoice::Embedded {
            return embedded();
        }
        if !self.has(EngineChoice::NETWORK_FILE) {
            return Err(EngineError::NotSetUp(EngineChoice::NETWORK_FILE));
        }
        let file = self.network(stop);
        stop.check()?;
        file.map_err(|error| EngineError::NoNetwork(error.to_string()))
    }

    /// A larger network gets fewer visits, so that a move takes about the same time with any.
    pub(super) fn at_full_strength(&self, file: &NetworkFile, seed: u64) -> Box<dyn Engine> {
        let visits = self.threads.get() as u64 * WORK_A_MOVE / file.network.multiply_adds().max(1);
        self.neural(file, Effort::Visits(visits.clamp(16, 3000) as u32), seed)
    }

    /// On one thread, a seed always gives the same play.
    pub fn neural(&self, file: &NetworkFile, effort: Effort, seed: u64) -> Box<dyn Engine> {
        let pace = Pace::default();
        let engine = self.neural_engine(file, effort, seed, &pace);
        match (file.choice == NetworkChoice::File).then(NetworkFile::embedded) {
            Some(Ok(embedded)) => {
                let quick = self.neural_engine(&embedded, effort, seed, &Pace::default());
                Box::new(Punctual { engine, pace, quick })
            }
            _ => Box::new(engine),
        }
    }

    /// The ranks are measured with the embedded network, and hold for no other.
    pub fn ranked(&self, file: &NetworkFile, rank: Rank, seed: u64) -> Ranked {
        Ranked::new(rank, seed, |effort| self.neural_engine(file, effort, seed, &Pace::default()))
    }

    pub(super) fn neural_engine(&self, file: &NetworkFile, effort: Effort, seed: u64, pace: &Pace) -> Neural {
        let name = EngineName::of_network(file.choice, file.network.name(), &file.sha256);
        let info = EngineInfo { name, reports: Reports::Everything };
        let evaluator = |_| {
            Box::new(Timed { evaluator: Evaluator::new(file.network.clone()), pace: pace.clone() })
                as Box<dyn Evaluate>
        };
        Neural::new(info, (0..self.threads.get()).map(evaluator).collect(), effort, seed)
    }
}

pub(super) fn embedded() -> Result<NetworkFile, EngineError> {
    NetworkFile::embedded().map_err(|error| EngineError::NoNetwork(error.to_string()))
}
