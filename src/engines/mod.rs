//! From a choice of Go engine to a running one. This is the one place that names them all.

mod by_goal;
mod device;
mod neural;
mod punctual;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use by_goal::ByGoal;
use device::Card;
pub use device::{Device, Speed};
use neural::Loaded;
pub use neural::{EMBEDDED, NoNetwork};

use crate::games::go::capture_go::{CapturePlayer, Level};
use crate::games::go::engine::neural::{HumanStyle, Ranked};
use crate::games::go::engine::{Engine, EngineChoice, EngineError, Program, Reports, Stop};
use crate::games::go::{Game, Rules, Size};
use crate::gtp::{EngineSpec, find_gnugo};
use crate::store::{EngineSetup, NetworkFolder, typed_path};

/// Starts engines, for the window and the commands alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Factory {
    pub setup: EngineSetup,
    /// Where an engine's configuration is written.
    pub folder: PathBuf,
    /// For Parlour's engine.
    pub threads: NonZeroUsize,
    pub device: Device,
    pub networks: NetworkFolder,
    loaded: Loaded,
    loaded_human: Loaded,
    card: Card,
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
            device: Device::Cpu,
            loaded: Loaded::default(),
            loaded_human: Loaded::default(),
            card: Card::default(),
        }
    }

    /// The same with another set-up. It shares any network that is loaded.
    pub fn with_setup(&self, setup: EngineSetup) -> Factory {
        Factory { setup, ..self.clone() }
    }

    /// Whether it is built in, installed or set up.
    pub fn has(&self, engine: EngineChoice) -> bool {
        match engine {
            EngineChoice::NETWORK_FILE => is_given(&self.setup.network),
            EngineChoice::HumanStyle(_) => self.human_network_path().is_some(),
            EngineChoice::Outside(program) => self.spec(program).is_some(),
            _ => true,
        }
    }

    /// The opponents that a new game can have. The weakest rank stands for them all.
    pub fn opponents(&self) -> Vec<EngineChoice> {
        let ranked = EngineChoice::Ranked(Ranked::WEAKEST);
        let others = [
            EngineChoice::HumanStyle(HumanStyle::WEAKEST),
            EngineChoice::NETWORK_FILE,
            EngineChoice::GNU_GO,
            EngineChoice::KATAGO,
            EngineChoice::OTHER_PROGRAM,
        ];
        [ranked].into_iter().chain(others).filter(|&engine| self.has(engine)).collect()
    }

    /// The engine that gives hints and judges reviews: the one chosen if it is there, and else the best that is.
    pub fn analyst(&self) -> EngineChoice {
        let mut wanted =
            self.setup.analyst.into_iter().chain([EngineChoice::KATAGO, EngineChoice::NETWORK_FILE]);
        wanted.find(|&engine| self.has(engine)).unwrap_or(EngineChoice::EMBEDDED)
    }

    /// The engine that marks dead stones, which is never an outside one.
    pub fn scorer(&self) -> EngineChoice {
        if self.has(EngineChoice::NETWORK_FILE) { EngineChoice::NETWORK_FILE } else { EngineChoice::EMBEDDED }
    }

    /// Blocks until the engine is ready, or `stop` is cancelled. An outside engine ignores `seed`.
    ///
    /// Given a game of Capture Go, it plays that at the [`Level`] of `engine`.
    pub fn start(
        &self,
        engine: EngineChoice,
        seed: u64,
        stop: &Stop,
    ) -> Result<Box<dyn Engine>, EngineError> {
        let territory: Box<dyn Engine> = match engine {
            EngineChoice::Ranked(rank) => Box::new(self.ranked(&neural::embedded()?, rank, seed)),
            EngineChoice::HumanStyle(rank) => {
                let file = self.open_human_style(rank, stop)?;
                Box::new(self.human_style(&file, &neural::embedded()?, rank, seed))
            }
            EngineChoice::BuiltIn { network } => self.at_full_strength(&self.open(network, stop)?, seed),
            EngineChoice::Outside(program) => self.start_outside(program, stop)?,
        };
        Ok(Box::new(ByGoal { territory, first_capture: CapturePlayer::new(Level::of(engine), seed) }))
    }

    /// Blocks until the program has introduced itself, or `stop` is cancelled.
    pub fn start_outside(&self, program: Program, stop: &Stop) -> Result<Box<dyn Engine>, EngineError> {
        let spec = self.spec(program).ok_or(EngineError::NotSetUp(EngineChoice::Outside(program)))?;
        Ok(Box::new(spec.start(&self.folder, stop)?))
    }

    /// Tests the outside engines whose set-up differs from `before`: each must start, and accept a board.
    pub fn try_changes(&self, before: &Factory, stop: &Stop) -> Result<(), EngineError> {
        if self.setup.analyst == Some(EngineChoice::NETWORK_FILE) && !self.has(EngineChoice::NETWORK_FILE) {
            return Err(EngineError::NotSetUp(EngineChoice::NETWORK_FILE));
        }
        let EngineSetup { katago_program, katago_network, command, analyst, .. } = &self.setup;
        for (program, texts) in
            [(Program::KataGo, &[katago_program, katago_network][..]), (Program::Other, &[command])]
        {
            let choice = EngineChoice::Outside(program);
            let is_analyst = *analyst == Some(choice);
            let is_wanted = is_analyst || texts.iter().any(|text| is_given(text));
            let is_as_before = self.has(choice)
                && self.spec(program) == before.spec(program)
                && (!is_analyst || before.analyst() == choice);
            if !is_wanted || is_as_before {
                continue;
            }
            let (mut engine, rules) = (self.start_outside(program, stop)?, Rules::default());
            engine.prepare(&Game::new(Size::FULL, rules, rules.usual_komi(0)), stop)?;
            if is_analyst && engine.info().reports == Reports::Nothing {
                return Err(EngineError::CannotAnalyse);
            }
        }
        Ok(())
    }

    fn spec(&self, program: Program) -> Option<EngineSpec> {
        let EngineSetup { katago_program, katago_network, command, .. } = &self.setup;
        match program {
            Program::GnuGo => find_gnugo().map(|_| EngineSpec::GnuGo),
            Program::KataGo => {
                (is_given(katago_program) && is_given(katago_network)).then(|| EngineSpec::KataGo {
                    program: typed_path(katago_program),
                    network: typed_path(katago_network),
                })
            }
            Program::Other => is_given(command).then(|| EngineSpec::Command(command.clone())),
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
    fn an_opponent_that_is_not_set_up_is_an_error() {
        let started = Factory::default().start(EngineChoice::KATAGO, 1, &Stop::default());
        assert_eq!(started.err(), Some(EngineError::NotSetUp(EngineChoice::KATAGO)));
    }

    #[test]
    fn a_started_engine_plays_and_advises_in_capture_go() {
        use crate::games::go::engine::{Decision, Effort};
        use crate::games::go::record::Collection;
        use crate::games::go::{Clock, TimeControl};
        let file = Collection::from_text("(;SZ[9]PLGO[first-capture];B[ba];W[aa])").unwrap();
        let (game, stop) = (file.games()[0].final_position(), Stop::default());
        let capture = game.size().parse_move("A8").unwrap();
        let mut engine = Factory::default().start(Level::Medium.engine(), 1, &stop).unwrap();
        assert_eq!(engine.choose(&game, &Clock::new(TimeControl::None), &stop), Ok(Decision::Play(capture)));
        let report = engine.report(&game, Effort::Visits(1), &stop).unwrap();
        assert_eq!((report.candidates[0].play, report.win_rate), (capture, 1.0));
    }

    #[test]
    fn katago_analyses_before_a_network_and_that_before_the_embedded_one_unless_one_is_chosen() {
        let [embedded, file, katago] =
            [EngineChoice::EMBEDDED, EngineChoice::NETWORK_FILE, EngineChoice::KATAGO];
        let roles = |katago, network: &str, analyst| {
            let mut factory = with_katago(katago, "net.bin.gz");
            (factory.setup.network, factory.setup.analyst) = (network.into(), analyst);
            [factory.analyst(), factory.scorer()]
        };
        assert_eq!(roles("", "", None), [embedded, embedded]);
        assert_eq!(roles("", "net", None), [file, file]);
        assert_eq!(roles("katago", "", None), [katago, embedded]);
        assert_eq!(roles("katago", "net", None), [katago, file]);
        assert_eq!(roles("katago", "net", Some(file)), [file, file]);
        assert_eq!(roles("katago", "net", Some(embedded)), [embedded, file]);
    }

    #[test]
    fn a_set_up_is_tried_only_where_it_has_changed() {
        let (none, stop) = (Factory::default(), Stop::default());
        let (half, wrong) = (with_katago("katago", " "), with_katago("katago", "absent.bin.gz"));
        assert_eq!(half.try_changes(&none, &stop), Err(EngineError::NotSetUp(EngineChoice::KATAGO)));
        assert!(
            wrong.try_changes(&none, &stop).unwrap_err().to_string().contains("no network at absent.bin.gz")
        );
        assert_eq!([wrong.try_changes(&wrong, &stop), none.try_changes(&wrong, &stop)], [Ok(()), Ok(())]);
    }
}
