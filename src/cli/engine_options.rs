//! The options that the commands with a Go engine of their own share.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;

use crate::engines::{EMBEDDED, Factory, NoNetwork};
use crate::games::go::Rank;
use crate::games::go::engine::{Effort, Engine, EngineChoice};
use crate::store::{EngineSetup, NetworkFile, data_folder};

/// The network that Parlour's engine thinks with, and on how many threads.
#[derive(clap::Args)]
pub struct EngineOptions {
    /// The network: a file of KataGo's, or a name from `network list` [default: embedded]
    #[arg(long, value_name = "FILE|NAME")]
    network: Option<PathBuf>,
    /// The folder for Parlour's own files, where a network is found by its name
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Makes the engine repeat itself exactly, on one thread and without a clock
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Parlour's engine with its network loaded, ready to start as often as needed.
#[derive(Clone)]
pub struct Engines {
    factory: Factory,
    pub network: NetworkFile,
    /// Whether `--network` named it.
    pub is_network_named: bool,
    seed: u64,
}

impl EngineOptions {
    pub fn has_seed(&self) -> bool {
        self.seed.is_some()
    }

    /// With a seed and one thread, unless others were asked for.
    pub fn repeatable(self) -> EngineOptions {
        EngineOptions { seed: self.seed.or(Some(0)), threads: self.threads.or(Some(1)), ..self }
    }

    /// Loads the network that `--network` names or else the embedded one.
    pub fn load(self) -> Result<Engines, NoNetwork> {
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let threads = threads.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let factory = Factory::new(EngineSetup::default(), data_folder(self.data_dir), threads);
        let choice = self.network.as_deref().unwrap_or(Path::new(EMBEDDED));
        let network = factory.load_network(choice)?;
        Ok(Engines {
            factory,
            network,
            is_network_named: self.network.is_some(),

            seed: self.seed.unwrap_or_else(rand::random),
        })
    }
}

impl Engines {
    pub fn choice(&self) -> EngineChoice {
        EngineChoice::BuiltIn { network: self.network.choice }
    }

    pub fn threads(&self) -> NonZeroUsize {
        self.factory.threads
    }

    /// The same on so many threads, and with another seed for each restart.
    pub fn restarted(&self, restarts: u64, threads: NonZeroUsize) -> Engines {
        let mut engines = Engines { seed: self.seed.wrapping_add(restarts), ..self.clone() };
        engines.factory.threads = threads;
        engines
    }

    /// An engine that spends `effort` on each move that it plays.
    pub fn start(&self, effort: Effort) -> Box<dyn Engine> {
        self.factory.neural(&self.network, effort, self.seed)
    }

    pub fn start_ranked(&self, rank: Rank) -> Box<dyn Engine> {
        Box::new(self.factory.ranked(&self.network, rank, self.seed))
    }
}
