//! Loading a network, and starting Parlour's engine on it.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::Factory;
use super::punctual::{Pace, Punctual, Timed};
use crate::games::go::Rank;
use crate::games::go::engine::neural::{
    Evaluate, Evaluator, GpuError, HumanStyle, NetworkError, Neural, Placed, Ranked,
};
use crate::games::go::engine::{
    Effort, Engine, EngineChoice, EngineError, EngineInfo, EngineName, NetworkChoice, Reports, Stop,
};
use crate::store::{NetworkFile, NetworkFileError, NetworkKind, Offer, typed_path};

/// What `--network` calls Parlour's own.
pub const EMBEDDED: &str = "embedded";
/// The multiply-adds that each thread spends on a move in the window: two or three seconds on 19×19.
const WORK_A_MOVE: u64 = 100_000_000_000;
/// A graphics card's speed varies too much for that, so it gets this time, or as many visits as are of any use.
const TIME_A_MOVE: Duration = Duration::from_millis(2500);
const MOST_VISITS_ON_A_CARD: u32 = 10_000;

/// Why the network that was asked for cannot be had.
#[derive(Debug, thiserror::Error)]
pub enum NoNetwork {
    #[error("cannot open the embedded network: {0}")]
    Embedded(NetworkError),
    #[error("{0} has not been downloaded: run `parlour network get {0}`")]
    NotDownloaded(&'static str),
    #[error(transparent)]
    File(#[from] NetworkFileError),
    #[error("cannot use a graphics card: {0}")]
    Card(#[from] GpuError),
}

/// The network that was last loaded, which a factory shares with its clones.
#[derive(Clone, Default)]
pub(super) struct Loaded(Arc<Mutex<Option<(PathBuf, NetworkFile)>>>);

impl Loaded {
    fn get(&self, path: PathBuf, kind: NetworkKind, stop: &Stop) -> Result<NetworkFile, NetworkFileError> {
        let mut loaded = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let file = match loaded.take().filter(|(held, _)| *held == path) {
            Some((_, file)) => file,
            None => NetworkFile::open_as(&path, kind, stop)?,
        };
        *loaded = Some((path, file.clone()));
        Ok(file)
    }
}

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
    /// Loads the network that a command's option names: our own, a file, or else one in the data folder.
    pub fn load_network(&self, choice: &Path, kind: NetworkKind) -> Result<NetworkFile, NoNetwork> {
        if choice == Path::new(EMBEDDED) && kind == NetworkKind::Ordinary {
            return NetworkFile::embedded().map_err(NoNetwork::Embedded);
        }
        let at_hand = || self.networks.at_hand().into_iter().find(|(name, _)| choice == name);
        let path =
            if choice.is_file() { choice.into() } else { at_hand().map_or(choice.into(), |(_, path)| path) };
        match choice.to_str().and_then(|name| self.networks.offer(name)) {
            Some(offer) if !path.is_file() => Err(NoNetwork::NotDownloaded(offer.name)),
            _ => Ok(NetworkFile::open_as(&path, kind, &Stop::default())?),
        }
    }

    /// Takes the first ordinary network of the data folder, if the set-up names none.
    pub fn adopt_network(&mut self) {
        if !self.has(EngineChoice::NETWORK_FILE)
            && let Some((name, path)) =
                self.networks.at_hand().into_iter().find(|(name, _)| name != Offer::HUMAN_STYLE)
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
        self.loaded.get(self.network_path(), NetworkKind::Ordinary, stop)
    }

    /// The human-style network is used whenever it is in the data folder.
    pub fn human_network_path(&self) -> Option<PathBuf> {
        Some(self.networks.path_of(self.networks.offer(Offer::HUMAN_STYLE)?)).filter(|path| path.is_file())
    }

    /// It is loaded once, for the opponent and the reviews.
    pub fn human_network(&self, stop: &Stop) -> Result<Option<NetworkFile>, NetworkFileError> {
        self.human_network_path()
            .map(|path| self.loaded_human.get(path, NetworkKind::HumanStyle, stop))
            .transpose()
    }

    pub(super) fn open_human_style(&self, rank: Rank, stop: &Stop) -> Result<NetworkFile, EngineError> {
        let file = self.human_network(stop);
        stop.check()?;
        file.map_err(no_network)?.ok_or(EngineError::NotSetUp(EngineChoice::HumanStyle(rank)))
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
        file.map_err(no_network)
    }

    /// A larger network gets fewer visits, so that a move takes about the same time with any.
    pub(super) fn at_full_strength(&self, file: &NetworkFile, seed: u64) -> Box<dyn Engine> {
        if file.choice == NetworkChoice::File && self.place(file).gpu().is_some() {
            return self.within(Some(TIME_A_MOVE), file, Effort::Visits(MOST_VISITS_ON_A_CARD), seed);
        }
        let visits = self.threads.get() as u64 * WORK_A_MOVE / file.network.multiply_adds().max(1);
        self.neural(file, Effort::Visits(visits.clamp(16, 3000) as u32), seed)
    }

    /// On one thread of the processor, a seed always gives the same play.
    pub fn neural(&self, file: &NetworkFile, effort: Effort, seed: u64) -> Box<dyn Engine> {
        self.within(None, file, effort, seed)
    }

    fn within(
        &self,
        most_time: Option<Duration>,
        file: &NetworkFile,
        effort: Effort,
        seed: u64,
    ) -> Box<dyn Engine> {
        let pace = Pace::default();
        let engine = self.neural_engine(file, &self.place(file), effort, seed, &pace);
        match (file.choice == NetworkChoice::File).then(NetworkFile::embedded) {
            Some(Ok(embedded)) => {
                let quick = self.neural_engine(
                    &embedded,
                    &embedded.network.clone().into(),
                    effort,
                    seed,
                    &Pace::default(),
                );
                Box::new(Punctual { engine, pace, most_time, quick })
            }
            _ => Box::new(engine),
        }
    }

    /// The ranks are measured with the embedded network, and hold for no other.
    pub fn ranked(&self, file: &NetworkFile, rank: Rank, seed: u64) -> Ranked {
        let placed = self.place_lightly(file);
        Ranked::new(rank, seed, |effort| self.neural_engine(file, &placed, effort, seed, &Pace::default()))
    }

    pub fn human_style(
        &self,
        human: &NetworkFile,
        embedded: &NetworkFile,
        rank: Rank,
        seed: u64,
    ) -> HumanStyle {
        let referee = self.ranked(embedded, HumanStyle::referee_for(rank), seed);
        HumanStyle::new(self.place_lightly(human), rank, referee, seed)
    }

    pub(super) fn neural_engine(
        &self,
        file: &NetworkFile,
        placed: &Placed,
        effort: Effort,
        seed: u64,
        pace: &Pace,
    ) -> Neural {
        let name = EngineName::of_network(file.choice, file.network.name(), &file.sha256);
        let info = EngineInfo { name, reports: Reports::Everything };
        let evaluator = |_| {
            Box::new(Timed { evaluator: Evaluator::new(placed.clone()), pace: pace.clone() })
                as Box<dyn Evaluate>
        };
        Neural::new(info, (0..placed.threads(self.threads.get())).map(evaluator).collect(), effort, seed)
    }
}

pub(super) fn embedded() -> Result<NetworkFile, EngineError> {
    NetworkFile::embedded().map_err(no_network)
}

fn no_network(error: impl ToString) -> EngineError {
    EngineError::NoNetwork(error.to_string())
}
