//! From a choice of Go engine to a running one. This is the one place that names them all.

mod neural;

use std::num::NonZeroUsize;
use std::path::PathBuf;

pub use neural::NoNetwork;

use crate::games::go::engine::{Classic, Engine, EngineError, EngineId, Reports, Stop, Strength};
use crate::games::go::{Game, Rules, Size};
use crate::gtp::{EngineSpec, find_gnugo};
use crate::store::{EngineSetup, typed_path};

/// Starts engines, for the window and the commands alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Factory {
    pub setup: EngineSetup,
    /// Where an engine's configuration is written.
    pub folder: PathBuf,
    /// For a built-in engine.
    pub threads: NonZeroUsize,
}

impl Default for Factory {
    fn default() -> Factory {
        Factory { setup: EngineSetup::default(), folder: PathBuf::new(), threads: NonZeroUsize::MIN }
    }
}

impl Factory {
    /// Whether it is built in, installed or set up.
    pub fn has(&self, id: EngineId) -> bool {
        id == EngineId::Classic || self.spec(id).is_some()
    }

    /// The engine that gives hints and judges reviews: the one chosen if it is there, and else the classic one.
    pub fn analyst(&self) -> EngineId {
        Some(self.setup.analyst.unwrap_or(EngineId::KataGo))
            .filter(|&id| self.has(id))
            .unwrap_or(EngineId::Classic)
    }

    /// An outside engine has no use for `strength` and `seed`. No engine ever stands in for another.
    pub fn start(
        &self,
        id: EngineId,
        strength: Strength,
        seed: u64,
        stop: &Stop,
    ) -> Result<Box<dyn Engine>, EngineError> {
        if id == EngineId::Classic { Ok(self.classic(strength, seed)) } else { self.start_outside(id, stop) }
    }

    /// On one thread, a seed always gives the same play.
    pub fn classic(&self, strength: Strength, seed: u64) -> Box<dyn Engine> {
        Box::new(Classic::new(strength, self.threads, seed))
    }

    /// Blocks until the program has introduced itself, or `stop` is cancelled.
    pub fn start_outside(&self, id: EngineId, stop: &Stop) -> Result<Box<dyn Engine>, EngineError> {
        Ok(Box::new(self.spec(id).ok_or(EngineError::NotSetUp(id))?.start(&self.folder, stop)?))
    }

    /// Starts each engine that is set up or chosen otherwise than in `before`, and has it take a board.
    pub fn try_changes(&self, before: &Factory, stop: &Stop) -> Result<(), EngineError> {
        let EngineSetup { katago_program, katago_network, command, analyst } = &self.setup;
        for (id, texts) in
            [(EngineId::KataGo, &[katago_program, katago_network][..]), (EngineId::Other, &[command])]
        {
            let is_analyst = *analyst == Some(id);
            let is_wanted = is_analyst || texts.iter().any(|text| is_given(text));
            let is_as_before =
                self.has(id) && self.spec(id) == before.spec(id) && (!is_analyst || before.analyst() == id);
            if !is_wanted || is_as_before {
                continue;
            }
            let (mut engine, rules) = (self.start_outside(id, stop)?, Rules::default());
            engine.prepare(&Game::new(Size::FULL, rules, rules.usual_komi(0)), stop)?;
            if is_analyst && engine.info().reports == Reports::Nothing {
                return Err(EngineError::CannotAnalyse);
            }
        }
        Ok(())
    }

    fn spec(&self, id: EngineId) -> Option<EngineSpec> {
        let EngineSetup { katago_program, katago_network, command, .. } = &self.setup;
        match id {
            EngineId::Classic => None,
            EngineId::GnuGo => find_gnugo().map(|_| EngineSpec::GnuGo),
            EngineId::KataGo => {
                (is_given(katago_program) && is_given(katago_network)).then(|| EngineSpec::KataGo {
                    program: typed_path(katago_program),
                    network: typed_path(katago_network),
                })
            }
            EngineId::Other => is_given(command).then(|| EngineSpec::Command(command.clone())),
        }
    }
}

fn is_given(text: &str) -> bool {
    !text.trim().is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::go::engine::Level;

    fn with_katago(program: &str, network: &str) -> Factory {
        let setup = EngineSetup {
            katago_program: program.into(),
            katago_network: network.into(),
            ..EngineSetup::default()
        };
        Factory { setup, ..Factory::default() }
    }

    #[test]
    fn an_opponent_that_is_not_set_up_is_not_stood_in_for() {
        let started = Factory::default().start(EngineId::KataGo, Level::Club.into(), 1, &Stop::default());
        assert_eq!(started.err(), Some(EngineError::NotSetUp(EngineId::KataGo)));
    }

    #[test]
    fn katago_analyses_once_it_is_set_up_unless_another_is_chosen() {
        let mut factory = with_katago("katago", "net.bin.gz");
        assert_eq!([Factory::default().analyst(), factory.analyst()], [EngineId::Classic, EngineId::KataGo]);
        factory.setup.analyst = Some(EngineId::Classic);
        assert_eq!(factory.analyst(), EngineId::Classic);
    }

    #[test]
    fn a_set_up_is_tried_only_where_it_has_changed() {
        let (none, stop) = (Factory::default(), Stop::default());
        let (half, wrong) = (with_katago("katago", " "), with_katago("katago", "absent.bin.gz"));
        assert_eq!(half.try_changes(&none, &stop), Err(EngineError::NotSetUp(EngineId::KataGo)));
        assert!(
            wrong.try_changes(&none, &stop).unwrap_err().to_string().contains("no network at absent.bin.gz")
        );
        assert_eq!([wrong.try_changes(&wrong, &stop), none.try_changes(&wrong, &stop)], [Ok(()), Ok(())]);
    }
}
