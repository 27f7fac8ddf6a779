//! Starting the neural engine.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::Factory;
use super::punctual::{Pace, Punctual, Timed};
use crate::games::go::Rank;
use crate::games::go::engine::neural::{Evaluate, Evaluator, NetworkError, Neural, Ranked};
use crate::games::go::engine::{Effort, Engine, EngineError, EngineId, EngineInfo, Reports, Stop};
use crate::games::go::go_match::Skill;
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

/// What is loaded makes no difference to the engines that are started.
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
        if !self.has(EngineId::Neural)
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

    pub(super) fn start_neural(&self, seed: u64, stop: &Stop) -> Result<Box<dyn Engine>, EngineError> {
        if !self.has(EngineId::Neural) {
            return Err(EngineError::NotSetUp(EngineId::Neural));
        }
        let file = self.network(stop);
        stop.check()?;
        let file = file.map_err(|error| EngineError::NoNetwork(error.to_string()))?;
        Ok(self.at_full_strength(&file, seed))
    }

    pub(super) fn start_embedded(&self, skill: Skill, seed: u64) -> Result<Box<dyn Engine>, EngineError> {
        let file = NetworkFile::embedded().map_err(|error| EngineError::NoNetwork(error.to_string()))?;
        let Skill::Rank { rank, may_resign } = skill else { return Ok(self.at_full_strength(&file, seed)) };
        let mut ranked = self.ranked(&file, rank, seed);
        ranked.may_resign = may_resign;
        Ok(Box::new(ranked))
    }

    /// With as many visits as take about the same time whatever the network.
    fn at_full_strength(&self, file: &NetworkFile, seed: u64) -> Box<dyn Engine> {
        let visits = self.threads.get() as u64 * WORK_A_MOVE / file.network.multiply_adds().max(1);
        self.neural(file, Effort::Playouts(visits.clamp(16, 3000) as u32), seed)
    }

    /// For the boards that fit a network. On one thread, a seed always gives the same play.
    pub fn neural(&self, file: &NetworkFile, effort: Effort, seed: u64) -> Box<dyn Engine> {
        let pace = Pace::default();
        let engine = self.neural_engine(file, effort, seed, &pace);
        match (!file.is_embedded).then(NetworkFile::embedded) {
            Some(Ok(embedded)) => {
                let quick = self.neural_engine(&embedded, effort, seed, &Pace::default());
                Box::new(Punctual { engine, pace, quick })
            }
            _ => Box::new(engine),
        }
    }

    /// For the boards that fit a network. The rank means what it says only with the embedded one.
    pub fn ranked(&self, file: &NetworkFile, rank: Rank, seed: u64) -> Ranked {
        Ranked::new(rank, seed, |effort| self.neural_engine(file, effort, seed, &Pace::default()))
    }

    pub(super) fn neural_engine(&self, file: &NetworkFile, effort: Effort, seed: u64, pace: &Pace) -> Neural {
        let first_word = if file.is_embedded { EngineId::EMBEDDED_NAME } else { EngineId::NEURAL_NAME };
        let name = engine_name(first_word, file.network.name(), &file.sha256);
        let info = EngineInfo { id: EngineId::of_name(&name), name, reports: Reports::Everything };
        let evaluator = |_| {
            Box::new(Timed { evaluator: Evaluator::new(file.network.clone()), pace: pace.clone() })
                as Box<dyn Evaluate>
        };
        Neural::new(info, (0..self.threads.get()).map(evaluator).collect(), effort, seed)
    }
}

/// It is short enough for a review to keep the hash.
fn engine_name(first_word: &str, network: &str, sha256: &str) -> String {
    let network: String = network.chars().filter(char::is_ascii_graphic).take(48).collect();
    format!("{first_word} {network} {sha256:.8}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_network_passes_for_another_engine_or_breaks_a_line() {
        let name_with = |network: &str| engine_name(EngineId::NEURAL_NAME, network, "0123456789abcdef");
        assert_eq!(name_with("b6\n\u{1b}c96"), "Parlour-neural b6c96 01234567");
        for network in ["Parlour", "KataGo", EngineId::EMBEDDED_NAME, &"long".repeat(30)] {
            let name = name_with(network);
            assert!(EngineId::of_name(&name) == EngineId::Neural && name.len() <= 80, "{name}");
        }
    }
}
