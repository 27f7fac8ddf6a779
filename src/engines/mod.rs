//! From a choice of Go engine to a running one. This is the one place that names them all.

mod neural;
mod punctual;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use neural::Loaded;
pub use neural::{EMBEDDED, NoNetwork};

use crate::games::go::engine::{Classic, Engine, EngineError, EngineId, Level, Reports, Stop, Strength};
use crate::games::go::go_match::Skill;
use crate::games::go::{Game, Rules, Size};
use crate::gtp::{EngineSpec, find_gnugo};
use crate::store::{EngineSetup, NetworkFolder, typed_path};

/// Starts engines, for the window and the commands alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Factory {
    pub setup: EngineSetup,
    /// Where an engine's configuration is written.
    pub folder: PathBuf,
    /// For a built-in engine.
    pub threads: NonZeroUsize,
    pub networks: NetworkFolder,
    loaded: Loaded,
}

impl Default for Factory {
    fn default() -> Factory {
        Factory::new(EngineSetup::default(), PathBuf::new(), NonZeroUsize::MIN)
    }
}

impl Factory {
    pub fn new(setup: EngineSetup, folder: PathBuf, threads: NonZeroUsize) -> Factory {
        Factory {
            setup,
            networks: NetworkFolder::within(&folder),
            folder,
            threads,
            loaded: Loaded::default(),
        }
    }

    /// The same with another set-up. It shares any network that is loaded.
    pub fn with_setup(&self, setup: EngineSetup) -> Factory {
        Factory { setup, ..self.clone() }
    }

    /// Whether it is built in, installed or set up.
    pub fn has(&self, id: EngineId) -> bool {
        match id {
            EngineId::Classic | EngineId::Embedded => true,
            EngineId::Neural => is_given(&self.setup.network),
            _ => self.spec(id).is_some(),
        }
    }

    /// The engine that gives hints and judges reviews: the one chosen if it is there, and else the best that is.
    pub fn analyst(&self) -> EngineId {
        let mut wanted = self.setup.analyst.into_iter().chain([EngineId::KataGo, EngineId::Neural]);
        wanted.find(|&id| self.has(id)).unwrap_or(EngineId::Embedded)
    }

    /// The engine that marks dead stones, which is never an outside one.
    pub fn scorer(&self) -> EngineId {
        let is_neural = self.has(EngineId::Neural) && self.setup.analyst != Some(EngineId::Classic);
        if is_neural { EngineId::Neural } else { EngineId::Classic }
    }

    /// No outside engine has a `seed`. No engine stands in for another.
    pub fn start(
        &self,
        id: EngineId,
        skill: Skill,
        seed: u64,
        stop: &Stop,
    ) -> Result<Box<dyn Engine>, EngineError> {
        match (id, skill) {
            (EngineId::Classic, Skill::Level(level)) => Ok(self.classic(level.into(), seed)),
            (EngineId::Classic, Skill::Rank { .. }) => Ok(self.classic(Level::Strongest.into(), seed)),
            (EngineId::Neural, _) => self.start_neural(seed, stop),
            (EngineId::Embedded, _) => self.start_embedded(skill, seed),
            _ => self.start_outside(id, stop),
        }
    }

    /// On one thread, a seed always gives the same play.
    pub fn classic(&self, strength: Strength, seed: u64) -> Box<dyn Engine> {
        Box::new(Classic::new(strength, self.threads, seed))
    }

    /// Blocks until the program has introduced itself, or `stop` is cancelled.
    pub fn start_outside(&self, id: EngineId, stop: &Stop) -> Result<Box<dyn Engine>, EngineError> {
        Ok(Box::new(self.spec(id).ok_or(EngineError::NotSetUp(id))?.start(&self.folder, stop)?))
    }

    /// Starts each outside engine that is set up or chosen otherwise than in `before`, and has it take a board.
    pub fn try_changes(&self, before: &Factory, stop: &Stop) -> Result<(), EngineError> {
        if self.setup.analyst == Some(EngineId::Neural) && !self.has(EngineId::Neural) {
            return Err(EngineError::NotSetUp(EngineId::Neural));
        }
        let EngineSetup { katago_program, katago_network, command, analyst, .. } = &self.setup;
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
            EngineId::Classic | EngineId::Neural | EngineId::Embedded => None,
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

    fn with_katago(program: &str, network: &str) -> Factory {
        let setup = EngineSetup {
            katago_program: program.into(),
            katago_network: network.into(),
            ..EngineSetup::default()
        };
        Factory::default().with_setup(setup)
    }

    #[test]
    fn an_opponent_that_is_not_set_up_is_not_stood_in_for() {
        let started =
            Factory::default().start(EngineId::KataGo, Skill::Level(Level::Club), 1, &Stop::default());
        assert_eq!(started.err(), Some(EngineError::NotSetUp(EngineId::KataGo)));
    }

    #[test]
    fn katago_analyses_before_a_network_and_that_before_the_embedded_one_unless_one_is_chosen() {
        use EngineId::{Classic, Embedded, KataGo, Neural};
        let roles = |katago, network: &str, analyst| {
            let mut factory = with_katago(katago, "net.bin.gz");
            (factory.setup.network, factory.setup.analyst) = (network.into(), analyst);
            [factory.analyst(), factory.scorer()]
        };
        assert_eq!(roles("", "", None), [Embedded, Classic]);
        assert_eq!(roles("", "net", None), [Neural, Neural]);
        assert_eq!(roles("katago", "", None), [KataGo, Classic]);
        assert_eq!(roles("katago", "net", None), [KataGo, Neural]);
        assert_eq!(roles("katago", "net", Some(Neural)), [Neural, Neural]);
        assert_eq!(roles("katago", "net", Some(Classic)), [Classic, Classic]);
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
