//! Starting the neural engine.

use std::path::Path;

use super::Factory;
use crate::games::go::engine::neural::{Evaluate, Evaluator, Neural};
use crate::games::go::engine::{Effort, Engine, EngineId, EngineInfo, Reports};
use crate::store::{NetworkFile, NetworkFileError};

/// Why the network that was asked for cannot be had.
#[derive(Debug, thiserror::Error)]
pub enum NoNetwork {
    #[error("this version of Parlour has no embedded network: give the path of one of KataGo's")]
    NotEmbedded,
    #[error(transparent)]
    File(#[from] NetworkFileError),
}

impl Factory {
    /// Loads the network that `--network` names. Every engine that is started with it shares the weights.
    pub fn load_network(&self, choice: &Path) -> Result<NetworkFile, NoNetwork> {
        if choice == Path::new("embedded") {
            return Err(NoNetwork::NotEmbedded);
        }
        Ok(NetworkFile::open(choice)?)
    }

    /// For the boards that [`Evaluator::takes`]. On one thread, a seed always gives the same play.
    pub fn neural(&self, file: &NetworkFile, effort: Effort, seed: u64) -> Box<dyn Engine> {
        let name = engine_name(file.network.name(), &file.sha256);
        let info = EngineInfo { id: EngineId::Other, name, reports: Reports::Everything };
        let evaluator = |_| Box::new(Evaluator::new(file.network.clone())) as Box<dyn Evaluate>;
        Box::new(Neural::new(info, (0..self.threads.get()).map(evaluator).collect(), effort, seed))
    }
}

/// Its first word is not the classic engine's, and it is short enough for a review to keep the hash.
fn engine_name(network: &str, sha256: &str) -> String {
    let network: String = network.chars().filter(char::is_ascii_graphic).take(48).collect();
    format!("Parlour-neural {network} {sha256:.8}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_network_passes_for_another_engine_or_breaks_a_line() {
        assert_eq!(engine_name("b6\n\u{1b}c96", "0123456789abcdef"), "Parlour-neural b6c96 01234567");
        for network in ["Parlour", "KataGo", &"long".repeat(30)] {
            let name = engine_name(network, "0123456789abcdef");
            assert!(EngineId::of_name(&name) == EngineId::Other && name.len() <= 80, "{name}");
        }
    }
}
