//! The options that the commands with a Go engine of their own share.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;

use crate::engines::{EMBEDDED, Factory, NoNetwork};
use crate::games::go::engine::{Effort, Engine, Strength, fits_network};
use crate::games::go::{Rank, Size};
use crate::store::{EngineSetup, NetworkFile, data_folder};

/// Which built-in engine is to think, and on how many threads.
#[derive(clap::Args)]
pub struct EngineOptions {
    /// The neural engine's network: a file of KataGo's, or a name from `network list` [default: embedded]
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

/// The built-in engines, ready to start.
#[derive(Clone)]
pub struct Engines {
    factory: Factory,
    pub network: Option<NetworkFile>,
    /// Whether `--network` named it.
    pub is_network_named: bool,
    /// What the neural engine is held to, in place of a number of visits.
    pub rank: Option<Rank>,
    seed: u64,
}

impl EngineOptions {
    /// Loads the network that `--network` names or else the embedded one, unless the classic engine is asked for.
    pub fn load(self, is_classic: bool) -> Result<Engines, NoNetwork> {
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let threads = threads.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let factory = Factory::new(EngineSetup::default(), data_folder(self.data_dir), threads);
        let choice = self.network.as_deref().unwrap_or(Path::new(EMBEDDED));
        let network = (!is_classic).then(|| factory.load_network(choice)).transpose()?;
        Ok(Engines {
            factory,
            network,
            is_network_named: self.network.is_some(),
            rank: None,
            seed: self.seed.unwrap_or_else(rand::random),
        })
    }
}

impl Engines {
    pub fn threads(&self) -> NonZeroUsize {
        self.factory.threads
    }

    /// The same on so many threads, and with another seed for each restart.
    pub fn restarted(&self, restarts: u64, threads: NonZeroUsize) -> Engines {
        let mut engines = Engines { seed: self.seed.wrapping_add(restarts), ..self.clone() };
        engines.factory.threads = threads;
        engines
    }

    /// The neural engine with `visits`, or the classic one at `strength` if no network is there for this board.
    pub fn start(&self, size: Size, visits: Effort, strength: Strength) -> Box<dyn Engine> {
        match &self.network {
            Some(file) if fits_network(size) => {
                return match self.rank {
                    Some(rank) => Box::new(self.factory.ranked(file, rank, self.seed)),
                    None => self.factory.neural(file, visits, self.seed),
                };
            }
            Some(_) if self.is_network_named || self.rank.is_some() => {
                let (width, height) = (size.width(), size.height());
                let cause = format!("{width}×{height} is too large for a network");
                // A closed standard error must not stop the game.
                let _ = writeln!(io::stderr(), "parlour: {cause}, so the classic engine takes over");
            }
            _ => {}
        }
        self.factory.classic(strength, self.seed)
    }
}
